package org.supnet.internal.kernel;

import org.supnet.interval.Interval;

/** sin(a + r) = sin a + (cos a·sin r − sin a·(1 − cos r)). */
public final class SineKernel extends ContinuousKernel {
    private static final double SPACING = 1.0 / 16;

    /** Filled at first use. */
    private static final class Nodes {
        static final Table SIN = Table.of(SPACING, Math::sin);
        static final Table COS = Table.of(SPACING, Math::cos);
    }

    public SineKernel() {
        super(Table.reach(SPACING));
    }

    /** The next term is under 0.03u·|r|. */
    private static double sine(double r) {
        double s = r * r;
        return r - r * s * (1.0 / 6 - s * (1.0 / 120 - s * (1.0 / 5040)));
    }

    /** Returns 1 − cos r. The next term is under 0.001u·|r|. */
    private static double versine(double r) {
        double s = r * r;
        return s * ((0.5 - s * (1.0 / 24)) + s * s * (1.0 / 720 - s * (1.0 / 40320)));
    }

    private static double rotate(double value, double slope, double sine, double versine) {
        return value + (slope * sine - value * versine);
    }

    @Override
    double near(double z) {
        double r = Nodes.SIN.offset(z);
        return rotate(Nodes.SIN.at(z), Nodes.COS.at(z), sine(r), versine(r));
    }

    @Override
    void near(double[] z, double[] values, int n, Scratch scratch) {
        prepare(z, values, n, scratch);
        rotate(values, scratch.first, 1, values, n, scratch);
    }

    @Override
    void near(double[] z, double[] values, double[] slopes, int n, Scratch scratch) {
        prepare(z, values, n, scratch);
        rotate(scratch.first, values, -1, slopes, n, scratch);
        rotate(values, scratch.first, 1, values, n, scratch);
    }

    /** Leaves sin a in {@code sines}, and cos a, 1 − cos r and sin r in the scratch's first, second and offsets. */
    private static void prepare(double[] z, double[] sines, int n, Scratch scratch) {
        double[] r = scratch.offsets;
        double[] versines = scratch.second;
        Nodes.SIN.split(z, sines, r, n);
        Nodes.COS.at(z, scratch.first, n);
        for (int i = 0; i < n; i++) {
            double offset = r[i];
            versines[i] = versine(offset);
            r[i] = sine(offset);
        }
    }

    private static void rotate(double[] values, double[] slopes, double sign, double[] out, int n, Scratch scratch) {
        double[] sines = scratch.offsets;
        double[] versines = scratch.second;
        for (int i = 0; i < n; i++) {
            out[i] = rotate(values[i], sign * slopes[i], sines[i], versines[i]);
        }
    }

    @Override
    double far(double z) {
        return Math.sin(z);
    }

    @Override
    public double slope(double z) {
        return Math.cos(z);
    }

    @Override
    public Interval enclose(Interval z) {
        return z.sin();
    }

    @Override
    double steepest(Interval z, Interval y) {
        return 1;
    }

    /**
     * The node costs an ulp, and so does the last sum, which may pass 1. The correction is off by under 6u|r|: 2u from
     * cos a, 1.1u from sin r, u each from the product and the difference, and 0.1u from its second part.
     */
    @Override
    double error(Interval z, Interval y) {
        double r = Math.min(z.magnitude(), SPACING / 2);
        return 2.01 * ulpBelowOne(1.001 * (y.magnitude() + r)) + 6 * U * r;
    }
}
