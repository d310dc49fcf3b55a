package org.supnet.norm;

import java.util.Arrays;
import java.util.List;
import org.supnet.budget.StopReason;
import org.supnet.internal.proof.Peak;

/**
 * The largest distance that sampling and local refinement found. The true supremum may be larger by any amount.
 *
 * <p>For functions that can be enclosed the value is the lower end of an enclosure, so it is never above the truth.
 * For a lambda that holds up to the lambda's own rounding. Immutable.
 */
public final class Estimate {
    private final List<Peak> peaks;
    private final StopReason stopReason;
    private final long work;

    Estimate(List<Peak> peaks, StopReason stopReason, long work) {
        this.peaks = peaks;
        this.stopReason = stopReason;
        this.work = work;
    }

    /** Returns the distance at {@link #worstPoint}. */
    public double value() {
        return peaks.get(0).height();
    }

    /** Returns the point of the box with the largest distance found. */
    public double[] worstPoint() {
        return peaks.get(0).point();
    }

    /** Returns the highest local maxima of the distance that were found, starting with {@link #worstPoint}. */
    public List<double[]> worstPoints() {
        return peaks.stream().map(Peak::point).toList();
    }

    /** Returns {@code COMPLETED}, or the limit that cut the sampling short. */
    public StopReason stopReason() {
        return stopReason;
    }

    /** Returns the work spent, in the units of a budget. */
    public long work() {
        return work;
    }

    @Override
    public String toString() {
        return "about " + value() + " (sampled), at " + Arrays.toString(worstPoint());
    }
}
