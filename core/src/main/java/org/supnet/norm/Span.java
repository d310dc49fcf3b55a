package org.supnet.norm;

import org.supnet.function.Enclosable;
import org.supnet.interval.Interval;

/** The linear combinations of finitely many functions. */
interface Span<T extends Enclosable> {
    int size();

    /** Returns each function's value at a point. */
    double[] values(double[] point);

    /** Encloses the exact values at a point of functions whose span includes this one on the box. */
    Interval[] enclose(double[] point);

    /** Returns a member of the span: the combination with these coefficients, up to their rounding. */
    T combine(double[] coefficients);
}
