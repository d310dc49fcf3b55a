package org.supnet.internal.kernel;

import org.supnet.internal.elementary.Elementary;
import org.supnet.interval.Interval;

/** tanh(a + r) = t + r(1 − t²)/(r·coth r + t·r), where t = tanh a. */
public final class TanhKernel extends ContinuousKernel {
    private static final double SPACING = 1.0 / 64;

    /** Filled at first use. */
    private static final class Nodes {
        static final Table TANH = Table.of(SPACING, Elementary.TANH::value);
    }

    public TanhKernel() {
        super(Table.reach(SPACING));
    }

    private static double fromNode(double t, double r) {
        double p = t * r;
        return t + (r - t * p) / ((1 + p) + Series.cothExcess(r * r));
    }

    @Override
    double near(double z) {
        return fromNode(Nodes.TANH.at(z), Nodes.TANH.offset(z));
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
        Nodes.TANH.split(b, w, x, values, r, n);
        for (int i = 0; i < n; i++) {
            values[i] = fromNode(values[i], r[i]);
        }
    }

    @Override
    void near(double[] z, double[] values, double[] slopes, int n, Scratch scratch) {
        near(z, values, n, scratch);
        for (int i = 0; i < n; i++) {
            slopes[i] = (1 - values[i]) * (1 + values[i]);
        }
    }

    /** Here 1 − |tanh z| is below 10⁻²⁷. */
    @Override
    double far(double z) {
        return Math.signum(z);
    }

    @Override
    public double slope(double z) {
        double e = Math.abs(z) > 375 ? 0 : Math.exp(-2 * Math.abs(z));
        return 4 * e / (1 + e * (2 + e));
    }

    @Override
    double largest(double reach) {
        return Double.isFinite(reach) ? 1.001 : reach;
    }

    @Override
    boolean isLevel(double a, double b) {
        return Math.min(a, b) >= limit() || Math.max(a, b) <= -limit();
    }

    @Override
    public Interval enclose(Interval z) {
        return z.tanh();
    }

    @Override
    double steepest(Interval z, Interval y) {
        return Interval.ONE.subtract(y.square()).upper();
    }

    /**
     * The theorem magnifies the error of t by at most 1.016, and the last sum costs half an ulp. The quotient is at most
     * 1.01|r|: its numerator is off by 2u|r|, its denominator by 2.6u and the division by u. Finally |r| is at most 1/128
     * and 1.001|tanh z|, and |t| ≤ |tanh z| + |r|.
     */
    @Override
    double error(Interval z, Interval y) {
        double r = Math.min(1.001 * y.magnitude(), SPACING / 2);
        return (1.02 * Elementary.TANH.ulps() + 0.5) * ulpBelowOne(1.001 * y.magnitude() + r) + 6 * U * r;
    }
}
