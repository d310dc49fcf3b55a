package org.supnet.internal.fit;

import java.util.Arrays;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.supnet.internal.linalg.Vectors;
import org.supnet.internal.work.Meter;

/**
 * Turns a least-squares fit toward the one with the least maximum error, by Lawson's iteration: each round multiplies
 * every sample's share of the cost by its error, and takes a Levenberg-Marquardt step.
 *
 * @param <P> the type of the problem's points
 */
public final class Lawson<P extends LeastSquares<P>> {
    private final Function<P, double[]> errorsOf;
    private final BiFunction<P, double[], P> reweighted;
    private final LevenbergMarquardt<P> descent;
    private final Meter meter;
    private final double[] shares;
    private double[] errors;
    private P best;
    private double bestError;

    /** No share falls below this part of the mean, so a sample can return when an extremum moves to it. */
    private double leastShare = 0.01;

    /**
     * Starts from a least-squares fit.
     *
     * @param errorsOf gives the errors whose largest magnitude is to be least, whatever the point's present weights
     * @param reweighted gives the same network in the problem whose residuals are those errors times these factors
     */
    public Lawson(P start, Function<P, double[]> errorsOf, BiFunction<P, double[], P> reweighted, Meter meter) {
        this.errorsOf = errorsOf;
        this.reweighted = reweighted;
        this.descent = new LevenbergMarquardt<>(start, meter);
        this.meter = meter;
        this.errors = errorsOf.apply(start);
        this.shares = new double[errors.length];
        Arrays.fill(shares, 1);
        this.best = start;
        this.bestError = Vectors.maxAbs(errors, errors.length);
    }

    /** Starts from a shallow fit, whose errors count with the weights that its problem has now. */
    public static Lawson<VariableProjection> of(VariableProjection start, Meter meter) {
        Problem problem = start.problem();
        return new Lawson<>(
                start,
                fit -> problem.weighted(fit.errors(), problem.size()),
                (fit, factors) -> fit.on(problem.withWeights(problem.weighted(factors, problem.size()))),
                meter);
    }

    /** Returns the fit of the latest round. */
    public P current() {
        return descent.current();
    }

    /** Returns each sample's share of the cost. Their mean is about 1. */
    public double[] shares() {
        return shares.clone();
    }

    /**
     * Takes over the shares of an earlier run, whose samples were the first of this one's. A higher least share levels
     * the error less, and keeps it lower between sparse samples.
     */
    public void resume(double[] earlier, double least) {
        leastShare = least;
        System.arraycopy(earlier, 0, shares, 0, earlier.length);
    }

    /** Returns the fit with the least maximum error so far. Its problem has the weights of its round. */
    public P best() {
        return best;
    }

    /** Returns the largest weighted error of the best fit. */
    public double maxError() {
        return bestError;
    }

    /**
     * Returns the root mean square error under the present shares. At a least-squares minimum no nearby network has a
     * smaller maximum error, so this tells how much is left to gain.
     */
    public double level() {
        double sum = 0;
        for (int i = 0; i < shares.length; i++) {
            sum += shares[i] * errors[i] * errors[i];
        }
        return Math.sqrt(sum / Arrays.stream(shares).sum());
    }

    /** Runs one round. Returns false, with nothing changed, if the fit is exact or the meter is exhausted. */
    public boolean step() {
        double mean = 0;
        for (int i = 0; i < shares.length; i++) {
            mean += shares[i] * Math.abs(errors[i]) / shares.length;
        }
        if (meter.exhausted() || !(mean > 0)) {
            return false;
        }
        double[] factors = new double[shares.length];
        for (int i = 0; i < shares.length; i++) {
            shares[i] = Math.max(leastShare, shares[i] * Math.abs(errors[i]) / mean);
            factors[i] = Math.sqrt(shares[i]);
        }
        descent.continueFrom(reweighted.apply(descent.current(), factors));
        descent.step();
        errors = errorsOf.apply(descent.current());
        double error = Vectors.maxAbs(errors, errors.length);
        if (error < bestError) {
            best = descent.current();
            bestError = error;
        }
        return true;
    }
}
