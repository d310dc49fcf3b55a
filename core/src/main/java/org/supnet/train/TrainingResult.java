package org.supnet.train;

import java.util.Locale;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;
import org.supnet.budget.StopReason;
import org.supnet.network.Network;

/**
 * A trained network, and how its training went. Its errors are measured at samples, so they are estimates.
 *
 * @param <N> the kind of network
 */
public final class TrainingResult<N extends Network> {
    private final N network;
    private final Samples samples;
    private final double[] lossHistory;
    private final OptionalDouble validationRmse;
    private final StopReason stopReason;
    private final long work;

    private record Errors(double rmse, double largest) {}

    /** Measured when first asked for, since that takes a pass over the samples. A race only measures them twice. */
    private @Nullable Errors errors;

    TrainingResult(
            N network,
            Samples samples,
            double[] lossHistory,
            OptionalDouble validationRmse,
            StopReason stopReason,
            long work) {
        this.network = network;
        this.samples = samples;
        this.lossHistory = lossHistory;
        this.validationRmse = validationRmse;
        this.stopReason = stopReason;
        this.work = work;
    }

    /** Returns the network, in the samples' units. Its weights are finite. */
    public N network() {
        return network;
    }

    /** Computes the {@linkplain Samples#rmse root mean square error} on all the samples, held-out ones included. */
    public double rmse() {
        return errors().rmse;
    }

    /** Computes the {@linkplain Samples#maxError largest error} on all the samples, held-out ones included. */
    public double maxError() {
        return errors().largest;
    }

    private Errors errors() {
        Errors known = errors;
        if (known == null) {
            double[] residuals = samples.residuals(network);
            known = new Errors(samples.rootMeanSquare(residuals), samples.largest(residuals));
            errors = known;
        }
        return known;
    }

    /**
     * Returns an estimate of the root mean square error at new points: the error on the validation samples if there were
     * any, or else {@linkplain Trainer#automatic automatic training}'s leave-one-out estimate. It guided the choice of the
     * network, so it tends to be a little low.
     */
    public OptionalDouble validationRmse() {
        return validationRmse;
    }

    /**
     * Returns the loss at the start and after each iteration, for the best of the restarts. The loss is half the weighted
     * mean squared error on the training samples, in the targets' units squared, plus the term of a weight decay that
     * you set. With mini-batches it is the mean over the epoch. For minimax it is half the square of the largest error.
     */
    public double[] lossHistory() {
        return lossHistory.clone();
    }

    /** Returns the number of iterations in the loss history. */
    public int iterations() {
        return lossHistory.length - 1;
    }

    /** Returns why training stopped. */
    public StopReason stopReason() {
        return stopReason;
    }

    /** Returns the units of work spent. */
    public long work() {
        return work;
    }

    @Override
    public String toString() {
        return String.format(
                Locale.ROOT,
                "RMSE %.4g after %d iterations; training stopped because %s",
                rmse(),
                iterations(),
                stopReason.description());
    }
}
