package org.supnet.internal.elementary;

import java.util.Arrays;
import java.util.function.IntFunction;
import org.supnet.interval.Interval;

/**
 * Taylor coefficients of a function of one variable: coefficient k contains f⁽ᵏ⁾(x)/k! for every x in some set.
 *
 * <p>The order says how many derivatives are known to exist on that set. It drops to 0 across a kink, a jump or the
 * edge of a domain, and a result has the lower order of its operands. Immutable.
 */
public final class Series {
    private final Interval[] coefficients;

    /** The last coefficient that is not exactly zero. Loops stop there, so a function of a line costs O(order). */
    private final int degree;

    Series(Interval[] coefficients) {
        int known = 1;
        while (known < coefficients.length && coefficients[0].isDefined() && coefficients[known].isDefined()) {
            known++;
        }
        this.coefficients = known == coefficients.length ? coefficients : Arrays.copyOf(coefficients, known);
        int last = known - 1;
        while (last > 0 && isZero(coefficients[last])) {
            last--;
        }
        this.degree = last;
    }

    /** Returns the series of a constant. */
    public static Series constant(Interval value, int order) {
        return line(value, 0, order);
    }

    /** Returns the series of a function with these values and a constant slope. */
    public static Series line(Interval value, double slope, int order) {
        return tabulate(order, k -> k == 0 ? value : k == 1 ? Interval.of(slope) : Interval.ZERO);
    }

    /** Returns the series of a function of which only the values are known. */
    public static Series rough(Interval value) {
        return constant(value, 0);
    }

    private static Series tabulate(int order, IntFunction<Interval> coefficient) {
        Interval[] coefficients = new Interval[order + 1];
        for (int k = 0; k <= order; k++) {
            coefficients[k] = coefficient.apply(k);
        }
        return new Series(coefficients);
    }

    /** Returns the index of the last known coefficient. */
    public int order() {
        return coefficients.length - 1;
    }

    int degree() {
        return degree;
    }

    /** Returns coefficient k, for k up to the order. */
    public Interval coefficient(int k) {
        return coefficients[k];
    }

    /** Returns coefficient 0: the function's values. */
    public Interval value() {
        return coefficients[0];
    }

    /** Returns how many coefficients, from the first, are exactly zero. */
    public int leadingZeros() {
        int k = 0;
        while (k <= order() && isZero(coefficients[k])) {
            k++;
        }
        return k;
    }

    /**
     * Returns the series of f(x)/(x − z)ᵐ, for m up to the order, where f has a zero of order m at z and the set is an
     * interval around z. By Taylor's theorem in integral form, coefficient k of the quotient at x is a weighted mean of
     * coefficient k + m of f between z and x.
     */
    public Series deflate(int m) {
        return new Series(Arrays.copyOfRange(coefficients, m, coefficients.length));
    }

    /** Returns −f. */
    public Series negate() {
        return tabulate(order(), k -> coefficients[k].negate());
    }

    /** Returns f + g. */
    public Series add(Series g) {
        return tabulate(Math.min(order(), g.order()), k -> coefficients[k].add(g.coefficients[k]));
    }

    /** Returns f + c. */
    public Series add(double c) {
        return withValue(value().add(c));
    }

    /** Returns f − g. */
    public Series subtract(Series g) {
        return add(g.negate());
    }

    /** Returns c f. */
    public Series multiply(Interval c) {
        return tabulate(order(), k -> k > degree ? Interval.ZERO : coefficients[k].multiply(c));
    }

    /** Returns f g. */
    public Series multiply(Series g) {
        return tabulate(Math.min(order(), g.order()), k -> convolve(g.coefficients, k, Math.max(0, k - g.degree)));
    }

    /** Returns f / g, by solving q g = f for one coefficient after another. */
    public Series divide(Series g) {
        Interval[] q = new Interval[Math.min(order(), g.order()) + 1];
        for (int k = 0; k < q.length; k++) {
            q[k] = coefficients[k].subtract(g.convolve(q, k, 1)).divide(g.value());
        }
        return new Series(q);
    }

    /** Returns f², whose values are never negative. */
    public Series square() {
        return multiply(this).withValue(value().square());
    }

    /** Returns Σ f_j g_(k − j) over j ≥ from, which reads g no further than k − from. */
    Interval convolve(Interval[] g, int k, int from) {
        if (from > Math.min(k, degree)) {
            return Interval.ZERO;
        }
        Interval sum = coefficients[from].multiply(g[k - from]);
        for (int j = from + 1; j <= Math.min(k, degree); j++) {
            sum = sum.add(coefficients[j].multiply(g[k - j]));
        }
        return sum;
    }

    /** Returns f′, for an order of at least 1. */
    Series derivative() {
        return tabulate(order() - 1, k -> k >= degree ? Interval.ZERO : coefficients[k + 1].multiply(k + 1));
    }

    /** Returns the antiderivative that has these values. */
    Series integral(Interval value) {
        return tabulate(order() + 1, k -> k == 0 ? value : coefficients[k - 1].divide(k));
    }

    /** Returns the same derivatives with other values: a sharper enclosure, or a function a constant away. */
    Series withValue(Interval value) {
        return tabulate(order(), k -> k == 0 ? value : coefficients[k]);
    }

    private static boolean isZero(Interval x) {
        return x.magnitude() == 0 && x.isDefined();
    }
}
