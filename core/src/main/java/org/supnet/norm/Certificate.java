package org.supnet.norm;

import java.util.Arrays;
import java.util.List;
import org.supnet.budget.StopReason;
import org.supnet.internal.proof.Bounds;

/**
 * A proof that {@code lower() ≤ sup |f − g| ≤ upper()} over a whole box, in exact real arithmetic.
 *
 * <p>A formula's decimals and constants are exact; the box's ends and a network's weights are the doubles given. The
 * bounds are true however the proof ended. They rest on IEEE 754, on the error bounds that {@link Math} specifies, and
 * on the {@link #assumptions}. They do not include the rounding of an evaluation in doubles. Immutable.
 */
public final class Certificate {
    private final Bounds bounds;
    private final List<String> assumptions;
    private final long work;

    Certificate(Bounds bounds, List<String> assumptions, long work) {
        this.bounds = bounds;
        this.assumptions = assumptions;
        this.work = work;
    }

    /** Returns a distance that is reached or passed at {@link #worstPoint}. */
    public double lower() {
        return bounds.worst().height();
    }

    /**
     * Returns a distance that no point of the box passes. It is infinite if the functions overflow, or if the budget
     * ended before they were shown to be defined and bounded.
     */
    public double upper() {
        return bounds.upper();
    }

    /** Returns the point of the box with the largest distance found. */
    public double[] worstPoint() {
        return bounds.worst().point();
    }

    /**
     * Returns whether the bounds are within 0.1% of each other or, where double precision cannot give that, within a
     * few times the rounding error of an enclosure at one point.
     */
    public boolean isTight() {
        return bounds.tight();
    }

    /**
     * Returns {@code COMPLETED}, the limit of the budget that ended the proof, or {@code NO_PROGRESS} if overflow or a
     * jump between two doubles keeps the bounds apart.
     */
    public StopReason stopReason() {
        return bounds.stopReason();
    }

    /** Returns the work spent, in the units of a budget. */
    public long work() {
        return work;
    }

    /** Returns what the caller vouched for, such as a Lipschitz constant. Formulas and networks need nothing. */
    public List<String> assumptions() {
        return assumptions;
    }

    @Override
    public String toString() {
        return "between " + lower() + " and " + upper() + " (proven"
                + (assumptions.isEmpty() ? "" : " if " + String.join(" and ", assumptions))
                + (stopReason() == StopReason.COMPLETED
                        ? ""
                        : "; not tight, as " + stopReason().description())
                + "), worst at " + Arrays.toString(worstPoint());
    }
}
