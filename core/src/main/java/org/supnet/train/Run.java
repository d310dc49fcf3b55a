package org.supnet.train;

import java.util.SplittableRandom;
import java.util.stream.DoubleStream;
import org.jspecify.annotations.Nullable;
import org.supnet.budget.StopReason;
import org.supnet.internal.backprop.Rows;
import org.supnet.internal.linalg.Vectors;
import org.supnet.internal.work.Meter;

/** Trains one network from one start: iterates, keeps the history and the best parameters, and decides when to stop. */
final class Run {
    /** A loss this many times the first has diverged, even if it is still finite. */
    private static final double EXPLOSION = 1e12;

    private static final int LEAST_PATIENCE = 20;

    /** Sees each iteration. The parameters may change afterwards. */
    interface Observer {
        void observe(int iteration, double loss, double[] parameters);
    }

    private final Objective objective;
    private final @Nullable Rows validation;
    private final Meter meter;
    private final Observer observer;
    private final Optimizer optimizer;
    private final int iterations;
    private final int patience;
    private final Stall stall;
    private final DoubleStream.Builder history = DoubleStream.builder();
    private final double[] best;
    private double bestScore = Double.POSITIVE_INFINITY;
    private double bestLoss = Double.POSITIVE_INFINITY;
    private int bestIteration;
    private double @Nullable [] heldOut;

    Run(
            Objective objective,
            @Nullable Rows validation,
            double[] start,
            Options options,
            SplittableRandom random,
            Observer observer) {
        this.objective = objective;
        this.validation = validation;
        this.meter = objective.meter();
        this.observer = observer;
        this.optimizer = options.method.start(objective, start, options, random);
        this.iterations = options.method.iterations(options, objective.rows.size());
        this.patience = options.patience != null ? options.patience : Math.max(LEAST_PATIENCE, iterations / 4);
        this.stall = new Stall(options.method.stall);
        this.best = optimizer.parameters().clone();
    }

    Candidate complete() {
        StopReason reason = iterate();
        if (validation == null && reason == StopReason.ITERATION_LIMIT) {
            keep(iterations);
        }
        if (validation == null) {
            heldOut = optimizer.leftOutResiduals().orElse(null);
        }
        reason = meter.cancelled() ? meter.stopReason() : reason;
        return new Candidate(
                objective.shape(), best, bestLoss, heldOut, history.build().toArray(), reason);
    }

    private StopReason iterate() {
        double first = optimizer.loss();
        for (int iteration = 0; ; iteration++) {
            double loss = optimizer.loss();
            if (!(Double.isFinite(loss) && (optimizer.descends() || loss <= EXPLOSION * first))) {
                if (iteration == 0) {
                    history.add(loss);
                }
                return StopReason.DIVERGED;
            }
            record(iteration, loss);
            if (loss == 0) {
                return StopReason.COMPLETED;
            }
            if (iteration == iterations) {
                boolean worse = !optimizer.descends() && loss > first;
                return !worse
                        ? StopReason.ITERATION_LIMIT
                        : loss > 2 * first ? StopReason.DIVERGED : StopReason.NO_PROGRESS;
            }
            if (validation != null && iteration - bestIteration >= patience) {
                return StopReason.EARLY_STOPPING;
            }
            if (stall.after(loss) || meter.exhausted() || !optimizer.step()) {
                return meter.exhausted() ? meter.stopReason() : StopReason.NO_PROGRESS;
            }
        }
    }

    private void record(int iteration, double loss) {
        history.add(loss);
        observer.observe(iteration, loss, optimizer.parameters());
        if (validation == null) {
            if (optimizer.descends() || loss < bestLoss) {
                keep(iteration);
            }
            return;
        }
        double[] residuals = objective.residuals.at(optimizer.parameters(), validation);
        double score = Vectors.norm(residuals);
        // If validation was cut short before it ever compared two networks, the trained one beats the starting one.
        if (score < bestScore || (Double.isNaN(score) && iteration == 1 && loss < bestLoss)) {
            bestScore = score;
            heldOut = Double.isNaN(score) ? null : residuals;
            keep(iteration);
        }
    }

    private void keep(int iteration) {
        System.arraycopy(optimizer.parameters(), 0, best, 0, best.length);
        bestLoss = optimizer.loss();
        bestIteration = iteration;
    }
}
