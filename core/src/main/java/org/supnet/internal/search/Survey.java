package org.supnet.internal.search;

import java.util.SplittableRandom;
import org.supnet.budget.Budget;
import org.supnet.internal.check.Require;
import org.supnet.internal.work.Meter;

/** What the stages of one call share: its budget, its random numbers, and all that is learned of its target. */
final class Survey {
    final Meter meter;
    final SplittableRandom random;
    final Axes axes;
    final Oracle oracle;
    final Reserve reserve;

    Survey(Job job, Budget budget) {
        this.meter = Meter.start(budget);
        this.random = new SplittableRandom(job.seed());
        this.axes = new Axes(job.box());
        this.oracle = new Oracle(job, meter);
        Require.that(
                oracle.callsLeft() > 0 || !oracle.held().isEmpty(),
                "a limit of 0 calls needs samples inside the box %s, but there were none",
                job.box());
        this.reserve = new Reserve(job, oracle, axes, random.split());
    }

    /** Returns the calls that fitting may still make. The reserve's are not among them. */
    int callsLeft() {
        return Math.max(0, oracle.callsLeft() - reserve.calls());
    }
}
