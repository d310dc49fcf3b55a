package org.supnet.construct;

import java.util.ArrayList;
import java.util.List;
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
 * @param certificate the bounds, if the target is enclosable
 * @param thorough whether the proof became tight or the sampling finished
 * @param worstPoints where the largest errors are
 */
record Audit(double seen, @Nullable Certificate certificate, boolean thorough, List<double[]> worstPoints) {
    static final Tolerance UNIT = Tolerance.absolute(1);

    /** Measures the error. An error over the limit is also sampled, to find more of the places where it is large. */
    static Audit of(RealFunction f, Network network, Box box, Tolerance unit, double limit, Meter meter) {
        List<double[]> worstPoints = new ArrayList<>();
        Certificate certificate = null;
        double seen = 0;
        if (f instanceof Enclosable target) {
            // The rest is kept for sampling, in case the proof does not finish.
            certificate = SupNorm.with(meter.allow(meter.remaining() / 10 * 9)).certify(target, network, box, unit);
            meter.spend(certificate.work());
            seen = certificate.lower();
            worstPoints.add(certificate.worstPoint());
            if (certificate.isTight() && seen <= limit) {
                return new Audit(seen, certificate, true, worstPoints);
            }
        }
        Estimate estimate = SupNorm.with(meter.allow(meter.remaining())).estimate(f, network, box, unit);
        meter.spend(estimate.work());
        worstPoints.addAll(estimate.worstPoints());
        boolean thorough = estimate.stopReason() == StopReason.COMPLETED;
        return new Audit(Math.max(seen, estimate.value()), certificate, thorough, worstPoints);
    }

    static Audit absolute(RealFunction f, Network network, Box box, Meter meter) {
        return of(f, network, box, UNIT, Double.POSITIVE_INFINITY, meter);
    }

    /** Measures the error itself if the tolerance is absolute, and otherwise its ratio to the tolerance. */
    static Audit against(RealFunction f, Network network, Box box, Tolerance tolerance, Meter meter) {
        return of(f, network, box, tolerance.isAbsolute() ? UNIT : tolerance, limit(tolerance), meter);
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
        return proves(limit) || (!isTight() && thorough && seen <= limit);
    }
}
