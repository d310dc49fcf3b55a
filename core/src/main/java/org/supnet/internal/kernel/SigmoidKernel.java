package org.supnet.internal.kernel;

import org.supnet.internal.elementary.Elementary;
import org.supnet.interval.Interval;

/** σ(a + r) = s + s(1 − s)r/(r·coth(r/2)/2 + (s − ½)r), where s = σ(a). */
public final class SigmoidKernel extends ContinuousKernel {
    static final double SPACING = 1.0 / 32;

    /** Below this, eᶻ rounds to 0. */
    private static final double UNDERFLOW = -746;

    /** Filled at first use. */
    static final class Nodes {
        static final Table SIGMOID = Table.of(SPACING, Elementary.SIGMOID::value);

        private Nodes() {}
    }

    public SigmoidKernel() {
        super(Table.reach(SPACING));
    }

    private static double fromNode(double s, double r) {
        double p = s * r;
        return s + (p - s * p) / ((1 + (s - 0.5) * r) + Series.halfCothExcess(r * r));
    }

    @Override
    double near(double z) {
        return fromNode(Nodes.SIGMOID.at(z), Nodes.SIGMOID.offset(z));
    }

    @Override
    double sum(double c, double[] v, double[] b, double[] w, double x) {
        for (int j = 0; j < v.length; j++) {
            double z = b[j] + w[j] * x;
            c += v[j] * (Math.abs(z) < Table.reach(SPACING) ? near(z) : far(z));
        }
        return c;
    }

    @Override
    void near(double[] z, double[] values, int n, Scratch scratch) {
        near(-0.0, 1, z, values, n, scratch);
    }

    @Override
    void near(double b, double w, double[] x, double[] values, int n, Scratch scratch) {
        double[] r = scratch.offsets;
        Nodes.SIGMOID.split(b, w, x, values, r, n);
        for (int i = 0; i < n; i++) {
            values[i] = fromNode(values[i], r[i]);
        }
    }

    @Override
    void near(double[] z, double[] values, double[] slopes, int n, Scratch scratch) {
        near(z, values, n, scratch);
        for (int i = 0; i < n; i++) {
            slopes[i] = values[i] * (1 - values[i]);
        }
    }

    /** Here σ(z) is within a factor 1 + 10⁻²⁷ of 1 or of eᶻ. */
    @Override
    double far(double z) {
        return z > 0 ? 1 : exp(z);
    }

    /** Saturated neurons are common, and Math.exp is slow to find that its result underflows. */
    static double exp(double z) {
        return z < UNDERFLOW ? 0 : Math.exp(z);
    }

    @Override
    public double slope(double z) {
        double s = value(-Math.abs(z));
        return s * (1 - s);
    }

    @Override
    double largest(double reach) {
        return Double.isFinite(reach) ? 1.001 : reach;
    }

    @Override
    boolean isLevel(double a, double b) {
        return Math.min(a, b) >= limit() || Math.max(a, b) < UNDERFLOW;
    }

    @Override
    public Interval enclose(Interval z) {
        return z.sigmoid();
    }

    /** The slope is ¼ − (σ − ½)². */
    @Override
    double steepest(Interval z, Interval y) {
        return y.add(-0.5).square().negate().add(0.25).upper();
    }

    /**
     * The theorem magnifies the error of s by at most e^|r| &lt; 1.016, and the last sum costs half an ulp. The quotient is
     * at most 1.01|sr|: its numerator is off by 2u|sr|, its denominator by 2.6u and the division by u, in all by under
     * 0.1u·s. Finally s &lt; 1.016σ(z).
     */
    @Override
    double error(Interval z, Interval y) {
        return (1.02 * Elementary.SIGMOID.ulps() + 0.6) * ulpBelowOne(1.02 * y.upper());
    }
}
