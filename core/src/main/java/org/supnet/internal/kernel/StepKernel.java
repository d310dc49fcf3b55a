package org.supnet.internal.kernel;

import java.util.Arrays;
import org.supnet.internal.elementary.Elementary;
import org.supnet.internal.rounding.Rounded;
import org.supnet.interval.Interval;

/** 0 below zero, ½ at zero and 1 above. */
public final class StepKernel extends Kernel {
    public StepKernel() {
        super(0x1p1023);
    }

    /** Scaling lifts even the least double above ½. */
    @Override
    double near(double z) {
        return 0.5 + Math.max(-0.5, Math.min(z * 0x1p600 * 0x1p600, 0.5));
    }

    @Override
    void near(double[] z, double[] values, int n, Scratch scratch) {
        for (int i = 0; i < n; i++) {
            values[i] = near(z[i]);
        }
    }

    @Override
    void near(double[] z, double[] values, double[] slopes, int n, Scratch scratch) {
        near(z, values, n, scratch);
        Arrays.fill(slopes, 0, n, 0);
    }

    @Override
    double far(double z) {
        return near(z);
    }

    @Override
    public double slope(double z) {
        return Double.isNaN(z) ? z : 0;
    }

    @Override
    boolean isLevel(double a, double b) {
        return Math.min(a, b) > 0 || Math.max(a, b) < 0;
    }

    @Override
    public Interval enclose(Interval z) {
        return Elementary.STEP.enclose(z);
    }

    /** Any error in the argument can cost the whole jump, if the jump is in its range. */
    @Override
    public Rounded round(Rounded z) {
        return new Rounded(enclose(z.range()), z.error() == 0 ? 0 : 1);
    }
}
