package org.supnet.internal.search;

import java.util.DoubleSummaryStatistics;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.supnet.function.Box;
import org.supnet.function.Enclosable;
import org.supnet.function.Formula;
import org.supnet.function.RealFunction;
import org.supnet.internal.check.Require;
import org.supnet.internal.proof.Traits;
import org.supnet.network.Activation;
import org.supnet.network.Network;
import org.supnet.network.Precision;
import org.supnet.norm.Tolerance;

/**
 * What is asked for: the narrowest network within the tolerance or, without one, the best of at most the width.
 *
 * @param mostWidth the most neurons that the answer may have
 */
public record Job(
        RealFunction target,
        Box box,
        @Nullable Tolerance tolerance,
        int mostWidth,
        Activation activation,
        Precision precision,
        long seed,
        CallPolicy calls) {

    public Job {
        calls = Traits.isForeign(target) ? calls : CallPolicy.FREE;
    }

    /** Returns the same job for another target, which is evaluated freely. */
    Job withTarget(Network standIn) {
        return new Job(standIn, box, tolerance, mostWidth, activation, precision, seed, calls);
    }

    /** Returns the same job with this share of the tolerance. */
    Job withShareOfTolerance(double share) {
        Tolerance part = tolerance == null
                ? null
                : Tolerance.of(part(share, tolerance.absolutePart()), part(share, tolerance.relativePart()));
        return new Job(target, box, part, mostWidth, activation, precision, seed, calls);
    }

    private static double part(double share, double whole) {
        return Math.min(whole, Math.max(Double.MIN_VALUE, share * whole));
    }

    /** Returns the same job for a tanh network in doubles, which needs no proof and may be this wide. */
    Job inTanh(int width) {
        RealFunction plain = RealFunction.of(target.inputs(), target::value);
        return new Job(plain, box, tolerance, width, Activation.TANH, Precision.FLOAT64, seed, calls);
    }

    /** Throws if the tolerance allows no error somewhere between these values of the target. */
    void requireRoom(List<Sample> samples) {
        DoubleSummaryStatistics ys =
                samples.stream().mapToDouble(sample -> sample.y).summaryStatistics();
        Require.that(
                tolerance == null || tolerance.absolutePart() > 0 || ys.getMin() > 0 || ys.getMax() < 0,
                "a purely relative tolerance allows no error where the target is zero, and the target runs from %s to"
                        + " %s; add an absolute part",
                ys.getMin(),
                ys.getMax());
    }

    /** Returns whether the target can be enclosed. Noise would make any enclosure false. */
    public boolean isProvable() {
        return target instanceof Enclosable && calls.noise() == 0;
    }

    /** Returns whether the target is one of the library's own, whose values cost little and never change. */
    boolean isCheap() {
        return !Traits.isForeign(target);
    }

    /** Returns the bound on rounding in this library and, in a precision meant for export, in exported code. */
    double roundingBound(Network network) {
        double here = network.roundingBound(box);
        return precision.equals(Precision.FLOAT64) ? here : Math.max(here, precision.roundingBound(network, box));
    }

    /** Returns a size up to which a weight can be rounded to the precision. */
    double largestWeight() {
        return precision.equals(Precision.FLOAT32) ? Float.MAX_VALUE : 1e308;
    }

    /** Returns an error as a multiple of the tolerance where the target is y; or 0, without a tolerance. */
    double ratio(double y, double error) {
        return tolerance == null || error == 0 ? 0 : error / tolerance.at(y);
    }

    /** Returns a point in words, such as "x = 0.5". */
    String describe(double[] point) {
        List<String> names = target instanceof Formula formula ? formula.variables() : List.of();
        StringBuilder text = new StringBuilder();
        for (int k = 0; k < point.length; k++) {
            String name = k < names.size() ? names.get(k) : point.length == 1 ? "x" : "x" + (k + 1);
            text.append(k == 0 ? "" : ", ").append(name).append(" = ").append(point[k]);
        }
        return text.toString();
    }
}
