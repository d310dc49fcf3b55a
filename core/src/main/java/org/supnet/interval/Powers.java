package org.supnet.interval;

import static java.lang.Double.POSITIVE_INFINITY;

/** Powers from products, or from exp(y ln x). Math.pow is not used: some JVMs miss its specified accuracy by far. */
final class Powers {
    /** Up to this exponent, products lose about as little as exp and log, and they keep exact results exact. */
    private static final double LARGEST_HALF_INTEGER = 64;

    private Powers() {}

    static Interval integer(Interval x, long n) {
        if (x.isEmpty()) {
            return x;
        }
        if (n % 2 == 0) {
            return ofNonNegative(x.abs(), n);
        }
        if (x.lower() >= 0) {
            return ofNonNegative(x, n);
        }
        if (x.upper() <= 0) {
            return ofNonNegative(x.negate(), n).negate();
        }
        return integer(x.with(x.lower(), 0), n).hull(integer(x.with(0, x.upper()), n));
    }

    private static Interval ofNonNegative(Interval x, long n) {
        if (n >= 0) {
            return bySquaring(x, n);
        }
        // Dividing last is the more accurate, but only dividing first survives a power that overflows or underflows.
        Interval last = Interval.ONE.divide(bySquaring(x, -n));
        Interval first = bySquaring(Interval.ONE.divide(x), -n);
        return first.with(Math.max(first.lower(), last.lower()), Math.min(first.upper(), last.upper()));
    }

    /** The exponent is read as unsigned, which gives −Long.MIN_VALUE its right value. */
    private static Interval bySquaring(Interval x, long n) {
        if (n == 0) {
            return x.with(1, 1);
        }
        if (n == 1) {
            return x;
        }
        Interval even = bySquaring(x, n >>> 1).square();
        return n % 2 == 0 ? even : even.multiply(x);
    }

    static Interval real(Interval x, Interval y) {
        if (x.isEmpty() || y.isEmpty()) {
            return Interval.EMPTY;
        }
        Interval power = y.isPoint() ? fixed(x, y.lower()) : varying(x, y);
        return y.isDefined() ? power : power.undefined();
    }

    private static Interval fixed(Interval x, double y) {
        if (y == Math.rint(y)) {
            // Every double too large for a long is even.
            return Math.abs(y) < 0x1p63 ? integer(x, (long) y) : varying(x.abs(), Interval.of(y));
        }
        if (2 * y == Math.rint(2 * y) && Math.abs(y) < LARGEST_HALF_INTEGER) {
            Interval base = x.within(0, POSITIVE_INFINITY);
            Interval root = y > 0 ? base.sqrt() : Interval.ONE.divide(base.sqrt());
            return integer(base, (long) y).multiply(root);
        }
        return varying(x, Interval.of(y));
    }

    private static Interval varying(Interval x, Interval y) {
        if (x.lower() >= 0) {
            return ofNonNegative(x, y);
        }
        Interval power = ofNonNegative(x.within(0, POSITIVE_INFINITY), y);
        if (Math.ceil(y.lower()) > y.upper()) {
            return power;
        }
        // A negative base has a power of either sign at the integers in y.
        Interval size = ofNonNegative(x.negate().within(0, POSITIVE_INFINITY), y);
        return power.hull(size).hull(size.negate());
    }

    private static Interval ofNonNegative(Interval x, Interval y) {
        Interval power = y.multiply(x.log()).exp();
        if (!x.contains(0)) {
            return power;
        }
        // At x = 0 the logarithm is undefined, but the power is 0 for y > 0 and 1 for y = 0.
        if (y.upper() > 0) {
            power = power.hull(Interval.ZERO);
        }
        if (y.contains(0)) {
            power = power.hull(Interval.ONE);
        }
        return Interval.result(power.lower(), power.upper(), x.isDefined() && y.lower() >= 0);
    }
}
