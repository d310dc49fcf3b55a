package org.supnet.internal.search;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.supnet.function.Box;
import org.supnet.function.Enclosable;
import org.supnet.function.Formula;
import org.supnet.function.RealFunction;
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
        calls = isCheap(target) ? CallPolicy.FREE : calls;
    }

    /** Returns the same job for another target, which is evaluated freely. */
    Job withTarget(Network standIn) {
        return new Job(standIn, box, tolerance, mostWidth, activation, precision, seed, calls);
    }

    /** Returns the same job with this share of the tolerance. */
    Job withShareOfTolerance(double share) {
        Tolerance part = tolerance == null
                ? null
                : Tolerance.of(share * tolerance.absolutePart(), share * tolerance.relativePart());
        return new Job(target, box, part, mostWidth, activation, precision, seed, calls);
    }

    /** Returns the same job for a tanh network in doubles. */
    Job inTanh() {
        return new Job(target, box, tolerance, mostWidth, Activation.TANH, Precision.FLOAT64, seed, calls);
    }

    /** Returns whether the target can be enclosed. Noise would make any enclosure false. */
    public boolean isProvable() {
        return target instanceof Enclosable && calls.noise() == 0;
    }

    /** Returns whether the target is one of the library's own, whose values cost little and never change. */
    boolean isCheap() {
        return isCheap(target);
    }

    private static boolean isCheap(RealFunction target) {
        return target instanceof Formula || target instanceof Network;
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
