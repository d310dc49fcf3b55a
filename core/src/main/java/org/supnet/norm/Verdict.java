package org.supnet.norm;

import java.util.List;
import org.supnet.internal.proof.Peak;

/**
 * Whether |f − g| + slack stays within a tolerance at every point of a box: proven, refuted, or neither. It is neither
 * when the budget ends first, or when the two sides differ by less than rounding error. Immutable.
 */
public final class Verdict {
    private final Certificate ratio;
    private final List<Peak> peaks;

    Verdict(Certificate ratio, List<Peak> peaks) {
        this.ratio = ratio;
        this.peaks = peaks;
    }

    /** Returns whether the tolerance is proven to hold everywhere in the box. */
    public boolean isProven() {
        return ratio.upper() <= 1;
    }

    /** Returns whether the tolerance is proven to fail, at the first of the {@link #worstPoints}. */
    public boolean isRefuted() {
        return ratio.lower() > 1;
    }

    /** Returns the bounds on the supremum of (|f − g| + slack) / tolerance, which are only as tight as was needed. */
    public Certificate ratio() {
        return ratio;
    }

    /** Returns the highest local maxima of that ratio that were found, worst first. */
    public List<double[]> worstPoints() {
        return peaks.stream().map(Peak::point).toList();
    }

    @Override
    public String toString() {
        return (isProven() ? "proven" : isRefuted() ? "refuted" : "undecided") + ": error / tolerance is " + ratio;
    }
}
