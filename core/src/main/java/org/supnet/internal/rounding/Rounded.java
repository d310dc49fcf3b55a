package org.supnet.internal.rounding;

import static org.supnet.internal.floating.Directed.addUp;

import org.supnet.interval.Interval;

/**
 * A quantity that is computed in floating point, over a set of inputs.
 *
 * @param range holds its exact values and its computed ones. An infinite end allows an overflow, and a range that is
 *     not defined allows NaN.
 * @param error bounds |computed − exact| at each input
 */
public record Rounded(Interval range, double error) {
    /** A quantity of which nothing is known. */
    public static final Rounded UNKNOWN = new Rounded(Interval.ENTIRE.undefined(), Double.POSITIVE_INFINITY);

    /** Two members of the range are at most its width apart, whatever else is known. */
    public Rounded {
        if (range.isDefined()) {
            double width = addUp(range.upper(), -range.lower());
            error = error <= width ? error : width;
        } else {
            range = Interval.ENTIRE.undefined();
            error = Double.POSITIVE_INFINITY;
        }
    }

    /** Returns a number that is held without error. */
    public static Rounded exactly(double x) {
        return new Rounded(Interval.of(x), 0);
    }

    /** Returns this quantity after it is disturbed by at most so much. */
    public Rounded disturbed(double by) {
        return by == 0 ? this : new Rounded(range.add(Interval.of(-by, by)), addUp(error, by));
    }

    /** Returns a quantity that is this one at some inputs and the other at the rest. */
    public Rounded or(Rounded other) {
        return new Rounded(range.hull(other.range), Math.max(error, other.error));
    }

    boolean is(double x) {
        return range.lower() == x && range.upper() == x;
    }
}
