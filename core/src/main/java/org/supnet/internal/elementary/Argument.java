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

    /** Returns whether 0 is an end that is left out. */
    boolean stopsShortOfZero() {
        return open && (range.lower() == 0) != (range.upper() == 0);
    }

    /** Returns an interval with the same signs as the points. */
    Interval signs() {
        return stopsShortOfZero() ? Interval.of(range.upper() > 0 ? 1 : -1) : range;
    }
}
