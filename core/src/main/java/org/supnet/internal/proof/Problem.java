package org.supnet.internal.proof;

import org.supnet.function.Box;
import org.supnet.function.Enclosable;
import org.supnet.internal.work.Meter;

/** What stays the same throughout a proof. */
record Problem(Distance<Enclosable> distance, Box box, Goal goal, Terms terms, Meter meter) {
    /**
     * Returns the gap between the bounds at which to stop, in units of the rounding error at a point. Each bound is off
     * by one unit, so a little over two can be reached; but in several inputs the last few cost very many cells.
     */
    double floor() {
        return box.dimension() > 1 && goal == Goal.TIGHT ? 12 : 3.5;
    }

    /** Returns the terms of a model at a single point. */
    Terms pointTerms() {
        return Terms.of(box.dimension(), 1);
    }
}
