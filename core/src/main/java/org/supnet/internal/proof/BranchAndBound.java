package org.supnet.internal.proof;

import java.util.ArrayList;
import java.util.List;
import org.supnet.budget.StopReason;
import org.supnet.function.Box;
import org.supnet.function.Enclosable;
import org.supnet.internal.check.Require;
import org.supnet.internal.work.Meter;
import org.supnet.internal.work.Parallel;

/**
 * Splits a box until the distance is bounded well enough on every part.
 *
 * <p>Each point of the box is always in a region that is closed or on the frontier, so the largest of their upper
 * bounds is true whenever the search stops. Regions are inspected in rounds whose size depends on work alone, each
 * against the bounds at the start of its round, so the result is the same on any number of threads.
 */
public final class BranchAndBound {
    private static final long ROUND_WORK = 8_000_000;
    private static final int ROUND_SIZE = 128;
    private static final long MEMORY = 32 << 20;

    /** Less work than this is done sooner than another thread wakes. */
    private static final long PARALLEL_WORK = 400_000;

    private final Problem problem;
    private final Meter meter;
    private final Frontier frontier = new Frontier(MEMORY);
    private Peak worst;

    /** The highest upper bound of a closed region. No region needs to be bounded more tightly. */
    private double closed;

    /** The largest rounding error at a point for which a region was closed. */
    private double noise;

    private long workPerRegion = 1;

    private BranchAndBound(Problem problem, Peak start) {
        this.problem = problem;
        this.meter = problem.meter();
        this.worst = start;
    }

    /** Proves bounds on the distance, starting from a point whose height is a true lower bound. */
    public static Bounds run(Distance<Enclosable> distance, Box box, Peak start, Goal goal, Meter meter) {
        try {
            Cancelled.poll(meter, 0);
            double lower = start.height();
            double negligible = goal.negligible(lower) * distance.absolute();
            Restriction f = Restriction.of(distance.f(), box, negligible, meter);
            Restriction g = Restriction.of(distance.g(), box, negligible, meter);
            double accuracy = (Goal.TIGHT.ceiling(lower) - lower) / distance.size(start.point());
            Problem problem = new Problem(distance, box, goal, Orders.choose(box.dimension(), accuracy, f, g), meter);
            return new BranchAndBound(problem, start).run(Region.cover(box, f, g));
        } catch (Cancelled e) {
            return new Bounds(start, Double.POSITIVE_INFINITY, false, meter.stopReason());
        }
    }

    private Bounds run(List<Region> cover) {
        inspect(cover.stream().map(Finding::unknown).toList());
        while (frontier.hasNext() && !problem.goal().isRefuted(worst.height()) && !meter.exhausted()) {
            inspect(nextRound());
            frontier.regroup(worst.height());
            meter.report(() -> "proving: between " + worst.height() + " and " + upper());
        }
        return bounds();
    }

    /** Takes the most urgent regions from the frontier, and returns their parts. */
    private List<Finding> nextRound() {
        List<Finding> parts = new ArrayList<>();
        long size = Math.max(2, Math.min(ROUND_SIZE, ROUND_WORK / workPerRegion));
        while (parts.size() < size && frontier.hasNext()) {
            Finding finding = frontier.take();
            if (!close(finding)) {
                finding.region().split(finding.axis()).forEach(part -> parts.add(finding.on(part)));
                size = finding.defined() ? size : 0;
            }
        }
        return parts;
    }

    private void inspect(List<Finding> parts) {
        Inspection[] inspections = new Inspection[parts.size()];
        Peak start = worst;
        double level = level();
        long before = meter.spent();
        boolean parallel = !problem.distance().isForeign() && workPerRegion * parts.size() > PARALLEL_WORK;
        Parallel.forEach(
                parallel ? meter.threads() : 1,
                inspections.length,
                i -> inspections[i] = new Inspection(problem, parts.get(i), start, level));
        for (Inspection inspection : inspections) {
            worst = worst.max(inspection.worst());
            workPerRegion = Math.max(1, (meter.spent() - before) / inspections.length);
        }
        for (Inspection inspection : inspections) {
            if (!inspection.isComplete() || !close(inspection.finding())) {
                frontier.add(inspection.finding());
            }
        }
    }

    /** Closes a region whose bound is good enough or cannot be improved. Returns whether it did. */
    private boolean close(Finding finding) {
        boolean done = finding.defined()
                && (finding.upper() <= level() || finding.noise() > 0 || finding.axis() == Finding.NONE);
        if (done) {
            closed = Math.max(closed, finding.upper());
            noise = Math.max(noise, finding.noise());
        }
        return done;
    }

    private double level() {
        return Math.max(closed, problem.goal().ceiling(worst.height()));
    }

    private double upper() {
        return Math.max(closed, frontier.upper());
    }

    /** Bounds cross if an assumption is false. A sharp one may fail by the function's own rounding, but not by more. */
    private double reconcile(double lower, double upper) {
        List<String> assumptions = problem.distance().assumptions();
        if (assumptions.isEmpty()) {
            throw new IllegalStateException("a proof's bounds crossed: " + lower + " > " + upper);
        }
        Require.that(
                lower <= Goal.TIGHT.ceiling(upper),
                "it is not true that %s: the distance would be at most %s, but reaches %s",
                String.join(" and ", assumptions),
                upper,
                lower);
        return lower;
    }

    private Bounds bounds() {
        double lower = worst.height();
        double upper = lower <= upper() ? upper() : reconcile(lower, upper());
        boolean tight = upper < Double.POSITIVE_INFINITY
                && (upper <= Goal.TIGHT.ceiling(lower) || upper - lower <= 2 * problem.floor() * noise);
        if (problem.goal().isReached(lower, upper, tight)) {
            return new Bounds(worst, upper, tight, StopReason.COMPLETED);
        }
        return new Bounds(worst, upper, tight, frontier.hasNext() ? meter.stopReason() : StopReason.NO_PROGRESS);
    }
}
