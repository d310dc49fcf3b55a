package org.supnet.internal.kernel;

import static org.supnet.internal.floating.Directed.addUp;
import static org.supnet.internal.floating.Directed.multiplyUp;

import java.math.BigDecimal;
import org.supnet.interval.Interval;

/** max(z, 0) + leak·min(z, 0). */
public final class ReluKernel extends ContinuousKernel {
    private final double leak;

    /** Holds the leak, and the decimal that the formula shows for it. */
    private final Interval exactLeak;

    public ReluKernel(double leak) {
        super(0x1p1023);
        this.leak = leak;
        this.exactLeak = leak == 0 ? Interval.ZERO : Interval.of(BigDecimal.valueOf(leak));
    }

    /** Returns max(z, 0) exactly for |z| below 2¹⁰²³, and faster than Math.max does. */
    static double positivePart(double z) {
        return 0.5 * (z + Math.abs(z));
    }

    /** Returns 1 where z is positive and 0 elsewhere: scaling lifts even the least double above 1. */
    static double isPositive(double z) {
        return Math.min(positivePart(z) * 0x1p600 * 0x1p600, 1);
    }

    private static double leaky(double z, double leak) {
        double positive = positivePart(z);
        return positive + leak * (z - positive);
    }

    @Override
    double near(double z) {
        return leak == 0 ? positivePart(z) : leaky(z, leak);
    }

    @Override
    void near(double[] z, double[] values, int n, Scratch scratch) {
        near(-0.0, 1, z, values, n, scratch);
    }

    @Override
    void near(double b, double w, double[] x, double[] values, int n, Scratch scratch) {
        double leak = this.leak;
        if (leak == 0) {
            for (int i = 0; i < n; i++) {
                values[i] = positivePart(b + w * x[i]);
            }
        } else {
            for (int i = 0; i < n; i++) {
                values[i] = leaky(b + w * x[i], leak);
            }
        }
    }

    @Override
    void near(double[] z, double[] values, double[] slopes, int n, Scratch scratch) {
        near(z, values, n, scratch);
        double leak = this.leak;
        for (int i = 0; i < n; i++) {
            double on = isPositive(z[i]);
            slopes[i] = on + leak * (1 - on);
        }
    }

    @Override
    double far(double z) {
        return z < 0 ? (leak == 0 ? 0 : leak * z) : z;
    }

    @Override
    public double slope(double z) {
        return z > 0 ? 1 : z <= 0 ? leak : z;
    }

    @Override
    double largest(double reach) {
        return Math.max(1, Math.abs(leak)) * reach;
    }

    @Override
    public Interval enclose(Interval z) {
        return join(z, z.min(Interval.ZERO).multiply(exactLeak));
    }

    /** Encloses a function that is z for z ≥ 0, given an enclosure of its values at min(z, 0). */
    static Interval join(Interval z, Interval left) {
        return z.lower() >= 0 ? z : left.hull(z.upper() > 0 ? z.max(Interval.ZERO) : left);
    }

    @Override
    double steepest(Interval z, Interval y) {
        return Math.max(z.upper() > 0 ? 1 : 0, z.lower() < 0 ? exactLeak.magnitude() : 0);
    }

    /** Only the product with the leak is rounded, and the leak is a neighbour of its decimal. */
    @Override
    double error(Interval z, Interval y) {
        if (leak == 0 || z.lower() >= 0) {
            return 0;
        }
        double product = multiplyUp(Math.abs(leak), -z.lower());
        return addUp(multiplyUp(exactLeak.width(), -z.lower()), multiplyUp(0.5, Math.ulp(product)));
    }
}
