package org.supnet.internal.search;

/**
 * What counts as success, in units of the error allowed, and what that asks of a least-squares fit.
 *
 * @param most the largest sampled error, rounding included; 0 asks for the best possible
 */
record Goal(double most, boolean oneInput) {
    boolean isMetBy(Candidate candidate) {
        return candidate.total() <= most;
    }

    /** Returns a root mean square error at which success is all but certain. */
    double ample() {
        return most * (oneInput ? 0.4 : 0.17);
    }

    /** Returns a root mean square error from which the minimax finish may still succeed. */
    double withinReach() {
        return most * (oneInput ? 0.8 : 0.4);
    }

    Goal times(double factor) {
        return new Goal(factor * most, oneInput);
    }
}
