package org.supnet.interval;

import org.supnet.internal.floating.PointFunction;

/** The range of a function over an interval, from its values at the ends and what is known of its shape. */
final class Ranges {
    private Ranges() {}

    static Interval increasing(PointFunction f, Interval x) {
        return between(f, x, x.lower(), x.upper());
    }

    /**
     * The range of an increasing function whose exact value at the anchor is known. Rounding is not allowed to cross that
     * value, so that exp(x) − 1 is never negative for x ≥ 0.
     */
    static Interval increasing(PointFunction f, Interval x, double anchor, double valueAtAnchor) {
        Interval range = increasing(f, x);
        return x.with(
                x.lower() >= anchor ? Math.max(range.lower(), valueAtAnchor) : range.lower(),
                x.upper() <= anchor ? Math.min(range.upper(), valueAtAnchor) : range.upper());
    }

    static Interval decreasing(PointFunction f, Interval x) {
        return between(f, x, x.upper(), x.lower());
    }

    private static Interval between(PointFunction f, Interval x, double lowestAt, double highestAt) {
        double lowest = f.value(lowestAt);
        double highest = x.isPoint() ? lowest : f.value(highestAt);
        return x.with(f.below(lowestAt, lowest), f.above(highestAt, highest));
    }

    /**
     * The range of sin or cos. Extremes are π apart, so an interval no wider than Math.PI, which is below π, holds one
     * only if the slope changes sign. A value within 1 ulp has the right sign, so no argument reduction is needed here.
     */
    static Interval wave(PointFunction f, Interval x) {
        if (x.isPoint() || x.isEmpty()) {
            return increasing(f, x);
        }
        if (x.width() > Math.PI) {
            double middle = x.midpoint();
            boolean halvesHelp = x.width() < 2 * Math.PI && x.lower() < middle && middle < x.upper();
            return halvesHelp
                    ? wave(f, x.with(x.lower(), middle)).hull(wave(f, x.with(middle, x.upper())))
                    : x.with(-1, 1);
        }
        double first = f.value(x.lower());
        double last = f.value(x.upper());
        double turn = Math.signum(slope(f, x.upper())) - Math.signum(slope(f, x.lower()));
        return x.with(
                turn == 2 ? -1 : Math.min(f.below(x.lower(), first), f.below(x.upper(), last)),
                turn == -2 ? 1 : Math.max(f.above(x.lower(), first), f.above(x.upper(), last)));
    }

    private static double slope(PointFunction f, double x) {
        return f == PointFunction.SIN ? Math.cos(x) : -Math.sin(x);
    }

    /** The poles of tan are the zeros of cos, which are π apart and never doubles. */
    static Interval tan(Interval x) {
        boolean pole = x.width() > Math.PI || Math.cos(x.lower()) * Math.cos(x.upper()) < 0;
        return pole ? Interval.ENTIRE.undefined() : increasing(PointFunction.TAN, x);
    }
}
