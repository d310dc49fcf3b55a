package org.supnet.internal.kernel;

import org.supnet.internal.floating.Directed;
import org.supnet.interval.Interval;

/** exp(−z²) = g + g·expm1(r(r − 2z)), where g = exp(−a²) and z = a + r. */
public final class GaussianKernel extends ContinuousKernel {
    private static final double SPACING = 1.0 / 256;

    /** Filled at first use. A node has 12 bits, so its square is exact. */
    private static final class Nodes {
        static final Table GAUSSIAN = Table.of(SPACING, a -> Math.exp(-a * a));
    }

    public GaussianKernel() {
        super(Table.reach(SPACING));
    }

    private static double exponent(double r, double z) {
        return r * (r - (z + z));
    }

    @Override
    double near(double z) {
        return Series.timesExp(Nodes.GAUSSIAN.at(z), exponent(Nodes.GAUSSIAN.offset(z), z));
    }

    @Override
    void near(double[] z, double[] values, int n, Scratch scratch) {
        double[] r = scratch.offsets;
        Nodes.GAUSSIAN.split(z, values, r, n);
        for (int i = 0; i < n; i++) {
            r[i] = exponent(r[i], z[i]);
        }
        Series.timesExp(values, r, values, n);
    }

    @Override
    void near(double[] z, double[] values, double[] slopes, int n, Scratch scratch) {
        near(z, values, n, scratch);
        for (int i = 0; i < n; i++) {
            slopes[i] = -2 * z[i] * values[i];
        }
    }

    @Override
    double far(double z) {
        return expOfSquare(z, -1);
    }

    /** Returns exp(scale·z²) for a scale of −1 or −½, with the rounding error of z² put back to first order. */
    static double expOfSquare(double z, double scale) {
        double square = z * z;
        if (scale * square < -746) {
            return 0;
        }
        double e = Math.exp(scale * square);
        return e + e * (scale * Directed.productError(z, z, square));
    }

    @Override
    public double slope(double z) {
        double y = value(z);
        return y == 0 ? 0 : -2 * z * y;
    }

    @Override
    public Interval enclose(Interval z) {
        return z.square().negate().exp();
    }

    /** The slope's magnitude 2|z|exp(−z²) peaks at √(2/e) &lt; 0.858, and falls for |z| ≥ 1. */
    @Override
    double steepest(Interval z, Interval y) {
        double least = z.mignitude();
        return least < 1 ? 0.858 : Directed.multiplyUp(least, 2 * y.upper());
    }

    /**
     * The exponent is at most 1/32, so the ulp of error in g is magnified by under 1.04, and g &lt; 1.04 exp(−z²). The last
     * sum costs half an ulp. The correction is under 0.032g and has a relative error of 4.2u, and the series leaves out
     * 0.21u·g. The careful rule costs an ulp for exp and half of one for each of a product and a sum.
     */
    @Override
    double error(Interval z, Interval y) {
        return Directed.multiplyUp(2.1, ulpBelowOne(1.04 * y.upper()));
    }
}
