package org.supnet.internal.elementary;

import org.supnet.interval.Interval;

/**
 * The series of y = f(u) from the differential equation that f satisfies. Each is given the values of y, and a series u
 * of order at least 1.
 */
final class Recurrences {
    private Recurrences() {}

    /** y′ = g u′. */
    static Series chain(Series u, Interval y, Series g) {
        return g.multiply(u.derivative()).integral(y);
    }

    /** y′ = u′ / g. */
    static Series inverse(Series u, Interval y, Series g) {
        return u.derivative().divide(g).integral(y);
    }

    /** y′ = rate × y. */
    static Series growth(Series rate, Interval value) {
        Interval[] y = start(value, rate.order() + 1);
        for (int k = 1; k < y.length; k++) {
            y[k] = rate.convolve(y, k - 1, 0).divide(k);
        }
        return new Series(y);
    }

    /** y′ = z u′ and z′ = sign × y u′: sines and cosines for a sign of −1, and their hyperbolic kin for 1. */
    static Series oscillation(Series u, Interval value, Interval slope, int sign) {
        Series rate = u.derivative();
        Interval[] y = start(value, u.order());
        Interval[] z = start(slope, u.order());
        for (int k = 1; k < y.length; k++) {
            y[k] = rate.convolve(z, k - 1, 0).divide(k);
            z[k] = rate.convolve(y, k - 1, 0).divide(sign * k);
        }
        return new Series(y);
    }

    /**
     * y′ = z u′ with z = 1 + sign × y²: tan for a sign of 1, and tanh for −1. The values of z are given, not computed by
     * cancellation, so every coefficient keeps its relative accuracy where tanh saturates.
     */
    static Series riccati(Series u, Interval value, Interval slope, int sign) {
        Series rate = u.derivative();
        Interval[] y = start(value, u.order());
        Interval[] z = start(slope, u.order());
        for (int k = 1; k < y.length; k++) {
            y[k] = rate.convolve(z, k - 1, 0).divide(k);
            Interval half = Interval.ZERO;
            for (int j = 0; 2 * j < k; j++) {
                half = half.add(y[j].multiply(y[k - j]));
            }
            z[k] = half.add(half)
                    .add(k % 2 == 0 ? y[k / 2].square() : Interval.ZERO)
                    .multiply(sign);
        }
        return new Series(y);
    }

    /** u y′ = a u′ y, whose solution is a multiple of |u|ᵃ. The order is 0 if u may vanish. */
    static Series power(Series u, Interval value, Interval a) {
        Interval[] y = start(value, u.order());
        Series rate = u.derivative();
        for (int k = 1; k < y.length; k++) {
            // Coefficient k - 1 of both sides gives k u_0 y_k = Σ ((a + 1) j - k) u_j y_(k - j).
            Interval sum = Interval.ZERO;
            for (int j = 1; j <= Math.min(k, rate.degree() + 1); j++) {
                Interval weight = a.multiply(j).add(j - k);
                sum = sum.add(
                        weight.multiply(u.coefficient(j).divide(u.value())).multiply(y[k - j]));
            }
            y[k] = sum.divide(k);
        }
        return new Series(y);
    }

    private static Interval[] start(Interval value, int order) {
        Interval[] y = new Interval[order + 1];
        y[0] = value;
        return y;
    }
}
