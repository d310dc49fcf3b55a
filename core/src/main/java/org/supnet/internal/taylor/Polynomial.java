package org.supnet.internal.taylor;

import static org.supnet.internal.floating.Roundoff.UNIT;
import static org.supnet.internal.floating.Roundoff.inflate;

import org.supnet.internal.elementary.Expansion;
import org.supnet.internal.floating.Directed;
import org.supnet.interval.Interval;

/**
 * A polynomial on [−1, 1]ᵈ with double coefficients, and a bound on its distance from some function. Arithmetic rounds to
 * nearest, and adds what that and truncation can cost to the bound. Since no monomial exceeds 1, an error in a
 * coefficient costs at most its size. Immutable.
 */
final class Polynomial {
    final Monomials monomials;
    final double[] coefficients;
    final double error;

    /** Takes over the array. */
    Polynomial(Monomials monomials, double[] coefficients, double error) {
        this.monomials = monomials;
        this.coefficients = coefficients;
        this.error = error;
    }

    static Polynomial constant(Monomials monomials, Interval range) {
        Expansion nearest = Expansion.constant(range);
        return constant(monomials, nearest.coefficient(0), nearest.error());
    }

    private static Polynomial constant(Monomials monomials, double value, double error) {
        double[] coefficients = new double[monomials.size()];
        coefficients[0] = value;
        return new Polynomial(monomials, coefficients, error);
    }

    /** Returns the highest degree with a coefficient that is not zero. */
    int degree() {
        int i = coefficients.length - 1;
        while (i > 0 && coefficients[i] == 0) {
            i--;
        }
        return monomials.degree[i];
    }

    /** Returns the sum of the sizes of the coefficients, from one monomial up to another. */
    double norm(int from, int to) {
        double sum = 0;
        for (int i = from; i < to; i++) {
            sum += Math.abs(coefficients[i]);
        }
        return sum;
    }

    double norm() {
        return norm(0, coefficients.length);
    }

    /** Encloses the function, which takes neither end of the result. */
    Interval bound() {
        double below = error;
        double above = error;
        for (int i = 1; i < coefficients.length; i++) {
            double c = coefficients[i];
            below += monomials.even[i] && c > 0 ? 0 : Math.abs(c);
            above += monomials.even[i] && c < 0 ? 0 : Math.abs(c);
        }
        if (!Double.isFinite(coefficients[0] + below + above)) {
            return Interval.ENTIRE;
        }
        return Interval.of(
                Directed.addDown(coefficients[0], -inflate(below)), Directed.addUp(coefficients[0], inflate(above)));
    }

    /** Returns how much each input moves the polynomial. */
    Shares variation() {
        if (monomials.dimension() == 1) {
            return Shares.NONE;
        }
        // Each monomial passes its weight to its parent, so every variable in it is credited once for each power.
        double[] weights = new double[coefficients.length];
        double[] amounts = new double[monomials.dimension()];
        for (int i = coefficients.length - 1; i > 0; i--) {
            double weight = weights[i] + Math.abs(coefficients[i]);
            amounts[monomials.last[i]] += weight;
            weights[monomials.parent[i]] += weight;
        }
        return Shares.of(amounts);
    }

    /**
     * Returns the product with the polynomial of a function g whose size is at most the given magnitude. With f = P + δ
     * and g = Q + ε, what PQ misses is δg + Pε.
     */
    Polynomial multiply(Polynomial other, double magnitude) {
        double[] product = new double[coefficients.length];
        for (int i = 0; i < coefficients.length; i++) {
            double c = coefficients[i];
            int[] target = monomials.product[i];
            for (int j = 0; c != 0 && j < target.length; j++) {
                product[target[j]] += c * other.coefficients[j];
            }
        }
        // The constant is one product. Any other coefficient sums at most mostPairs, and shrinks with the cell.
        double rest = norm(1, coefficients.length);
        double size = rest + Math.abs(coefficients[0]);
        double summed = rest * Math.abs(other.coefficients[0]) + size * other.norm(1, coefficients.length);
        double rounding = UNIT * (Math.abs(product[0]) + monomials.mostPairs * summed);
        double inherited = error * magnitude + size * other.error;
        return new Polynomial(monomials, product, inflate(inherited + truncated(other) + rounding));
    }

    /** Bounds the terms of a product whose degree is above the order. */
    private double truncated(Polynomial other) {
        int order = monomials.order();
        double sum = 0;
        double tail = 0;
        for (int k = 1; k <= order; k++) {
            tail += other.norm(monomials.start(order - k + 1), monomials.start(order - k + 2));
            sum += norm(monomials.start(k), monomials.start(k + 1)) * tail;
        }
        return sum;
    }

    /**
     * Returns q((f − f₀)/radius) by Horner's rule, where f₀ is the constant coefficient, |f − f₀| ≤ radius, and q expands
     * a function there. The error of q is included.
     */
    Polynomial substituteInto(Expansion q, double radius) {
        double[] scaled = new double[coefficients.length];
        for (int i = 1; i < scaled.length; i++) {
            scaled[i] = coefficients[i] / radius;
        }
        double rounding = UNIT * (norm(1, scaled.length) / radius);
        Polynomial s = new Polynomial(monomials, scaled, inflate(error / radius + rounding));
        Polynomial sum = constant(monomials, q.coefficient(q.degree()), 0);
        for (int k = q.degree() - 1; k >= 0; k--) {
            sum = sum.multiply(s, 1);
            sum.coefficients[0] = q.coefficient(k); // s has no constant term, so this adds exactly
        }
        return new Polynomial(monomials, sum.coefficients, inflate(sum.error + q.error()));
    }
}
