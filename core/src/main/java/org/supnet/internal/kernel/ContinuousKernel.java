package org.supnet.internal.kernel;

import static org.supnet.internal.floating.Directed.multiplyUp;

import org.supnet.internal.rounding.Rounded;
import org.supnet.interval.Interval;

/**
 * A kernel whose error is its slope times the error of its argument, plus an error of its own.
 *
 * <p>In the derivations u is 2⁻⁵³. One rounding costs half an ulp, which is at most u relative, and u·x is at most an ulp
 * of x. Each constant is rounded up by enough to cover terms in u² and the roundings in computing the bound itself.
 */
abstract class ContinuousKernel extends Kernel {
    static final double U = 0x1p-53;

    ContinuousKernel(double limit) {
        super(limit);
    }

    @Override
    public final Rounded round(Rounded z) {
        if (!z.range().isBounded()) {
            return Rounded.UNKNOWN;
        }
        Interval y = enclose(z.range());
        return new Rounded(y, multiplyUp(steepest(z.range(), y), z.error())).disturbed(error(z.range(), y));
    }

    /** Bounds |slope| on z, where the values are in y. */
    abstract double steepest(Interval z, Interval y);

    /** Bounds |computed − exact| for every double in z, where the exact values are in y. */
    abstract double error(Interval z, Interval y);

    /** Returns the largest ulp of a number that is at most this large, and less than 1. */
    static double ulpBelowOne(double size) {
        return Math.ulp(Math.min(size, 0.5));
    }
}
