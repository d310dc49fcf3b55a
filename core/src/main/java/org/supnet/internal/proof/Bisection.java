package org.supnet.internal.proof;

import java.util.Arrays;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.supnet.function.Box;
import org.supnet.internal.taylor.Cell;
import org.supnet.internal.taylor.TaylorModel;
import org.supnet.interval.Interval;

/**
 * Bounds the distance on a region where a function offers only enclosures, by halving it a few times.
 *
 * <p>Such a function needs very many small boxes. On each, the other function is enclosed by the Taylor model that it
 * has on the whole region, which is far cheaper than a new model.
 */
final class Bisection {
    private static final int DEPTH = 7;

    private final Problem problem;
    private final Region region;
    private final TaylorModel f;
    private final TaylorModel g;
    private final double level;
    private final double upper;
    private @Nullable Box obstacle;
    private double highest;

    /** Tries to bound the distance by the level, given the functions' models on the region. */
    Bisection(Problem problem, Region region, TaylorModel f, TaylorModel g, double level) {
        this.problem = problem;
        this.region = region;
        this.f = f;
        this.g = g;
        this.level = level;
        this.upper = bound(region);
    }

    /** Returns a true upper bound, whether or not it is below the level. */
    double upper() {
        return upper;
    }

    /** Returns the centre of the box with the highest bound, if that is above the level. */
    Optional<double[]> obstacle() {
        return Optional.ofNullable(obstacle).map(Box::center);
    }

    private double bound(Region part) {
        Box box = part.box(); // its boundary is bounded with it, even if the region is open
        Cancelled.poll(problem.meter(), 0);
        problem.meter().spend(400 + 100L * (box.dimension() + problem.terms().size()));
        Interval target = enclose(region.f(), f, box);
        Interval difference = target.subtract(enclose(region.g(), g, box));
        double bound = difference.isDefined()
                ? problem.distance().ratio(difference, target).upper()
                : Double.POSITIVE_INFINITY;
        if (bound <= level) {
            return bound;
        }
        int axis = part.widest(problem.box());
        if (part.depth() == region.depth() + DEPTH || axis == Finding.NONE) {
            obstacle = bound > highest ? box : obstacle;
            highest = Math.max(highest, bound);
            return bound;
        }
        double middle = box.along(axis, 0.5);
        double below = bound(part.part(axis, box.low(axis), middle));
        return Math.min(bound, Math.max(below, bound(part.part(axis, middle, box.high(axis)))));
    }

    private Interval enclose(Restriction function, TaylorModel model, Box box) {
        return function instanceof Opaque opaque ? opaque.function().enclose(box) : evaluate(model, box);
    }

    /** Encloses a model on a part of its cell, by evaluating its polynomial in interval arithmetic. */
    private Interval evaluate(TaylorModel model, Box box) {
        Cell cell = model.cell();
        Interval[] t = new Interval[box.dimension()];
        Arrays.setAll(
                t,
                i -> cell.radius(i) == 0
                        ? Interval.ZERO
                        : Interval.of(box.low(i), box.high(i))
                                .add(-cell.center(i))
                                .divide(cell.radius(i)));
        // Horner's rule in several variables: from the top down, each term passes its value to a term that divides it.
        Terms terms = problem.terms();
        Interval[] sums = new Interval[terms.size()];
        Arrays.setAll(sums, term -> Interval.of(model.coefficient(term)));
        for (int term = sums.length - 1; term > 0; term--) {
            int input = 0;
            while (terms.exponent[input][term] == 0) {
                input++;
            }
            int divisor = terms.lowered[input][term];
            sums[divisor] = sums[divisor].add(sums[term].multiply(t[input]));
        }
        return sums[0].add(Interval.of(-model.remainder(), model.remainder())).intersect(model.range());
    }
}
