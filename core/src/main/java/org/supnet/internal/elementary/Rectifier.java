package org.supnet.internal.elementary;

import org.supnet.interval.Interval;

/**
 * The function that is x for x ≥ 0, and α x (leaky ReLU) or α (eˣ − 1) (ELU) below. Expanding it as a formula would pay
 * for two kinks at 0, where it has one or none.
 *
 * @param alpha an enclosure of α
 * @param exponential whether it is an ELU
 */
public record Rectifier(Interval alpha, boolean exponential) implements Univariate {
    @Override
    public Interval enclose(Interval x) {
        Interval left = x.min(Interval.ZERO);
        return x.max(Interval.ZERO).add(alpha.multiply(exponential ? left.expm1() : left));
    }

    @Override
    public Expansion expand(Argument x, int order) {
        Interval range = enclose(x.range());
        double low = x.range().lower();
        double high = x.range().upper();
        if (!exponential || low >= 0) {
            return Expansion.kink(x, alpha, range);
        }
        // One branch is expanded over the whole range, and what the other adds on the shorter side becomes error.
        if (high < -low && high < 1) {
            Interval rest = excess(Math.max(high, 0)).negate();
            return Elementary.EXPM1.expand(x, order).affine(alpha, rest, range);
        }
        return Expansion.kink(x, Interval.ONE, x.range()).affine(Interval.ONE, excess(low), range);
    }

    /** Encloses α (eᵗ − 1) − t for t from 0 to an end. That is (α − 1) t + α (eᵗ − 1 − t), and both are monotonic. */
    private Interval excess(double end) {
        if (Double.isInfinite(end)) {
            return Interval.ENTIRE;
        }
        Interval t = Interval.of(end);
        Interval curve = t.expm1().subtract(t).hull(Interval.ZERO);
        return alpha.add(-1).multiply(t.hull(Interval.ZERO)).add(alpha.multiply(curve));
    }
}
