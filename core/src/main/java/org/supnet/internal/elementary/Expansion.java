package org.supnet.internal.elementary;

import java.util.Arrays;
import java.util.function.UnaryOperator;
import org.supnet.internal.floating.Directed;
import org.supnet.interval.Interval;

/** A polynomial q with |f(center + radius × s) − q(s)| ≤ error at every point of an {@link Argument}. Immutable. */
public final class Expansion {
    private final double[] coefficients;
    private final double error;
    private final Interval range;
    private final boolean open;

    /** Takes over the array. The range is ENTIRE if it was not worked out. Open means that f takes no end of an enclosure. */
    public Expansion(double[] coefficients, double error, Interval range, boolean open) {
        this.coefficients = coefficients;
        this.error = error;
        this.range = range;
        this.open = open;
    }

    /** Returns the constant that is nearest to all of a function's values. */
    public static Expansion constant(Interval range) {
        return orConstant(new double[1], Double.POSITIVE_INFINITY, range, false);
    }

    /**
     * Encloses a function beside a pole at 0 that the argument stops short of, as in if(x &gt; 0, exp(−1/x), 0). Only the
     * sign of x may decide whether the function is defined.
     */
    static Expansion besidePole(Univariate f, Argument x) {
        Interval values = f.enclose(x.range());
        return constant(f.enclose(x.signs()).isDefined() ? Interval.of(values.lower(), values.upper()) : values);
    }

    /** Moves the widths of interval coefficients into the error. */
    private static Expansion of(Interval[] intervals, Interval range, boolean open) {
        double[] coefficients = new double[intervals.length];
        double error = 0;
        for (int k = 0; k < intervals.length; k++) {
            coefficients[k] = intervals[k].midpoint();
            error = Directed.addUp(error, intervals[k].radius());
        }
        return orConstant(coefficients, error, range, open);
    }

    /** Returns this polynomial, or a constant if that is as close. */
    static Expansion orConstant(double[] coefficients, double error, Interval range, boolean open) {
        if (!range.isDefined() || !range.isBounded()) {
            return new Expansion(new double[1], Double.POSITIVE_INFINITY, range, open);
        }
        return error < range.radius()
                ? new Expansion(coefficients, error, range, open)
                : new Expansion(new double[] {range.midpoint()}, range.radius(), range, open);
    }

    /**
     * Taylor's theorem with Lagrange's remainder: the coefficients before the last are taken at the centre, and the last
     * over the whole range. It is cut where that last one is narrowest, which is early if the series diverges.
     */
    static Expansion taylor(UnaryOperator<Series> f, Argument x, int order, boolean strictlyMonotonic) {
        Interval center = Interval.of(x.center());
        Series over = f.apply(Series.line(x.range().hull(center), x.radius(), order + 1));
        Interval range = x.range().contains(center)
                ? over.value()
                : f.apply(Series.rough(x.range())).value();
        int last = 0;
        for (int k = 1; k <= over.order(); k++) {
            last = cost(over, k, order) < cost(over, last, order) ? k : last;
        }
        Series at = last == 0 ? over : f.apply(Series.line(center, x.radius(), last - 1));
        Interval[] coefficients = new Interval[Math.min(last, order) + 1];
        for (int k = 0; k < coefficients.length; k++) {
            coefficients[k] = k < last ? at.coefficient(k) : over.coefficient(k);
        }
        if (last > order) {
            double remainder = over.coefficient(last).magnitude();
            coefficients[order] = coefficients[order].add(Interval.of(-remainder, remainder));
        }
        return of(coefficients, range, strictlyMonotonic && x.open());
    }

    private static double cost(Series over, int last, int order) {
        return last > order
                ? over.coefficient(last).magnitude()
                : 0.5 * over.coefficient(last).width();
    }

    /**
     * Expands the function that is x for x ≥ 0 and leftSlope × x below, with these values. For any slope m, f(x) − m x is
     * zero at 0 and linear on each side, so it lies between 0 and its values at the ends. The chord's slope makes those
     * equal.
     */
    static Expansion kink(Argument x, Interval leftSlope, Interval range) {
        double low = x.range().lower();
        double high = x.range().upper();
        Interval m = low >= 0 ? Interval.ONE : leftSlope;
        Interval gap = Interval.ZERO;
        if (x.straddlesZero()) {
            if (!x.range().isBounded()) {
                return constant(range);
            }
            double left = leftSlope.midpoint();
            m = Interval.of(left + (1 - left) / (1 - low / high));
            gap = gap.hull(leftSlope.subtract(m).multiply(low))
                    .hull(Interval.ONE.subtract(m).multiply(high));
        }
        Interval[] line = {m.multiply(x.center()).add(gap), m.multiply(x.radius())};
        return of(line, range, x.open() && !x.straddlesZero() && !m.contains(0));
    }

    /** Expands factor × f + g, which has these values, for any function g that stays within the addend. */
    Expansion affine(Interval factor, Interval addend, Interval values) {
        if (Double.isInfinite(error)) {
            return constant(values);
        }
        Interval[] scaled = new Interval[coefficients.length];
        Arrays.setAll(scaled, k -> factor.multiply(coefficients[k]));
        scaled[0] = scaled[0].add(factor.multiply(Interval.of(-error, error)).add(addend));
        return of(scaled, values, false);
    }

    /** Returns the degree of q. */
    public int degree() {
        return coefficients.length - 1;
    }

    /** Returns the coefficient of sᵏ, for k up to the degree. */
    public double coefficient(int k) {
        return coefficients[k];
    }

    /** Returns the bound on |f − q|, which may be infinite. */
    public double error() {
        return error;
    }

    /** Returns an enclosure of f, which says whether f is defined. */
    public Interval range() {
        return range;
    }

    /** Returns the range, and works it out from the function and its argument if that was left undone. */
    public Interval sharpRange(Univariate f, Interval x) {
        return range.equals(Interval.ENTIRE) ? f.enclose(x) : range;
    }

    /** Returns whether f takes neither end of the range. */
    public boolean isOpen() {
        return open;
    }
}
