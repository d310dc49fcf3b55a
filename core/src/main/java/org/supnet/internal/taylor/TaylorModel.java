package org.supnet.internal.taylor;

import java.util.Arrays;
import org.supnet.internal.elementary.Argument;
import org.supnet.internal.elementary.Elementary;
import org.supnet.internal.elementary.Expansion;
import org.supnet.internal.elementary.Power;
import org.supnet.internal.elementary.Univariate;
import org.supnet.interval.Interval;

/**
 * A function f on a {@link Cell}, known as a polynomial P with |f(x) − P(t)| ≤ remainder at every point of the cell.
 *
 * <p>A kink, a jump or an infinite slope only adds to the remainder, so the smooth parts keep their order. Plain interval
 * arithmetic runs alongside: it is exact at the edge of a domain, says whether f is defined, and replaces the polynomial
 * when it is as good. Coefficients are always finite; an overflow makes the remainder infinite. Immutable.
 */
public final class TaylorModel {
    final Cell cell;
    final Polynomial polynomial;

    /** Whether f takes neither end of its range. */
    final boolean open;

    /** Which inputs the remainder is due to. */
    final Shares blame;

    private final Interval range;

    private TaylorModel(Cell cell, Polynomial polynomial, Interval range, boolean open, Shares blame) {
        this.cell = cell;
        this.polynomial = polynomial;
        this.range = range;
        this.open = open;
        this.blame = blame;
    }

    static TaylorModel of(Cell cell, Polynomial polynomial, Interval plain, boolean open, Shares blame) {
        Interval bound = plain.isDefined() ? polynomial.bound() : Interval.ENTIRE;
        Interval range = plain.intersect(bound);
        if (bound.isBounded() && polynomial.error <= range.radius()) {
            return new TaylorModel(cell, polynomial, range, open, blame);
        }
        Shares causes = blame.plus(polynomial.norm(1, polynomial.coefficients.length), polynomial.variation());
        return new TaylorModel(cell, Polynomial.constant(cell.monomials(), range), range, open, causes);
    }

    /** Returns the cell on which the model holds. */
    public Cell cell() {
        return cell;
    }

    /** Returns the coefficient of monomial i. */
    public double coefficient(int i) {
        return polynomial.coefficients[i];
    }

    /** Returns the bound on |f − P|. It is infinite if f is not shown to be bounded and defined. */
    public double remainder() {
        return polynomial.error;
    }

    /** Returns an enclosure of f on the cell, which says whether f is shown to be defined there. */
    public Interval range() {
        return range;
    }

    /** Returns a guess at the fraction of the remainder that is due to an input; 0 for all if none is to blame. */
    public double blame(int input) {
        return cell.dimension() == 1 ? 1 : blame.fraction(input);
    }

    /** Returns the same function, given another enclosure of it. */
    public TaylorModel within(Interval other) {
        return of(cell, polynomial, range.intersect(other), open && other.contains(range), blame);
    }

    /** Returns the model of a function that has this range and depends on the same inputs as f and g. */
    public TaylorModel roughly(Interval values, TaylorModel g) {
        Shares causes = Shares.NONE.plus(1, variation()).plus(1, g.variation());
        return of(cell, Polynomial.constant(cell.monomials(), values), values, false, causes);
    }

    /** Returns −f. */
    public TaylorModel negate() {
        return scale(-1);
    }

    /** Returns a × f for a finite a. */
    public TaylorModel scale(double a) {
        return new TaylorSum(cell).add(a, this).model();
    }

    /** Returns f + g. */
    public TaylorModel add(TaylorModel g) {
        return new TaylorSum(cell).add(1, this).add(1, g).model();
    }

    /** Returns f − g. */
    public TaylorModel subtract(TaylorModel g) {
        return new TaylorSum(cell).add(1, this).add(-1, g).model();
    }

    /** Returns f × g. */
    public TaylorModel multiply(TaylorModel g) {
        Interval plain = range.multiply(g.range);
        // A product skips the zeros of its first factor.
        return polynomial.degree() <= g.polynomial.degree() ? multiply(g, plain) : g.multiply(this, plain);
    }

    /** Returns f / g. */
    public TaylorModel divide(TaylorModel g) {
        TaylorModel reciprocal = g.compose(Power.RECIPROCAL);
        // Dividing rounds once, but does not know whether a zero at an end of the range is left out.
        return reciprocal.multiply(
                this, g.range.contains(0) ? range.multiply(reciprocal.range) : range.divide(g.range));
    }

    /** Returns f². */
    public TaylorModel square() {
        return multiply(this, range.square(), open && (range.lower() >= 0 || range.upper() <= 0));
    }

    private TaylorModel multiply(TaylorModel g, Interval plain) {
        return multiply(g, plain, (open && g.range.mignitude() > 0) || (g.open && range.mignitude() > 0));
    }

    private TaylorModel multiply(TaylorModel g, Interval plain, boolean strict) {
        Polynomial product = polynomial.multiply(g.polynomial, g.range.magnitude());
        double first = remainder() == 0 ? 0 : remainder() * g.range.magnitude();
        double second = g.remainder() == 0 ? 0 : g.remainder() * range.magnitude();
        double fresh = product.error > first + second ? 0.5 * (product.error - first - second) : 0;
        Shares causes = Shares.NONE.plus(first, blame).plus(second, g.blame);
        return of(cell, product, plain, strict, causes.plus(fresh, variation()).plus(fresh, g.variation()));
    }

    /** Returns σ(f). */
    public TaylorModel compose(Univariate sigma) {
        int degree = polynomial.degree();
        double center = coefficient(0);
        double radius = range.add(-center).magnitude();
        if (!range.isDefined() || radius == 0 || Double.isInfinite(radius) || (degree == 0 && !open)) {
            return roughly(sigma.enclose(range), this);
        }
        if (degree == 1) {
            double[] slopes = Arrays.copyOfRange(polynomial.coefficients, 1, 1 + cell.dimension());
            Ridge ridge = new Ridge(center, slopes, remainder(), range, open, blame);
            return new TaylorSum(cell).add(1, sigma, ridge, true).model();
        }
        Expansion q = sigma.expand(
                new Argument(center, radius, range, open), cell.monomials().order());
        Polynomial composed = polynomial.substituteInto(q, radius);
        double inherited = q.degree() == 0 ? 0 : Math.abs(q.coefficient(1)) * (remainder() / radius);
        Shares causes = Shares.NONE.plus(inherited, blame).plus(Math.abs(composed.error - inherited), variation());
        return of(cell, composed, q.sharpRange(sigma, range), q.isOpen(), causes);
    }

    /** Returns the greater of f and g. */
    public TaylorModel max(TaylorModel g) {
        Interval plain = range.max(g.range);
        if (!plain.isDefined()) {
            return roughly(plain, g);
        }
        TaylorModel excess = subtract(g);
        if (excess.range.lower() >= 0 || excess.range.upper() <= 0) {
            return excess.range.lower() >= 0 ? this : g;
        }
        return g.add(excess.compose(Elementary.RELU)).within(plain);
    }

    /** Returns the lesser of f and g. */
    public TaylorModel min(TaylorModel g) {
        return negate().max(g.negate()).negate();
    }

    /** Returns one function where f &lt; 0 and another elsewhere. One that is never taken need not be defined. */
    public TaylorModel ifNegative(TaylorModel then, TaylorModel otherwise) {
        if (!range.isDefined()) {
            return roughly(then.range.hull(otherwise.range).undefined(), this);
        }
        if (range.upper() < 0 || (open && range.upper() == 0)) {
            return then;
        }
        if (range.lower() >= 0) {
            return otherwise;
        }
        Interval either = then.range.hull(otherwise.range);
        TaylorModel choice = roughly(Interval.of(0, 1), this);
        TaylorModel blend = otherwise.add(choice.multiply(then.subtract(otherwise)));
        return either.isDefined() ? blend.within(either) : roughly(either, this);
    }

    /** Which inputs move f, through the polynomial or the remainder. */
    private Shares variation() {
        if (cell.dimension() == 1) {
            return Shares.NONE;
        }
        return polynomial.variation().plus(remainder(), blame);
    }

    /** Returns a model in one variable as an expansion. */
    Expansion toExpansion() {
        return new Expansion(Arrays.copyOf(polynomial.coefficients, polynomial.degree() + 1), remainder(), range, open);
    }
}
