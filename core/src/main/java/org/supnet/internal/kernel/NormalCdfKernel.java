package org.supnet.internal.kernel;

import org.supnet.internal.elementary.Elementary;
import org.supnet.interval.Interval;

/** Φ(a + r) = Φ(a) + φ(a)·r·∫₀¹ exp(−xt − st²/2) dt, where x = ar and s = r². It is the gate of GELU. */
final class NormalCdfKernel extends ContinuousKernel {
    private static final double SPACING = 1.0 / 256;

    /** φ(0) = 1/√(2π). */
    private static final double PEAK = 0.3989422804014327;

    /** Filled at first use. */
    private static final class Nodes {
        static final Table CDF = Table.of(SPACING, Elementary.NORMCDF::value);
        static final Table DENSITY = Table.of(SPACING, NormalCdfKernel::density);
    }

    NormalCdfKernel() {
        super(Table.reach(SPACING));
    }

    private static double density(double z) {
        return PEAK * GaussianKernel.expOfSquare(z, -0.5);
    }

    /** Returns r times the integral, whose terms are (−x)ʲ(−s/2)ᵏ/(j! k! (j + 2k + 1)), for |x| ≤ 1/64 and s ≤ 2⁻¹⁸. */
    private static double integral(double z, double r) {
        double x = (z - r) * r;
        double s = r * r;
        double x2 = x * x;
        double low = (1 - s * (1.0 / 6 - s * (1.0 / 40))) - x * (0.5 - s * (1.0 / 8));
        double middle = (1.0 / 6 - s * (1.0 / 20)) - x * (1.0 / 24 - s * (1.0 / 72));
        return r * (low + x2 * (middle + x2 * (1.0 / 120 - x * (1.0 / 720))));
    }

    @Override
    double near(double z) {
        return Nodes.CDF.at(z) + Nodes.DENSITY.at(z) * integral(z, Nodes.CDF.offset(z));
    }

    @Override
    void near(double[] z, double[] values, int n, Scratch scratch) {
        double[] r = scratch.offsets;
        double[] density = scratch.first;
        double[] integral = scratch.second;
        Nodes.CDF.split(z, values, r, n);
        Nodes.DENSITY.at(z, density, n);
        for (int i = 0; i < n; i++) {
            integral[i] = integral(z[i], r[i]);
        }
        for (int i = 0; i < n; i++) {
            values[i] += density[i] * integral[i];
        }
    }

    @Override
    void near(double[] z, double[] values, double[] slopes, int n, Scratch scratch) {
        near(z, values, n, scratch);
        double[] r = scratch.offsets;
        double[] density = scratch.first;
        for (int i = 0; i < n; i++) {
            r[i] *= 0.5 * r[i] - z[i];
        }
        Series.timesExp(density, r, slopes, n);
    }

    /** Past 9, 1 − Φ(z) is below 0.002u. */
    @Override
    double far(double z) {
        return z > 9 ? 1 : Elementary.NORMCDF.value(z);
    }

    @Override
    public double slope(double z) {
        return density(z);
    }

    @Override
    public Interval enclose(Interval z) {
        return z.normcdf();
    }

    @Override
    double steepest(Interval z, Interval y) {
        return 0.4;
    }

    /**
     * The node's error passes through unchanged, and the last sum costs half an ulp. As φ/Φ &lt; 8.13 on the table, the
     * correction is under Φ(a)/62. Its relative error is under 100u: 4u from φ, 6u from rounding, and the terms left
     * out, of which x⁶/5040 is 26u, xs²/48 is 43u and sx⁴/336 is 6.1u, and the rest under u.
     */
    @Override
    double error(Interval z, Interval y) {
        return (Elementary.NORMCDF.ulps() + 2.2) * ulpBelowOne(1.02 * y.upper());
    }
}
