package org.supnet.interval;

import static java.lang.Double.NEGATIVE_INFINITY;
import static java.lang.Double.NaN;
import static java.lang.Double.POSITIVE_INFINITY;
import static org.supnet.internal.floating.Directed.addDown;
import static org.supnet.internal.floating.Directed.addUp;
import static org.supnet.internal.floating.Directed.divideDown;
import static org.supnet.internal.floating.Directed.divideUp;
import static org.supnet.internal.floating.Directed.multiplyDown;
import static org.supnet.internal.floating.Directed.multiplyUp;
import static org.supnet.internal.floating.Directed.sqrtDown;
import static org.supnet.internal.floating.Directed.sqrtUp;

import java.math.BigDecimal;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.supnet.internal.floating.PointFunction;

/**
 * A closed set of real numbers between two doubles, and arithmetic whose result contains every exact result.
 *
 * <p>An infinite end means that the set is unbounded; infinity is never a member. Operations are set-based, as in IEEE
 * 1788: the result encloses the values at those points of the arguments where the operation is defined. If it may be
 * undefined at any point, {@link #isDefined()} is false for the result and for everything computed from it. So the
 * square root of [−1, 4] is [0, 2], not defined, and that of [−2, −1] is {@link #EMPTY}.
 *
 * <p>Sums, products, quotients and square roots are the tightest possible, so exact results stay exact. The other
 * functions state how many ulps an end may lie beyond the tightest one. The bounds rest only on IEEE 754 and on the
 * accuracy that {@link Math} specifies, and never on {@link Math#pow}. Intervals are immutable.
 */
public final class Interval {
    /** The number 0. */
    public static final Interval ZERO = of(0);

    /** The number 1. */
    public static final Interval ONE = of(1);

    /** The two doubles around π. */
    public static final Interval PI = of(Math.PI, Math.nextUp(Math.PI));

    /** The two doubles around e. */
    public static final Interval E = of(Math.E, Math.nextUp(Math.E));

    /** All real numbers. */
    public static final Interval ENTIRE = of(NEGATIVE_INFINITY, POSITIVE_INFINITY);

    /** No number: the result of an operation defined nowhere in its argument. Its ends are NaN, and fail every test. */
    public static final Interval EMPTY = new Interval(NaN, NaN, false);

    private final double lower;
    private final double upper;
    private final boolean defined;

    private Interval(double lower, double upper, boolean defined) {
        // Adding zero turns -0.0 into 0.0, so that equal sets are equal objects and 1/0 has a known sign.
        this.lower = lower + 0.0;
        this.upper = upper + 0.0;
        this.defined = defined;
    }

    /**
     * Returns the interval that holds only this double. For a decimal such as 0.1, use {@link #of(BigDecimal)}.
     *
     * @throws IllegalArgumentException if x is not finite
     */
    public static Interval of(double x) {
        if (!Double.isFinite(x)) {
            throw new IllegalArgumentException("x must be finite, but was " + x);
        }
        return new Interval(x, x, true);
    }

    /**
     * Returns [lower, upper].
     *
     * @throws IllegalArgumentException if no real number lies between the ends
     */
    public static Interval of(double lower, double upper) {
        if (!(lower <= upper && lower < POSITIVE_INFINITY && upper > NEGATIVE_INFINITY)) {
            throw new IllegalArgumentException("lower and upper must be in order, with a real number between them, but"
                    + " were " + lower + " and " + upper);
        }
        return new Interval(lower, upper, true);
    }

    /** Returns the tightest interval that contains this decimal. */
    public static Interval of(BigDecimal x) {
        // Double.parseDouble is specified to round to nearest; BigDecimal.doubleValue is not in Java 17.
        double nearest = Math.max(-Double.MAX_VALUE, Math.min(Double.parseDouble(x.toString()), Double.MAX_VALUE));
        int side = x.compareTo(new BigDecimal(nearest));
        return of(side < 0 ? Math.nextDown(nearest) : nearest, side > 0 ? Math.nextUp(nearest) : nearest);
    }

    /** The result of an operation. NaN ends, which come from empty arguments, give the empty set. */
    static Interval result(double lower, double upper, boolean defined) {
        return lower <= upper ? new Interval(lower, upper, defined) : EMPTY;
    }

    /** Returns the lower end, which may be −∞. */
    public double lower() {
        return lower;
    }

    /** Returns the upper end, which may be +∞. */
    public double upper() {
        return upper;
    }

    /** Returns whether every operation that led here was defined at every point of its arguments. */
    public boolean isDefined() {
        return defined;
    }

    /** Returns whether the set has no member. */
    public boolean isEmpty() {
        return Double.isNaN(lower);
    }

    /** Returns whether both ends are finite. */
    public boolean isBounded() {
        return Double.isFinite(magnitude());
    }

    /** Returns whether the set has exactly one member. */
    public boolean isPoint() {
        return lower == upper;
    }

    /** Returns upper − lower, rounded up. */
    public double width() {
        return addUp(upper, -lower);
    }

    /** Returns a finite member as near the middle as doubles allow; 0 for {@link #ENTIRE}. */
    public double midpoint() {
        double middle = 0.5 * (lower + upper);
        if (Double.isFinite(middle)) {
            return middle;
        }
        return 0.5 * Math.max(lower, -Double.MAX_VALUE) + 0.5 * Math.min(upper, Double.MAX_VALUE);
    }

    /** Returns the greatest distance of a member from {@link #midpoint()}, rounded up. */
    public double radius() {
        double middle = midpoint();
        return Math.max(addUp(upper, -middle), addUp(middle, -lower));
    }

    /** Returns the greatest absolute value of a member. */
    public double magnitude() {
        return Math.max(-lower, upper);
    }

    /** Returns the least absolute value of a member. */
    public double mignitude() {
        return Math.max(0, Math.max(lower, -upper));
    }

    /** Returns whether x lies between the ends. */
    public boolean contains(double x) {
        return lower <= x && x <= upper;
    }

    /** Returns whether every member of the other is a member of this. */
    public boolean contains(Interval other) {
        return other.isEmpty() || (lower <= other.lower && other.upper <= upper);
    }

    /** Returns the same set, marked as not shown to be defined. */
    public Interval undefined() {
        return result(lower, upper, false);
    }

    /** Returns the smallest interval that contains both. It is defined if both are. */
    public Interval hull(Interval other) {
        if (isEmpty() || other.isEmpty()) {
            return (isEmpty() ? other : this).undefined();
        }
        return with(other, Math.min(lower, other.lower), Math.max(upper, other.upper));
    }

    /** Returns the members of both, which may be {@link #EMPTY}. It is defined if both are. */
    public Interval intersect(Interval other) {
        return with(other, Math.max(lower, other.lower), Math.min(upper, other.upper));
    }

    /** Returns −x. */
    public Interval negate() {
        return with(-upper, -lower);
    }

    /** Returns x + y. */
    public Interval add(Interval y) {
        return with(y, addDown(lower, y.lower), addUp(upper, y.upper));
    }

    /** Returns x + y for a finite y. */
    public Interval add(double y) {
        return add(of(y));
    }

    /** Returns x − y. */
    public Interval subtract(Interval y) {
        return with(y, addDown(lower, -y.upper), addUp(upper, -y.lower));
    }

    /** Returns x × y. */
    public Interval multiply(Interval y) {
        if (isEmpty() || y.isEmpty()) {
            return EMPTY;
        }
        if (lower >= 0) {
            return with(
                    y,
                    multiplyDown(y.lower < 0 ? upper : lower, y.lower),
                    multiplyUp(y.upper < 0 ? lower : upper, y.upper));
        }
        if (upper <= 0) {
            return negate().multiply(y.negate());
        }
        double least = Math.min(multiplyDown(lower, y.upper), multiplyDown(upper, y.lower));
        double greatest = Math.max(multiplyUp(lower, y.lower), multiplyUp(upper, y.upper));
        return with(y, least, greatest);
    }

    /** Returns x × y for a finite y. */
    public Interval multiply(double y) {
        return multiply(of(y));
    }

    /** Returns x / y, which is defined where y ≠ 0. */
    public Interval divide(Interval y) {
        if (isEmpty() || !(y.magnitude() > 0)) {
            return EMPTY;
        }
        if (y.upper <= 0) {
            return negate().divide(y.negate());
        }
        if (y.lower < 0) {
            return (magnitude() == 0 ? this : ENTIRE).undefined();
        }
        return result(
                divideDown(lower, lower < 0 ? y.lower : y.upper),
                divideUp(upper, upper > 0 ? y.lower : y.upper),
                defined && y.defined && y.lower > 0);
    }

    /** Returns x / y for a finite y. */
    public Interval divide(double y) {
        return divide(of(y));
    }

    /** Returns x², which unlike x × x is never negative. */
    public Interval square() {
        return with(multiplyDown(mignitude(), mignitude()), multiplyUp(magnitude(), magnitude()));
    }

    /** Returns xⁿ, within 2|n| ulps. x⁰ is 1 everywhere, and a negative power is defined where x ≠ 0. */
    public Interval pow(long n) {
        return Powers.integer(this, n);
    }

    /**
     * Returns x<sup>y</sup>, within 8 (1 + |y ln x|) ulps unless y is a single multiple of ½, which is done by products.
     * It is defined for x &gt; 0, for x = 0 and y ≥ 0 (0⁰ is 1), and for x &lt; 0 if y is an integer.
     */
    public Interval pow(Interval y) {
        return Powers.real(this, y);
    }

    /** Returns the lesser of x and y. */
    public Interval min(Interval y) {
        return with(y, Math.min(lower, y.lower), Math.min(upper, y.upper));
    }

    /** Returns the greater of x and y. */
    public Interval max(Interval y) {
        return with(y, Math.max(lower, y.lower), Math.max(upper, y.upper));
    }

    /** Returns |x|. */
    public Interval abs() {
        return with(mignitude(), magnitude());
    }

    /** Returns −1, 0 or 1 as x is negative, zero or positive. */
    public Interval sign() {
        return with(Math.signum(lower), Math.signum(upper));
    }

    /** Returns √x, which is defined for x ≥ 0. */
    public Interval sqrt() {
        Interval x = within(0, POSITIVE_INFINITY);
        return x.with(sqrtDown(x.lower), sqrtUp(x.upper));
    }

    /** Returns ∛x, within 1 ulp. */
    public Interval cbrt() {
        return Ranges.increasing(PointFunction.CBRT, this, 0, 0);
    }

    /** Returns eˣ, within 1 ulp. */
    public Interval exp() {
        return Ranges.increasing(PointFunction.EXP, this, 0, 1);
    }

    /** Returns eˣ − 1, within 1 ulp. */
    public Interval expm1() {
        return Ranges.increasing(PointFunction.EXPM1, this, 0, 0);
    }

    /** Returns the natural logarithm, within 1 ulp. It is defined for x &gt; 0. */
    public Interval log() {
        return Ranges.increasing(PointFunction.LOG, above(0), 1, 0);
    }

    /** Returns ln(1 + x), within 1 ulp. It is defined for x &gt; −1. */
    public Interval log1p() {
        return Ranges.increasing(PointFunction.LOG1P, above(-1), 0, 0);
    }

    /** Returns the logarithm to base 2, within 8 ulps. It is defined for x &gt; 0. */
    public Interval log2() {
        return Ranges.increasing(PointFunction.LOG2, above(0), 1, 0);
    }

    /** Returns the logarithm to base 10, within 1 ulp. It is defined for x &gt; 0. */
    public Interval log10() {
        return Ranges.increasing(PointFunction.LOG10, above(0), 1, 0);
    }

    /** Returns sin x, within 1 ulp. */
    public Interval sin() {
        return Ranges.wave(PointFunction.SIN, this);
    }

    /** Returns cos x, within 1 ulp. */
    public Interval cos() {
        return Ranges.wave(PointFunction.COS, this);
    }

    /** Returns tan x, within 4 ulps. It is defined away from the odd multiples of π/2. */
    public Interval tan() {
        return Ranges.tan(this);
    }

    /** Returns arcsin x, within 1 ulp. It is defined for |x| ≤ 1. */
    public Interval asin() {
        return Ranges.increasing(PointFunction.ASIN, within(-1, 1), 0, 0);
    }

    /** Returns arccos x, within 1 ulp. It is defined for |x| ≤ 1. */
    public Interval acos() {
        return Ranges.decreasing(PointFunction.ACOS, within(-1, 1));
    }

    /** Returns arctan x, within 1 ulp. */
    public Interval atan() {
        return Ranges.increasing(PointFunction.ATAN, this, 0, 0);
    }

    /** Returns sinh x, within 6 ulps. */
    public Interval sinh() {
        return Ranges.increasing(PointFunction.SINH, this, 0, 0);
    }

    /** Returns cosh x, within 6 ulps. */
    public Interval cosh() {
        return Ranges.increasing(PointFunction.COSH, abs());
    }

    /** Returns tanh x, within 6 ulps. */
    public Interval tanh() {
        return Ranges.increasing(PointFunction.TANH, this, 0, 0);
    }

    /** Returns 1 / cosh x, within 10 ulps. */
    public Interval sech() {
        return Ranges.decreasing(PointFunction.SECH, abs());
    }

    /** Returns the error function (2/√π) ∫₀ˣ exp(−t²) dt, within 6 ulps. */
    public Interval erf() {
        return Ranges.increasing(PointFunction.ERF, this, 0, 0);
    }

    /** Returns 1 − erf x, within 12 ulps however small it is. */
    public Interval erfc() {
        return Ranges.decreasing(PointFunction.ERFC, this);
    }

    /** Returns the standard normal distribution function erfc(−x/√2)/2, within 16 ulps however small it is. */
    public Interval normcdf() {
        return Ranges.increasing(PointFunction.NORMCDF, this, 0, 0.5);
    }

    /** Returns 1 / (1 + e⁻ˣ), within 8 ulps. */
    public Interval sigmoid() {
        return Ranges.increasing(PointFunction.SIGMOID, this, 0, 0.5);
    }

    /** Returns ln(1 + eˣ), within 10 ulps. */
    public Interval softplus() {
        return Ranges.increasing(PointFunction.SOFTPLUS, this);
    }

    /** The result of an operation that is defined on all of this interval. */
    Interval with(double least, double greatest) {
        return result(least, greatest, defined);
    }

    private Interval with(Interval other, double least, double greatest) {
        return result(least, greatest, defined && other.defined);
    }

    /** The part in a closed domain, undefined if anything was cut off. */
    Interval within(double from, double to) {
        return result(Math.max(lower, from), Math.min(upper, to), defined && from <= lower && upper <= to);
    }

    /** The closure of the part strictly above a pole, undefined if anything was cut off. */
    private Interval above(double pole) {
        return upper > pole ? result(Math.max(lower, pole), upper, defined && lower > pole) : EMPTY;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Interval that
                && Double.compare(lower, that.lower) == 0
                && Double.compare(upper, that.upper) == 0
                && defined == that.defined;
    }

    @Override
    public int hashCode() {
        return Objects.hash(lower, upper, defined);
    }

    @Override
    public String toString() {
        return isEmpty() ? "[empty]" : "[" + lower + ", " + upper + "]" + (defined ? "" : " where defined");
    }
}
