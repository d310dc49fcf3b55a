package org.supnet.internal.taylor;

import static org.supnet.internal.floating.Roundoff.UNIT;

import org.supnet.internal.elementary.Expansion;
import org.supnet.internal.elementary.Univariate;
import org.supnet.internal.floating.CompensatedSum;
import org.supnet.internal.floating.Roundoff;
import org.supnet.interval.Interval;

/**
 * A weighted sum of {@link TaylorModel}s and neurons under construction. The constant term is compensated, and every
 * other rounding error shrinks with the cell, so a long sum is as sharp on a small cell as its terms are. Mutable.
 */
public final class TaylorSum {
    private final Cell cell;
    private final Monomials monomials;
    private final CompensatedSum constant = new CompensatedSum();

    /** Entry 0 is not used. */
    private final double[] coefficients;

    private double[] powers = {};
    private double error;
    private Interval range = Interval.ZERO;
    private boolean open;
    private Shares blame = Shares.NONE;

    /** Starts from zero. */
    public TaylorSum(Cell cell) {
        this.cell = cell;
        this.monomials = cell.monomials();
        this.coefficients = new double[monomials.size()];
    }

    /** Adds a finite number. */
    public TaylorSum add(double number) {
        constant.add(number);
        range = range.add(number);
        return this;
    }

    /** Adds a model with a finite weight. */
    public TaylorSum add(double weight, TaylorModel f) {
        addRange(weight, f.range(), f.open);
        if (weight == 0) {
            return this;
        }
        double[] terms = f.polynomial.coefficients;
        constant.addProduct(weight, terms[0]);
        double rounded = 0;
        for (int i = 1; i < terms.length; i++) {
            double term = weight * terms[i];
            coefficients[i] += term;
            rounded += Math.abs(term) + Math.abs(coefficients[i]);
        }
        double inherited = Math.abs(weight) * f.remainder();
        error += inherited + UNIT * rounded;
        blame = blame.plus(inherited, f.blame);
        return this;
    }

    /** Adds the neuron v σ(w·x + b), whose numbers are finite. */
    public TaylorSum addRidge(double v, Univariate sigma, double[] w, double b) {
        return add(v, sigma, Ridge.of(cell, w, b), false);
    }

    /** Adds v σ(z). A sharp range costs a little more, and matters only where a domain or a jump may follow. */
    TaylorSum add(double v, Univariate sigma, Ridge z, boolean sharpRange) {
        Expansion q = z.isFinite()
                ? sigma.expand(z.argument(), monomials.order())
                : Expansion.constant(sigma.enclose(z.range));
        addRange(v, sharpRange ? q.sharpRange(sigma, z.range) : q.range(), q.isOpen());
        if (v == 0) {
            return this;
        }
        constant.addProduct(v, q.coefficient(0));
        double fresh = Math.abs(v) * q.error();
        double inherited = q.degree() == 0 ? 0 : addPowers(v, q, z);
        error += fresh + inherited;
        blame = blame.plus(inherited, z.blame).plus(fresh, z.variation());
        return this;
    }

    /**
     * Adds v (q(s) − q(0)) for s = Σ aᵢtᵢ with aᵢ = slopeᵢ/radius, by the multinomial theorem, and returns its error.
     *
     * <p>As Σ|aᵢ| ≤ 1, the coefficients of sᵏ have sizes that sum to at most 1. Each has 4k roundings, and 2 more on the
     * way into the sum. The true argument is within error/radius of s, and both are in [−1, 1], where |q′| ≤ Σ k|qₖ|.
     */
    private double addPowers(double v, Expansion q, Ridge z) {
        if (powers.length == 0) {
            powers = new double[coefficients.length];
            powers[0] = 1;
        }
        for (int i = 0; i < z.slopes.length; i++) {
            powers[1 + i] = z.slopes[i] / z.radius;
        }
        double steepness = 0;
        double rounded = 0;
        for (int k = 1; k <= q.degree(); k++) {
            double factor = v * q.coefficient(k);
            steepness += k * Math.abs(factor);
            for (int i = monomials.start(k), end = monomials.start(k + 1); i < end; i++) {
                powers[i] = powers[monomials.parent[i]] * (powers[1 + monomials.last[i]] * monomials.growth[i]);
                coefficients[i] += factor * powers[i];
                rounded += Math.abs(coefficients[i]);
            }
        }
        return steepness * (z.error / z.radius + 6 * UNIT) + UNIT * rounded;
    }

    private void addRange(double weight, Interval values, boolean strict) {
        if (!values.isDefined()
                || range.lower() > Double.NEGATIVE_INFINITY
                || range.upper() < Double.POSITIVE_INFINITY) {
            range = range.add(weight == 1 ? values : values.multiply(weight));
        }
        open |= strict && weight != 0;
    }

    /** Returns the sum so far. */
    public TaylorModel model() {
        double[] sum = coefficients.clone();
        sum[0] = constant.value();
        Polynomial polynomial = new Polynomial(monomials, sum, Roundoff.inflate(error + constant.error()));
        return TaylorModel.of(cell, polynomial, range, open, blame);
    }
}
