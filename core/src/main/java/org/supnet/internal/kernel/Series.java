package org.supnet.internal.kernel;

/** Short series for the offsets from a {@link Table}'s nodes. Here u is 2⁻⁵³. */
final class Series {
    /** The next term of r·coth r is 2r⁶/945. Trading it for 0.9·2r⁴/(945·128²) leaves 0.11 of its largest value. */
    private static final double QUARTIC = 1.0 / 45 - 0.9 * 2 / (945.0 * 128 * 128);

    private Series() {}

    /** Returns r·coth r − 1 from r², within 0.5u, for |r| ≤ 1/128. */
    static double cothExcess(double square) {
        return square * (1.0 / 3 - square * QUARTIC);
    }

    /** Returns r·coth(r/2)/2 − 1 from r², within 0.5u, for |r| ≤ 1/64. */
    static double halfCothExcess(double square) {
        return square * (1.0 / 12 - square * (QUARTIC / 16));
    }

    /**
     * Returns eʳ − 1 for |r| ≤ 1/32. Rounding costs 1.1u relative. The terms left out add up to 1.01r⁸/8!, which is under
     * 0.21u, and under 0.06u·|r| when |r| ≤ 1/64.
     */
    static double expm1(double r) {
        double s = r * r;
        double high = (1.0 / 24 + r * (1.0 / 120)) + s * (1.0 / 720 + r * (1.0 / 5040));
        return r + s * ((0.5 + r * (1.0 / 6)) + s * high);
    }

    /** Returns g·eʳ for |r| ≤ 1/32. */
    static double timesExp(double g, double r) {
        return g + g * expm1(r);
    }

    /** Writes {@link #timesExp} for a block. */
    static void timesExp(double[] g, double[] r, double[] out, int n) {
        for (int i = 0; i < n; i++) {
            out[i] = timesExp(g[i], r[i]);
        }
    }
}
