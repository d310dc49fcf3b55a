package org.supnet.norm;

import java.util.Arrays;
import java.util.Optional;
import java.util.stream.IntStream;
import org.supnet.budget.Budget;
import org.supnet.budget.StopReason;
import org.supnet.function.Box;
import org.supnet.function.Enclosable;
import org.supnet.function.Formula;
import org.supnet.function.RealFunction;
import org.supnet.internal.check.Require;
import org.supnet.internal.work.Meter;
import org.supnet.interval.Interval;
import org.supnet.network.ShallowNetwork;

/**
 * Cybenko's argument, computed: the best approximation from a fixed set of functions, and a measure that shows that
 * none is better. Immutable.
 *
 * <p>The measure μ has signed masses on finitely many points, of total size 1, and integrates each of the functions to
 * zero. For every combination N of them, ∫f dμ = ∫(f - N) dμ ≤ sup |f - N|. Cybenko's proof shows that no measure
 * annihilates all sigmoid neurons at once. For a polynomial activation of degree k, one that annihilates the
 * polynomials of degree k does, and gives a floor that no width can beat.
 *
 * <p>Rounded masses do not annihilate exactly. The bound is {@linkplain #isProven proven} only when intervals around
 * them are verified to hold masses that do. That needs an enclosable target, and at most 300 neurons that are
 * independent in double precision.
 *
 * @param <T> the type of the best approximation
 */
public final class Witness<T extends Enclosable> {
    private static final int MAX_NEURONS = 2000;

    private final T best;
    private final double error;
    private final double[][] points;
    private final double[] masses;
    private final double largestTarget;
    private final double lowerBound;
    private final boolean proven;
    private final StopReason stopReason;
    private final long work;

    private Witness(RealFunction f, Span<T> span, Box box, Budget budget) {
        Require.sides(box.dimension(), f.inputs());
        Meter meter = Meter.start(budget);
        // A tenth of the budget is kept for the verification.
        Meter search = Meter.start(meter.share(0.9));
        Remez<T> remez = new Remez<>(f, span, box, search);
        meter.spend(search.spent());
        best = remez.best();
        error = remez.error();
        points = remez.support();
        masses = remez.masses();
        largestTarget =
                Arrays.stream(remez.targetsOnSupport()).map(Math::abs).max().orElse(0);
        Optional<Double> verified = f instanceof Enclosable target
                ? Annihilator.near(masses, points, span, meter).flatMap(exact -> integral(target, exact))
                : Optional.empty();
        proven = verified.isPresent();
        lowerBound = verified.orElse(Math.max(0, remez.level()));
        stopReason = search.exhausted() ? search.stopReason() : meter.stopReason();
        work = meter.spent();
    }

    /** Returns the best output weights and bias for a network's hidden neurons, with the measure that proves them so. */
    public static Witness<ShallowNetwork> forNeurons(RealFunction f, ShallowNetwork neurons, Box box) {
        return forNeurons(f, neurons, box, Budget.standard());
    }

    /** Returns the witness for at most 2,000 neurons, within a budget. */
    public static Witness<ShallowNetwork> forNeurons(RealFunction f, ShallowNetwork neurons, Box box, Budget budget) {
        Require.sides(box.dimension(), neurons.inputs());
        Require.between("the number of neurons", neurons.width(), 0, MAX_NEURONS);
        return new Witness<>(f, new NeuronSpan(neurons, box), box, budget);
    }

    /**
     * Returns the best polynomial of at most this total degree. Its lower bound is the floor for every network with one
     * hidden layer whose activation is a polynomial of that degree.
     */
    public static Witness<Formula> forDegree(RealFunction f, Box box, int degree) {
        return forDegree(f, box, degree, Budget.standard());
    }

    /** Returns the polynomial floor within a budget. The polynomials may have at most 1,000 terms. */
    public static Witness<Formula> forDegree(RealFunction f, Box box, int degree, Budget budget) {
        return new Witness<>(f, new PolynomialSpan(box, degree), box, budget);
    }

    /** Bounds |∫f dμ| / ‖μ‖. As μ annihilates the best fit, f - best has the same integral, with less cancellation. */
    private Optional<Double> integral(Enclosable f, Interval[] exactMasses) {
        Interval integral = Interval.ZERO;
        Interval size = Interval.ZERO;
        for (int k = 0; k < points.length; k++) {
            Box point = Box.point(points[k]);
            integral = integral.add(exactMasses[k].multiply(f.enclose(point).subtract(best.enclose(point))));
            size = size.add(exactMasses[k].abs());
        }
        return integral.isDefined() && size.isBounded()
                ? Optional.of(Math.max(
                        0,
                        Interval.of(integral.mignitude()).divide(size.upper()).lower()))
                : Optional.empty();
    }

    /** Returns the best approximation found. */
    public T best() {
        return best;
    }

    /** Returns the sampled error of {@link #best}, or ∞ if stopped before any sample. {@code SupNorm.certify} proves it. */
    public double error() {
        return error;
    }

    /** Returns an error that no combination of the functions can beat: proven, or else an estimate. */
    public double lowerBound() {
        return lowerBound;
    }

    /** Returns whether {@link #lowerBound} is proven. It rests on what a target with a Lipschitz constant assumes. */
    public boolean isProven() {
        return proven;
    }

    /** Returns whether the lower bound exceeds the tolerance at all the measure's points, so that nothing meets it. */
    public boolean rulesOut(Tolerance tolerance) {
        return lowerBound > tolerance.at(largestTarget);
    }

    /** Returns the measure's points, a row for each. */
    public double[][] points() {
        return Arrays.stream(points).map(double[]::clone).toArray(double[][]::new);
    }

    /** Returns the signed mass at each point. Some may be zero. */
    public double[] masses() {
        return masses.clone();
    }

    /** Returns the integral of a function with the rounded masses. */
    public double integrate(RealFunction g) {
        double[] values = g.values(points());
        return IntStream.range(0, masses.length)
                .mapToDouble(k -> masses[k] * values[k])
                .sum();
    }

    /** Returns {@code COMPLETED}, or the limit that stopped the search. A proven bound is true either way. */
    public StopReason stopReason() {
        return stopReason;
    }

    /** Returns the work spent, in the units of a budget. */
    public long work() {
        return work;
    }

    @Override
    public String toString() {
        return "no error under " + lowerBound + (proven ? " (proven)" : " (estimated)") + "; the best has about "
                + error;
    }
}
