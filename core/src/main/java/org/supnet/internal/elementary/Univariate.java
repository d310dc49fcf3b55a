package org.supnet.internal.elementary;

import org.supnet.interval.Interval;

/** A function of one variable that can be bounded by an interval, and more closely by a polynomial. */
public interface Univariate {
    /** Encloses the function's values on x. */
    Interval enclose(Interval x);

    /** Returns a polynomial of at most this degree, which is at least 1, with a proven distance from the function. */
    Expansion expand(Argument x, int order);
}
