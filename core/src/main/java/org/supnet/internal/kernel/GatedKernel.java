package org.supnet.internal.kernel;

import static org.supnet.internal.floating.Directed.addUp;
import static org.supnet.internal.floating.Directed.multiplyUp;

import org.supnet.interval.Interval;

/** z·g(z) for a gate g that rises from 0 to 1. It falls from 0 to one minimum, and then rises without end. */
public final class GatedKernel extends ContinuousKernel {
    private final ContinuousKernel gate;

    /** Holds the argument of the minimum. */
    private final Interval valley;

    private GatedKernel(ContinuousKernel gate, Interval valley) {
        super(gate.limit());
        this.gate = gate;
        this.valley = valley;
    }

    public static Kernel silu() {
        return new GatedKernel(new SigmoidKernel(), Interval.of(-1.278464542761075, -1.278464542761073));
    }

    public static Kernel gelu() {
        return new GatedKernel(new NormalCdfKernel(), Interval.of(-0.751791524693565, -0.751791524693564));
    }

    @Override
    double near(double z) {
        return z * gate.near(z);
    }

    @Override
    void near(double[] z, double[] values, int n, Scratch scratch) {
        gate.near(z, values, n, scratch);
        for (int i = 0; i < n; i++) {
            values[i] *= z[i];
        }
    }

    @Override
    void near(double[] z, double[] values, double[] slopes, int n, Scratch scratch) {
        gate.near(z, values, slopes, n, scratch);
        for (int i = 0; i < n; i++) {
            double g = values[i];
            slopes[i] = g + z[i] * slopes[i];
            values[i] = g * z[i];
        }
    }

    @Override
    double far(double z) {
        return times(z, gate.far(z));
    }

    @Override
    public double slope(double z) {
        return gate.value(z) + times(z, gate.slope(z));
    }

    /** The tails of the gate fall faster than z grows, so ∞ × 0 is 0. */
    private static double times(double z, double tail) {
        return tail == 0 ? 0 : z * tail;
    }

    @Override
    public Interval enclose(Interval z) {
        if (z.isEmpty()) {
            return z;
        }
        Interval hull = atEnd(z.lower()).hull(atEnd(z.upper()));
        Interval bottom = z.intersect(valley);
        hull = bottom.isEmpty() ? hull : hull.hull(product(bottom));
        return z.isDefined() ? hull : hull.undefined();
    }

    private Interval atEnd(double z) {
        return Double.isFinite(z) ? product(Interval.of(z)) : Interval.of(0, Math.max(z, 0));
    }

    private Interval product(Interval z) {
        return z.multiply(gate.enclose(z));
    }

    /** The slope peaks at 1.0998 for SiLU and at 1.1289 for GELU. */
    @Override
    double steepest(Interval z, Interval y) {
        return 1.13;
    }

    /** The gate's error times z, and the rounding of a product that is that close to y. */
    @Override
    double error(Interval z, Interval y) {
        double fromGate = multiplyUp(z.magnitude(), gate.error(z, gate.enclose(z)));
        return addUp(fromGate, multiplyUp(0.5, Math.ulp(addUp(y.magnitude(), fromGate))));
    }
}
