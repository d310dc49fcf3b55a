package org.supnet.internal.elementary;

import org.supnet.interval.Interval;

/**
 * Where a function is to be expanded: at the points x = center + radius × s of a range, all of which have |s| ≤ 1.
 *
 * @param center a finite number, in the range or near it
 * @param radius a finite number that is not negative
 * @param range the points
 * @param open whether the ends of the range are left out
 */
public record Argument(double center, double radius, Interval range, boolean open) {
    boolean straddlesZero() {
        return range.lower() < 0 && range.upper() > 0;
    }

    /** Returns an interval with the same signs as the points, so without a zero that is only an end left out. */
    Interval awayFromZero() {
        boolean endsAtZero = open && (range.lower() == 0) != (range.upper() == 0);
        return endsAtZero ? Interval.of(range.lower() + range.upper() > 0 ? 1 : -1) : range;
    }
}
