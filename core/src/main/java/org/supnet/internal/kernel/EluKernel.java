package org.supnet.internal.kernel;

import static org.supnet.internal.floating.Directed.addUp;
import static org.supnet.internal.floating.Directed.multiplyUp;

import java.math.BigDecimal;
import org.supnet.interval.Interval;

/** max(z, 0) + α·expm1(min(z, 0)), with expm1(a + r) = e + (e + 1)·expm1(r) and e = expm1(a). */
public final class EluKernel extends ContinuousKernel {
    private static final double SPACING = 1.0 / 32;

    /** Filled at first use. */
    private static final class Nodes {
        static final Table EXPM1 = Table.of(SPACING, Math::expm1);
    }

    private final double alpha;

    /** Holds α, and the decimal that the formula shows for it. */
    private final Interval exactAlpha;

    public EluKernel(double alpha) {
        super(Table.reach(SPACING));
        this.alpha = alpha;
        this.exactAlpha = Interval.of(BigDecimal.valueOf(alpha));
    }

    private static double fromNode(double e, double r, double alpha) {
        return alpha * (e + (e + 1) * Series.expm1(r));
    }

    @Override
    double near(double z) {
        double positive = ReluKernel.positivePart(z);
        double negative = z - positive;
        return positive + fromNode(Nodes.EXPM1.at(negative), Nodes.EXPM1.offset(negative), alpha);
    }

    @Override
    void near(double[] z, double[] values, int n, Scratch scratch) {
        double alpha = this.alpha;
        double[] r = scratch.offsets;
        double[] left = scratch.first;
        for (int i = 0; i < n; i++) {
            r[i] = z[i] - ReluKernel.positivePart(z[i]);
        }
        Nodes.EXPM1.split(r, left, r, n);
        for (int i = 0; i < n; i++) {
            left[i] = fromNode(left[i], r[i], alpha);
        }
        for (int i = 0; i < n; i++) {
            values[i] = ReluKernel.positivePart(z[i]) + left[i];
        }
    }

    @Override
    void near(double[] z, double[] values, double[] slopes, int n, Scratch scratch) {
        near(z, values, n, scratch);
        double alpha = this.alpha;
        double[] left = scratch.first;
        for (int i = 0; i < n; i++) {
            double on = ReluKernel.isPositive(z[i]);
            slopes[i] = on + (1 - on) * (left[i] + alpha);
        }
    }

    /** Here expm1(z) is within 10⁻²⁷ of −1. */
    @Override
    double far(double z) {
        return z < 0 ? -alpha : z;
    }

    @Override
    public double slope(double z) {
        return z > 0 ? 1 : alpha * Math.exp(z);
    }

    @Override
    public Interval enclose(Interval z) {
        return ReluKernel.join(z, z.min(Interval.ZERO).expm1().multiply(exactAlpha));
    }

    @Override
    double steepest(Interval z, Interval y) {
        double left = z.min(Interval.ZERO).exp().multiply(exactAlpha).magnitude();
        return Math.max(z.upper() > 0 ? 1 : 0, z.lower() < 0 ? left : 0);
    }

    /**
     * Only negative arguments are rounded. With m = |expm1(z)|, |e| ≤ 2m and |r| &lt; 1.01m. The node then costs 4.1u·m, the
     * correction 3.3u·m, the sum and the product with α u·m each, and α is a neighbour of its decimal.
     */
    @Override
    double error(Interval z, Interval y) {
        if (z.lower() >= 0) {
            return 0;
        }
        double m = Math.min(1, -z.lower());
        return addUp(multiplyUp(exactAlpha.width(), m), 10 * Math.ulp(multiplyUp(Math.abs(alpha), m)));
    }
}
