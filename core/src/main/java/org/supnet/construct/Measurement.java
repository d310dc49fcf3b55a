package org.supnet.construct;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.supnet.budget.StopReason;
import org.supnet.function.Box;
import org.supnet.function.Enclosable;
import org.supnet.function.RealFunction;
import org.supnet.internal.work.Meter;
import org.supnet.network.Network;
import org.supnet.norm.Certificate;
import org.supnet.norm.Estimate;
import org.supnet.norm.SupNorm;
import org.supnet.norm.Tolerance;

/**
 * A network's error, in units of a tolerance: proven where the target and the budget allow, and sampled otherwise.
 *
 * @param seen the largest error found at a point
 * @param certificate the bounds, if a proof was tried
 * @param thorough whether the box was sampled in full
 * @param worstPoints where the largest errors are
 */
record Measurement(double seen, @Nullable Certificate certificate, boolean thorough, List<double[]> worstPoints) {
    private static final Tolerance UNIT = Tolerance.absolute(1);
    private static final Measurement NOTHING = new Measurement(0, null, false, List.of());

    /** Measures the error itself. Sampling is the fallback for a proof that is impossible or does not finish. */
    static Measurement absolute(RealFunction f, Network network, Box box, Meter meter) {
        Measurement audit = NOTHING.proven(f, network, box, UNIT, meter);
        return audit.isTight() || (audit.certificate != null && meter.cancelled())
                ? audit
                : audit.sampled(f, network, box, UNIT, meter);
    }

    /**
     * Measures the error itself if the tolerance is absolute, and otherwise its ratio to the tolerance. Sampling comes
     * first, since it finds most misses for less than a proof, and at more places.
     */
    static Measurement against(RealFunction f, Network network, Box box, Tolerance tolerance, Meter meter) {
        Tolerance unit = tolerance.isAbsolute() ? UNIT : tolerance;
        Measurement audit = NOTHING.sampled(f, network, box, unit, meter);
        return audit.seen > limit(tolerance) || meter.exhausted() ? audit : audit.proven(f, network, box, unit, meter);
    }

    private Measurement sampled(RealFunction f, Network network, Box box, Tolerance unit, Meter meter) {
        Estimate estimate = SupNorm.with(meter.share(1)).estimate(f, network, box, unit);
        meter.spend(estimate.work());
        boolean finished = estimate.stopReason() == StopReason.COMPLETED;
        return new Measurement(Math.max(seen, estimate.value()), certificate, finished, and(estimate.worstPoints()));
    }

    private Measurement proven(RealFunction f, Network network, Box box, Tolerance unit, Meter meter) {
        if (!(f instanceof Enclosable target)) {
            return this;
        }
        // A tenth of the budget is kept for what follows a proof that does not finish.
        Certificate bounds = SupNorm.with(meter.share(0.9)).certify(target, network, box, unit);
        meter.spend(bounds.work());
        return new Measurement(Math.max(seen, bounds.lower()), bounds, thorough, and(List.of(bounds.worstPoint())));
    }

    private List<double[]> and(List<double[]> morePoints) {
        return Stream.concat(worstPoints.stream(), morePoints.stream()).toList();
    }

    /** Returns the most that an audit {@link #against} this tolerance may find. */
    static double limit(Tolerance tolerance) {
        return tolerance.isAbsolute() ? tolerance.absolutePart() : 1;
    }

    boolean isTight() {
        return certificate != null && certificate.isTight();
    }

    boolean proves(double limit) {
        return certificate != null && certificate.upper() <= limit;
    }

    /** Returns whether the limit is proven or, where no proof could be finished, holds at every sample. */
    boolean passes(double limit) {
        return proves(limit) || (!isTight() && !isStuck() && thorough && seen <= limit);
    }

    /** Returns whether a proof ended with its bounds apart, as it does where a jump falls between two doubles. */
    boolean isStuck() {
        return certificate != null
                && certificate.stopReason() == StopReason.NO_PROGRESS
                && Double.isFinite(certificate.upper());
    }
}
