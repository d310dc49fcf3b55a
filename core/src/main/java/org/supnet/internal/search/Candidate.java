package org.supnet.internal.search;

import java.util.List;
import org.supnet.internal.fit.VariableProjection;
import org.supnet.network.ShallowNetwork;

/**
 * A fit as the user would get it. Errors are in units of the error allowed.
 *
 * @param network the fit in the user's units and precision
 * @param error the largest error at any sample known when this was made
 * @param rounding the bound on the rounding error of evaluating the network
 * @param blur that bound, plus how far rounding the weights moved the network
 */
record Candidate(VariableProjection fit, ShallowNetwork network, double error, double rounding, double blur) {
    int width() {
        return fit.width();
    }

    /** Returns the error with rounding included, and infinity for NaN. */
    double total() {
        return Double.isNaN(error + rounding) ? Double.POSITIVE_INFINITY : error + rounding;
    }

    Candidate better(Candidate other) {
        return other.total() < total() ? other : this;
    }

    /** The signed errors of one network. */
    interface Errors {
        double[] at(List<Sample> samples);
    }
}
