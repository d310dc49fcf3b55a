package org.supnet.internal.proof;

import java.util.PriorityQueue;
import org.supnet.budget.StopReason;
import org.supnet.function.Box;
import org.supnet.function.Enclosable;
import org.supnet.internal.work.Meter;
import org.supnet.interval.Interval;

/** Halves the box with the highest bound until the goal is reached. */
public final class BranchAndBound {
    private record Region(Box box, double upper) {}

    private BranchAndBound() {}

    /** Proves bounds on the distance, starting from a point with a true lower bound. */
    public static Bounds run(Distance<Enclosable> distance, Box box, Peak start, Goal goal, Meter meter) {
        PriorityQueue<Region> queue = new PriorityQueue<>((a, b) -> Double.compare(b.upper, a.upper));
        queue.add(bound(distance, box));
        Peak worst = start;
        while (queue.element().upper > goal.ceiling(worst.height())) {
            if (meter.exhausted() || queue.size() > 20_000) {
                StopReason reason = meter.exhausted() ? meter.stopReason() : StopReason.NO_PROGRESS;
                return new Bounds(worst, queue.element().upper, false, reason);
            }
            Box parent = queue.remove().box;
            worst = worst.max(distance.confirm(parent.center()));
            int axis = 0;
            for (int i = 1; i < box.dimension(); i++) {
                axis = parent.width(i) > parent.width(axis) ? i : axis;
            }
            double[] lows = parent.lows();
            double[] highs = parent.highs();
            lows[axis] = parent.along(axis, 0.5);
            highs[axis] = lows[axis];
            queue.add(bound(distance, Box.of(parent.lows(), highs)));
            queue.add(bound(distance, Box.of(lows, parent.highs())));
            meter.spend(10_000);
        }
        double upper = queue.element().upper;
        return new Bounds(worst, upper, upper <= Goal.TIGHT.ceiling(worst.height()), StopReason.COMPLETED);
    }

    private static Region bound(Distance<Enclosable> distance, Box box) {
        Interval f = distance.f().enclose(box);
        Interval difference = f.subtract(distance.g().enclose(box));
        return new Region(
                box, difference.isDefined() ? distance.ratio(difference, f).upper() : Double.POSITIVE_INFINITY);
    }
}
