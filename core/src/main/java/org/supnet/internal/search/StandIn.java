package org.supnet.internal.search;

import java.util.Optional;
import org.supnet.budget.StopReason;
import org.supnet.network.ShallowNetwork;

/**
 * A smooth network that takes the place of a lambda whose values are noisy or few.
 *
 * @param ratio an estimate of its distance from the target, as a multiple of the tolerance
 */
record StandIn(ShallowNetwork network, double ratio, StopReason stopReason, Optional<String> obstacle) {
    private static final double SHARE = 0.1;

    /** The best of a small width needs a stand-in that is far closer than that many neurons come. */
    private static final int LEAST_WIDTH = 24;

    /** Fits the target to a small share of its tolerance. */
    static StandIn fitted(Job job, Survey survey) {
        Attempt fit =
                Fitting.run(job.inTanh(Math.max(job.mostWidth(), LEAST_WIDTH)).withShareOfTolerance(SHARE), survey);
        return new StandIn(fit.report().network(), SHARE * fit.report().ratio(), fit.stopReason(), fit.obstacle());
    }
}
