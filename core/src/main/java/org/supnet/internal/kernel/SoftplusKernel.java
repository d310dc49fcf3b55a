package org.supnet.internal.kernel;

import org.supnet.internal.elementary.Elementary;
import org.supnet.interval.Interval;

/** softplus(a + r) = softplus(a) + 2 atanh q, where q = sr/(r·coth(r/2) − r + sr) and s = σ(a). */
public final class SoftplusKernel extends ContinuousKernel {
    private static final SigmoidKernel SIGMOID = new SigmoidKernel();

    /** Filled at first use. */
    private static final class Nodes {
        static final Table SOFTPLUS = Table.of(SigmoidKernel.SPACING, Elementary.SOFTPLUS::value);
    }

    public SoftplusKernel() {
        super(SIGMOID.limit());
    }

    /** Returns 2q, which is at most 1/63. */
    private static double twiceQ(double s, double r) {
        return s * r / ((1 + (0.5 * s - 0.5) * r) + Series.halfCothExcess(r * r));
    }

    private static double fromNode(double softplus, double w) {
        double square = w * w;
        return softplus + (w + w * square * (1.0 / 12 + square * (1.0 / 80 + square * (1.0 / 448))));
    }

    @Override
    double near(double z) {
        Table sigmoid = SigmoidKernel.Nodes.SIGMOID;
        return fromNode(Nodes.SOFTPLUS.at(z), twiceQ(sigmoid.at(z), sigmoid.offset(z)));
    }

    @Override
    void near(double[] z, double[] values, int n, Scratch scratch) {
        double[] r = scratch.offsets;
        double[] w = scratch.first;
        SigmoidKernel.Nodes.SIGMOID.split(z, w, r, n);
        for (int i = 0; i < n; i++) {
            w[i] = twiceQ(w[i], r[i]);
        }
        Nodes.SOFTPLUS.at(z, values, n);
        for (int i = 0; i < n; i++) {
            values[i] = fromNode(values[i], w[i]);
        }
    }

    @Override
    void near(double[] z, double[] values, double[] slopes, int n, Scratch scratch) {
        near(z, values, n, scratch);
        SIGMOID.near(z, slopes, n, scratch);
    }

    /** Here softplus(z) is within a factor 1 + 10⁻²⁷ of z or of eᶻ. */
    @Override
    double far(double z) {
        return z > 0 ? z : SigmoidKernel.exp(z);
    }

    @Override
    public double slope(double z) {
        return SIGMOID.value(z);
    }

    @Override
    public Interval enclose(Interval z) {
        return z.softplus();
    }

    @Override
    double steepest(Interval z, Interval y) {
        return z.sigmoid().upper();
    }

    /**
     * The node's error passes through unchanged, and the last sum costs half an ulp. The correction is under s/63, and s
     * is below softplus(a) &lt; 1.016 softplus(z). Its relative error is under 15u: 8u from s, 4.6u more in q and 1.1u in the
     * series, whose next term is under 0.02u.
     */
    @Override
    double error(Interval z, Interval y) {
        return (Elementary.SOFTPLUS.ulps() + 0.8) * Math.ulp(Math.min(1.02 * y.upper(), Double.MAX_VALUE));
    }
}
