package org.supnet.norm;

import java.util.List;
import java.util.Objects;
import org.supnet.budget.Budget;
import org.supnet.function.Box;
import org.supnet.function.Enclosable;
import org.supnet.function.RealFunction;
import org.supnet.function.UndefinedException;
import org.supnet.internal.check.Require;
import org.supnet.internal.proof.Bounds;
import org.supnet.internal.proof.BranchAndBound;
import org.supnet.internal.proof.Distance;
import org.supnet.internal.proof.Goal;
import org.supnet.internal.proof.Peak;
import org.supnet.internal.proof.PeakSearch;
import org.supnet.internal.proof.Zero;
import org.supnet.internal.work.Meter;

/**
 * The supremum of |f − g|, or of |f|, over a box.
 *
 * <p>{@code estimate} samples any function and can miss a narrow spike. {@code certify} proves bounds, by branch and
 * bound on Taylor models of the difference. {@code check} stops as soon as a tolerance is proven or refuted. The
 * static methods use the standard budget; {@link #with} takes another.
 *
 * <p>Each method throws {@link UndefinedException}, with the point, where a function has no value or cannot be shown
 * to have one.
 */
public final class SupNorm {
    private static final Budgeted STANDARD = with(Budget.standard());

    private SupNorm() {}

    /** Returns the same calls under a budget. When it ends they return what they have, which is still true. */
    public static Budgeted with(Budget budget) {
        return new Budgeted(Objects.requireNonNull(budget, "budget"));
    }

    /** Estimates sup |f| from some thousands of samples, the highest of which are refined. */
    public static Estimate estimate(RealFunction f, Box box) {
        return STANDARD.estimate(f, box);
    }

    /** Estimates sup |f − g| from some thousands of samples, the highest of which are refined. */
    public static Estimate estimate(RealFunction f, RealFunction g, Box box) {
        return STANDARD.estimate(f, g, box);
    }

    /** Estimates sup |f − g| / tolerance.at(f), which is at most 1 if g meets the tolerance. */
    public static Estimate estimate(RealFunction f, RealFunction g, Box box, Tolerance tolerance) {
        return STANDARD.estimate(f, g, box, tolerance);
    }

    /** Proves bounds on sup |f| that are within 0.1% of each other, or as close as rounding allows. */
    public static Certificate certify(Enclosable f, Box box) {
        return STANDARD.certify(f, box);
    }

    /** Proves bounds on sup |f − g| that are within 0.1% of each other, or as close as rounding allows. */
    public static Certificate certify(Enclosable f, Enclosable g, Box box) {
        return STANDARD.certify(f, g, box);
    }

    /** Proves such bounds on sup |f − g| / tolerance.at(f), which is at most 1 if g meets the tolerance. */
    public static Certificate certify(Enclosable f, Enclosable g, Box box, Tolerance tolerance) {
        return STANDARD.certify(f, g, box, tolerance);
    }

    /** Decides whether |f − g| ≤ tolerance.at(f) everywhere in the box. */
    public static Verdict check(Enclosable f, Enclosable g, Box box, Tolerance tolerance) {
        return STANDARD.check(f, g, box, tolerance);
    }

    /** Decides whether |f − g| + slack ≤ tolerance.at(f) everywhere. The slack leaves room for rounding error. */
    public static Verdict check(Enclosable f, Enclosable g, Box box, Tolerance tolerance, double slack) {
        return STANDARD.check(f, g, box, tolerance, slack);
    }

    /** The calls of {@link SupNorm} under one budget, which each call gets in full. Immutable. */
    public static final class Budgeted {
        private static final Tolerance UNIT = Tolerance.absolute(1);

        private final Budget budget;

        private Budgeted(Budget budget) {
            this.budget = budget;
        }

        /** See {@link SupNorm#estimate(RealFunction, Box)}. */
        public Estimate estimate(RealFunction f, Box box) {
            return estimate(f, new Zero(f.inputs()), box);
        }

        /** See {@link SupNorm#estimate(RealFunction, RealFunction, Box)}. */
        public Estimate estimate(RealFunction f, RealFunction g, Box box) {
            return estimate(f, g, box, UNIT);
        }

        /** See {@link SupNorm#estimate(RealFunction, RealFunction, Box, Tolerance)}. */
        public Estimate estimate(RealFunction f, RealFunction g, Box box, Tolerance tolerance) {
            Meter meter = Meter.start(budget);
            List<Peak> peaks = PeakSearch.thorough(distance(f, g, box, tolerance, 0), box, meter);
            return new Estimate(peaks, meter.stopReason(), meter.spent());
        }

        /** See {@link SupNorm#certify(Enclosable, Box)}. */
        public Certificate certify(Enclosable f, Box box) {
            return certify(f, new Zero(f.inputs()), box);
        }

        /** See {@link SupNorm#certify(Enclosable, Enclosable, Box)}. */
        public Certificate certify(Enclosable f, Enclosable g, Box box) {
            return certify(f, g, box, UNIT);
        }

        /** See {@link SupNorm#certify(Enclosable, Enclosable, Box, Tolerance)}. */
        public Certificate certify(Enclosable f, Enclosable g, Box box, Tolerance tolerance) {
            return prove(distance(f, g, box, tolerance, 0), box, Goal.TIGHT).ratio();
        }

        /** See {@link SupNorm#check(Enclosable, Enclosable, Box, Tolerance)}. */
        public Verdict check(Enclosable f, Enclosable g, Box box, Tolerance tolerance) {
            return check(f, g, box, tolerance, 0);
        }

        /** See {@link SupNorm#check(Enclosable, Enclosable, Box, Tolerance, double)}. */
        public Verdict check(Enclosable f, Enclosable g, Box box, Tolerance tolerance, double slack) {
            return prove(distance(f, g, box, tolerance, Require.nonNegative("slack", slack)), box, Goal.AT_MOST_ONE);
        }

        private Verdict prove(Distance<Enclosable> distance, Box box, Goal goal) {
            Meter meter = Meter.start(budget);
            List<Peak> peaks = PeakSearch.quick(distance, box, meter);
            Bounds bounds = BranchAndBound.run(distance, box, peaks.get(0), goal, meter);
            Certificate ratio = new Certificate(bounds, distance.assumptions(), meter.spent());
            return new Verdict(ratio, bounds.worst().before(peaks));
        }

        private static <F extends RealFunction> Distance<F> distance(
                F f, F g, Box box, Tolerance tolerance, double slack) {
            Require.that(
                    f.inputs() == g.inputs(),
                    "the two functions must have the same number of inputs, but had %s and %s",
                    f.inputs(),
                    g.inputs());
            Require.sides(box.dimension(), f.inputs());
            return new Distance<>(f, g, tolerance.absolutePart(), tolerance.relativePart(), slack);
        }
    }
}
