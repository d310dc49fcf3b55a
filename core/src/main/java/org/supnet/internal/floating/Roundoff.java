package org.supnet.internal.floating;

/** Bounds on rounding errors that are worked out beforehand, for loops too hot to round each operation outward. */
public final class Roundoff {
    /** The unit roundoff u: an operation that does not underflow is off by at most u times its computed result. */
    public static final double UNIT = 0x1p-53;

    private Roundoff() {}

    /**
     * Turns an error bound that was itself computed with rounding to nearest, by sums and products of non-negative
     * numbers, into one that is strictly above the exact bound. The factor covers a chain of 2²⁶ such operations, and
     * the terms of order u² that first-order analyses drop. The addend covers 2³⁵ underflows, of at most 2⁻¹⁰⁷⁵ each, in
     * the bound or in what it bounds. NaN comes only from an overflow, and gives ∞.
     */
    public static double inflate(double bound) {
        return bound >= 0 ? bound * (1 + 0x1p-26) + 0x1p-1040 : Double.POSITIVE_INFINITY;
    }
}
