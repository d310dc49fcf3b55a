package org.supnet.internal.proof;

import java.util.Arrays;
import org.supnet.internal.floating.Directed;
import org.supnet.internal.taylor.TaylorModel;

/**
 * A polynomial P on the cube [−1, 1]ᵈ and an error: what it stands for is never above max P + error. Immutable.
 *
 * <p>Every operation here sums fewer than n + 8 rounded products of the n coefficients, with factors whose sizes add
 * up to at most 1 for each coefficient. So it is off by at most (n + 8) · 2⁻⁵² · Σ|c|, which is twice the usual bound,
 * plus the smallest normal double for underflow. The polynomial is a difference, so that is far below its own size.
 */
final class Patch {
    private final Terms terms;
    private final double[] c;
    private final int degree;
    private final double error;
    private final double rounding;

    private Patch(Terms terms, double[] c, int degree, double error) {
        this.terms = terms;
        this.c = c;
        this.degree = degree;
        this.error = error;
        this.rounding = (c.length + 8) * 0x1p-52 * mass(c, 0) + Double.MIN_NORMAL;
    }

    /** Returns a model's polynomial and remainder. The terms must be of order 2 or more. */
    static Patch of(Terms terms, TaylorModel model) {
        double[] c = new double[terms.count(terms.order)];
        Arrays.setAll(c, model::coefficient);
        return new Patch(terms, c, terms.order, model.remainder());
    }

    int size() {
        return c.length;
    }

    /** Returns whether the numbers are small enough that no sum of them overflows. */
    boolean isTame() {
        return error < 0x1p1000 && rounding < 0x1p950;
    }

    /** Returns the tⱼ at which the terms a·tⱼ + b·tⱼ² are largest. */
    double argmax(int input) {
        double a = c[1 + input];
        double b = c[terms.square[input]];
        return Math.abs(a) < -2 * b ? a / (-2 * b) : Math.copySign(1, a);
    }

    /** Returns an upper bound, from the exact maxima of the terms in tⱼ and tⱼ² and the sizes of the others. */
    double upper() {
        double others = 0;
        for (int term = 1 + terms.inputs; term < c.length; term++) {
            others += c[term] > 0 ? c[term] : c[term] * terms.least[term];
        }
        double sum = c[0] + others;
        for (int j = 0; j < terms.inputs; j++) {
            double a = Math.abs(c[1 + j]);
            double b = Math.min(0, c[terms.square[j]]); // a positive b is among the others
            sum += a < -2 * b ? a * (a / (-4 * b)) : a + b;
        }
        return Directed.addUp(sum, Directed.addUp(error, rounding));
    }

    /** Returns a value that P reaches at {@link #argmax}, up to rounding. It only steers the search. */
    double reached() {
        double sum = c[0] - mass(c, 1 + terms.inputs);
        for (int j = 0; j < terms.inputs; j++) {
            double t = argmax(j);
            double b = c[terms.square[j]];
            sum += (c[1 + j] + b * t) * t + Math.abs(b);
        }
        return sum;
    }

    /** Returns Σ αⱼ |c_α| over the terms of degree 2 and more: how much the slope along an input can vary. */
    double bend(int input) {
        int[] exponent = terms.exponent[input];
        double sum = 0;
        for (int term = 1 + terms.inputs; term < c.length; term++) {
            sum += exponent[term] * Math.abs(c[term]);
        }
        return sum;
    }

    /** Returns whether P rises along an input at the centre. */
    boolean rises(int input) {
        return c[1 + input] > 0;
    }

    /** Returns whether the slope along an input, which varies by the given {@link #bend}, never changes sign. */
    boolean isMonotone(int input, double bend) {
        return bend * (1 + 0x1p-30) < Math.abs(c[1 + input]); // the factor covers the rounding of the bend
    }

    /** Returns P on the face tⱼ = side, where side is 1 or −1. */
    Patch face(int input, int side) {
        double[] face = c.clone();
        for (int term = c.length - 1; term > 0; term--) {
            if (terms.exponent[input][term] > 0) {
                face[terms.lowered[input][term]] += side * face[term];
                face[term] = 0;
            }
        }
        return new Patch(terms, face, degree, Directed.addUp(error, rounding));
    }

    /** Returns P on one half of the cube, stretched to the whole: tⱼ = (sⱼ + side) / 2, where side is 1 or −1. */
    Patch half(int input, int side) {
        int[] exponent = terms.exponent[input];
        int[] lowered = terms.lowered[input];
        double[] half = new double[c.length];
        for (int term = 0; term < c.length; term++) {
            double[] binomial = terms.halves[exponent[term]];
            double coefficient = c[term];
            for (int i = exponent[term], to = term; i >= 0; i--, to = lowered[to]) {
                half[to] += binomial[i] * coefficient;
                coefficient *= side;
            }
        }
        return new Patch(terms, half, degree, Directed.addUp(error, rounding));
    }

    /** Moves the highest degrees into the error while each adds no more than the allowance to it. */
    Patch trimmed(double allowance) {
        if (degree <= 2) {
            return this;
        }
        int kept = terms.count(degree - 1);
        double dropped = Directed.addUp(mass(c, kept), rounding);
        return dropped <= allowance
                ? new Patch(terms, Arrays.copyOf(c, kept), degree - 1, Directed.addUp(error, dropped))
                        .trimmed(allowance)
                : this;
    }

    private static double mass(double[] c, int from) {
        double sum = 0;
        for (int term = from; term < c.length; term++) {
            sum += Math.abs(c[term]);
        }
        return sum;
    }
}
