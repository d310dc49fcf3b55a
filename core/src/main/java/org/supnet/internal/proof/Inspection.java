package org.supnet.internal.proof;

import java.util.Arrays;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.supnet.internal.elementary.Elementary;
import org.supnet.internal.taylor.Cell;
import org.supnet.internal.taylor.TaylorModel;
import org.supnet.interval.Interval;

/**
 * Bounds the distance on one region, by the cheapest means that is good enough: the range of its Taylor model, then
 * subdivision of the model's polynomial. It also looks for a worse point, and says how to split the region.
 */
final class Inspection {

    private final Problem problem;
    private final Distance<?> distance;
    private final double level;
    private final Finding finding;
    private Region region;
    private Peak worst;
    private boolean complete = true;

    /**
     * Inspects a region.
     *
     * @param prior what is known of it already
     * @param worst the worst point so far
     * @param level an upper bound that is good enough
     */
    Inspection(Problem problem, Finding prior, Peak worst, double level) {
        this.problem = problem;
        this.distance = problem.distance();
        this.region = prior.region();
        this.worst = worst;
        this.level = level;
        this.finding = inspectUnlessCancelled(prior);
    }

    Finding finding() {
        return finding;
    }

    Peak worst() {
        return worst;
    }

    /** Returns false if the call was cancelled first, so that the finding is the prior one. */
    boolean isComplete() {
        return complete;
    }

    private Finding inspectUnlessCancelled(Finding prior) {
        try {
            Cancelled.poll(problem.meter(), 0);
            return inspect(prior);
        } catch (Cancelled e) {
            complete = false;
            return prior;
        }
    }

    private Finding inspect(Finding prior) {
        region = region.narrowed();
        spend(problem.terms());
        Cell cell = region.cell(problem.terms().order);
        TaylorModel f = region.f().model(cell);
        TaylorModel g = region.g().model(cell);
        TaylorModel difference = f.subtract(g);
        if (!difference.range().isDefined()) {
            return undefined(prior);
        }
        double upper = Math.min(
                prior.upper(), distance.ratio(difference.range(), f.range()).upper());
        if (upper <= level) {
            return new Finding(region, upper, true, Finding.NONE, 0);
        }
        List<Side> sides = distance.isForeign() ? List.of() : sides(difference, f);
        upper = Math.min(upper, sides.isEmpty() ? bisect(f, g) : subdivide(sides, 0));
        if (upper <= level()) {
            return new Finding(region, upper, true, Finding.NONE, 0);
        }
        double noise = region.hasPoints() ? probe(region.along(irregular())) : 0;
        if (!sides.isEmpty() && floor(noise) > level() && upper > floor(noise)) {
            upper = Math.min(upper, subdivide(sides, noise));
        }
        return new Finding(region, upper, true, axis(sides, noise), isAtFloor(upper, noise) ? noise : 0);
    }

    /** Returns whether the rounding error at a point, or an overflow there, is what keeps the bound above the level. */
    private boolean isAtFloor(double upper, double noise) {
        // Where a jump falls between doubles the error at a point is the whole jump. That is not rounding.
        if (upper <= level() || (region.isTiny() && !region.box().equals(problem.box()))) {
            return false;
        }
        return Double.isInfinite(noise) ? Double.isInfinite(upper) : upper <= floor(noise);
    }

    /** Handles a region on which the models fail. It may lie in one on which they did not. */
    private Finding undefined(Finding prior) {
        int axis = region.widest(problem.box());
        // What was folded on an open region may be false on its boundary, so only a point inside may be probed.
        if (!prior.defined()
                && (axis == Finding.NONE || (region.hasPoints() && Double.isNaN(probe(region.roundPoint()))))) {
            throw Undefined.near(distance, region.roundPoint());
        }
        return new Finding(region, prior.upper(), prior.defined(), axis, 0);
    }

    /** Returns models of the distance where f is above g and where it is below. The distance is the larger. */
    private List<Side> sides(TaylorModel difference, TaylorModel f) {
        UnaryOperator<TaylorModel> weigh = distance.isPlain() ? error -> error : weigher(f);
        return Stream.of(difference, difference.negate())
                .map(error -> new Side(weigh.apply(error), problem.terms()))
                .toList();
    }

    /** Returns the map from the model of an error to that of (error + slack) / tolerance. */
    private UnaryOperator<TaylorModel> weigher(TaylorModel f) {
        Cell cell = f.cell();
        TaylorModel slack = cell.constant(Interval.of(distance.slack()));
        TaylorModel allowed = cell.constant(Interval.of(distance.absolute()));
        if (distance.relative() > 0) {
            allowed = allowed.add(f.compose(Elementary.ABS).scale(distance.relative()));
        }
        TaylorModel weight = cell.constant(Interval.ONE).divide(allowed);
        problem.meter()
                .spend(
                        distance.relative() > 0
                                ? problem.terms().curveWork()
                                : problem.terms().sumWork());
        return error -> error.add(slack).multiply(weight);
    }

    private double bisect(TaylorModel f, TaylorModel g) {
        Bisection bisection = new Bisection(problem, region, f, g, level);
        bisection
                .obstacle()
                .filter(point -> region.hasPoints())
                .map(region::inside)
                .ifPresent(this::probe);
        return bisection.upper();
    }

    /** Tightens the bound of each side as far as is needed or pays, and returns the larger. */
    private double subdivide(List<Side> sides, double noise) {
        double upper = 0;
        for (Side side : sides) {
            if (side.upper() > level()) {
                side.subdivide(reached -> ceiling(Math.max(reached, worst.height()), noise), problem.meter())
                        .filter(subdivision -> subdivision.reached() > worst.height() && region.hasPoints())
                        .ifPresent(subdivision -> probe(region.along(subdivision.summit())));
            }
            upper = Math.max(upper, side.upper());
        }
        return upper;
    }

    /** Aims a little under the floor, since the point that gives the lower bound has its own rounding error. */
    private double ceiling(double lower, double noise) {
        return Math.max(Math.max(level, problem.goal().ceiling(lower)), lower + (problem.floor() - 0.5) * noise);
    }

    private double level() {
        return ceiling(worst.height(), 0);
    }

    private double floor(double noise) {
        return worst.height() + problem.floor() * noise;
    }

    /**
     * Encloses the distance at a point of the region, and keeps the point if it is the worst so far.
     *
     * @return the rounding error of the enclosure, or NaN if it fails
     */
    private double probe(double[] point) {
        spend(problem.pointTerms());
        Cell cell = Cell.of(point, point, 0);
        Interval f = region.f().model(cell).range();
        Interval g = region.g().model(cell).range();
        Interval difference = f.subtract(g);
        if (!difference.isDefined()) {
            return Double.NaN;
        }
        worst = worst.max(new Peak(point, distance.ratio(difference, f).lower()));
        // Points can be exact where models on a cell are not, so allow for one rounding of the values. If all is zero
        // and always has been, as for 2x - x - x, only the inputs have a size.
        double size = f.magnitude() + g.magnitude();
        if (size == 0 && worst.height() == 0) {
            size = Arrays.stream(point).map(Math::abs).sum();
        }
        return distance.weigh(Math.max(difference.radius(), 0x1p-53 * size), f);
    }

    /** A point at round numbers may be exact, or sit on a jump. One at these fractions is typical of its region. */
    private double[] irregular() {
        double[] fractions = new double[region.box().dimension()];
        Arrays.setAll(fractions, i -> 0.3 + 0.4 * ((i + 1) * Sampling.GOLDEN % 1));
        return fractions;
    }

    /** Chooses the input that is most to blame for the higher side, or the widest if the models cannot tell. */
    private int axis(List<Side> sides, double noise) {
        if (region.box().dimension() == 1 || sides.isEmpty()) {
            return region.widest(problem.box());
        }
        Side side = sides.get(sides.get(0).upper() >= sides.get(1).upper() ? 0 : 1);
        if (!side.isInformative(noise)) {
            return region.widest(problem.box());
        }
        // The blame is a guess. Leaning a little towards the wider inputs keeps a wrong one from repeating for ever.
        return region.best(i -> side.gain(i) * Math.sqrt(Math.sqrt(region.share(i, problem.box()))));
    }

    private void spend(Terms terms) {
        problem.meter()
                .spend(6 * terms.sumWork() + region.f().work(terms) + region.g().work(terms));
    }
}
