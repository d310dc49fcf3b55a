package org.supnet.internal.proof;

/** When a proof has done enough. */
public enum Goal {
    /** The bounds are within 0.1% of each other. */
    TIGHT,
    /** Both bounds are on the same side of 1. */
    AT_MOST_ONE;

    /** A little under 0.1%, so that the bounds are still that close when they are printed rounded outward. */
    private static final double GAP = 9e-4;

    /** Returns the upper bound that is good enough, given a lower bound. It never falls as the lower bound rises. */
    double ceiling(double lower) {
        if (this == TIGHT) {
            return lower * (1 + GAP);
        }
        return isRefuted(lower) ? Double.POSITIVE_INFINITY : 1;
    }

    /** Returns an error in the distance that will hardly matter, given a lower bound. */
    double negligible(double lower) {
        double room = this == TIGHT ? GAP : Math.min(GAP, 1 - lower);
        return lower * Math.max(1e-7, room / 32);
    }

    /** Returns whether this lower bound settles the question, whatever the upper bound is. */
    boolean isRefuted(double lower) {
        return this == AT_MOST_ONE && lower > 1;
    }

    boolean isReached(double lower, double upper, boolean tight) {
        return this == TIGHT ? tight : upper <= 1 || isRefuted(lower);
    }
}
