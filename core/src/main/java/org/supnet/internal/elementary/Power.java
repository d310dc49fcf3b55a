package org.supnet.internal.elementary;

import org.supnet.interval.Interval;

/**
 * The function xᵃ for a constant a.
 *
 * @param exponent an enclosure of a
 */
public record Power(Interval exponent) implements Univariate {
    /** The function 1/x. */
    public static final Power RECIPROCAL = of(-1);

    /** Returns the power with an integer exponent. One too long for a double is enclosed. */
    public static Power of(long n) {
        return new Power(Interval.of((double) (n >> 32)).multiply(0x1p32).add((double) (n & 0xFFFF_FFFFL)));
    }

    @Override
    public Interval enclose(Interval x) {
        return x.pow(exponent);
    }

    /** Returns the series of the power of u. */
    public Series series(Series u) {
        Interval y = enclose(u.value());
        double a = exponent.lower();
        if (u.order() == 0 || !y.isDefined()) {
            return Series.rough(y);
        }
        // Products need no division by u, so they hold across its zeros, and end exactly for a polynomial.
        boolean natural = exponent.isPoint() && a >= 0 && a == (int) a;
        return natural && (a <= 4 || u.value().contains(0))
                ? bySquaring(u, (int) a).withValue(y)
                : Recurrences.power(u, y, exponent);
    }

    private static Series bySquaring(Series u, int n) {
        if (n <= 1) {
            return n == 1 ? u : Series.constant(Interval.ONE, u.order());
        }
        Series even = bySquaring(u, n / 2).square();
        return n % 2 == 0 ? even : even.multiply(u);
    }

    @Override
    public Expansion expand(Argument x, int order) {
        if (x.stopsShortOfZero() && exponent.upper() < 0) {
            return Expansion.besidePole(this, x);
        }
        return Expansion.taylor(this::series, x, order, !x.straddlesZero() && !exponent.contains(0));
    }
}
