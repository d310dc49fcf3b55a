package org.supnet.internal.rounding;

import static org.supnet.internal.floating.Directed.addUp;
import static org.supnet.internal.floating.Directed.divideUp;
import static org.supnet.internal.floating.Directed.multiplyUp;

import java.util.List;
import org.supnet.interval.Interval;

/** The IEEE 754 operations of a format, rounding to nearest, on quantities that carry their errors. */
public enum Arithmetic {
    BINARY64,
    BINARY32;

    /** Returns the spacing of this format's numbers at a magnitude. It is no wider at any smaller magnitude. */
    public double ulp(double magnitude) {
        // Converting to float may round up to the next power of two, which only widens the spacing.
        return this == BINARY64 ? Math.ulp(magnitude) : Math.ulp((float) magnitude);
    }

    /** Returns the number of this format that is nearest to x. */
    public double nearest(double x) {
        return this == BINARY64 ? x : (float) x;
    }

    /** Returns a double in the range, converted to this format. */
    public Rounded input(Interval range) {
        boolean exact = this == BINARY64 || (range.isPoint() && nearest(range.lower()) == range.lower());
        return exact ? new Rounded(range, 0) : round(range, 0);
    }

    /** Returns a real constant, given its tightest enclosure, as a number of this format on either side of it. */
    public Rounded constant(Interval enclosure) {
        return new Rounded(outward(enclosure), Double.POSITIVE_INFINITY);
    }

    public Rounded add(Rounded a, Rounded b) {
        if (a.is(0) || b.is(0)) {
            return a.is(0) ? b : a;
        }
        if (!a.range().isBounded() && !b.range().isBounded()) {
            return Rounded.UNKNOWN; // ∞ − ∞
        }
        return round(a.range().add(b.range()), addUp(a.error(), b.error()));
    }

    public Rounded negate(Rounded a) {
        return new Rounded(a.range().negate(), a.error());
    }

    public Rounded multiply(Rounded a, Rounded b) {
        if (mayBeZeroTimesInfinity(a, b) || mayBeZeroTimesInfinity(b, a)) {
            return Rounded.UNKNOWN;
        }
        Interval range = a.range().multiply(b.range());
        // With primes for computed values, a'b' − ab = a'(b' − b) + b(a' − a).
        double carried = addUp(
                multiplyUp(a.range().magnitude(), b.error()),
                multiplyUp(b.range().magnitude(), a.error()));
        boolean exact = a.is(1) || a.is(-1) || b.is(1) || b.is(-1);
        return exact ? new Rounded(range, carried) : round(range, carried);
    }

    public Rounded divide(Rounded a, Rounded b) {
        if (b.range().contains(0) || (!a.range().isBounded() && !b.range().isBounded())) {
            return Rounded.UNKNOWN;
        }
        Interval range = a.range().divide(b.range());
        // a'/b' − a/b = ((a' − a) − (a/b)(b' − b))/b'.
        double numerator = addUp(a.error(), multiplyUp(range.magnitude(), b.error()));
        return round(range, divideUp(numerator, b.range().mignitude()));
    }

    /** Returns a sum whose terms are added in any order and grouping. */
    public Rounded sumInAnyOrder(List<Rounded> terms) {
        Interval total = Interval.ZERO;
        Interval partial = Interval.ZERO; // holds the sum of every subset of the terms
        double carried = 0;
        int additions = -1;
        for (Rounded term : terms) {
            total = total.add(term.range());
            partial = partial.add(term.range().hull(Interval.ZERO));
            carried = addUp(carried, term.error());
            additions += term.is(0) ? 0 : 1;
        }
        // Each addition rounds the sum of a subset, moved by the additions before it.
        double lost = 0;
        for (int i = 0; i < additions; i++) {
            lost = addUp(lost, halfUlp(addUp(partial.magnitude(), lost)));
        }
        return Double.isFinite(lost) ? new Rounded(total, carried).disturbed(lost) : Rounded.UNKNOWN;
    }

    /** Rounds a result that lies in the range. Rounding is monotonic, so it passes no number of the format. */
    Rounded round(Interval range, double carried) {
        return new Rounded(outward(range), addUp(carried, halfUlp(range.magnitude())));
    }

    private double halfUlp(double magnitude) {
        return multiplyUp(0.5, ulp(magnitude));
    }

    /** Widens a range to ends of this format; past its largest number that is an infinity. */
    Interval outward(Interval range) {
        if (this == BINARY64 || !range.isDefined()) {
            return range;
        }
        return Interval.of(-floatAbove(-range.lower()), floatAbove(range.upper()));
    }

    private static double floatAbove(double x) {
        float nearest = (float) x;
        return nearest < x ? Math.nextUp(nearest) : nearest;
    }

    private static boolean mayBeZeroTimesInfinity(Rounded a, Rounded b) {
        return a.range().contains(0) && !b.range().isBounded();
    }
}
