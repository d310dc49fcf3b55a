package org.supnet.internal.search;

import java.util.List;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;
import org.supnet.network.ShallowNetwork;
import org.supnet.norm.Certificate;
import org.supnet.norm.Estimate;

/**
 * What the audit of one network found.
 *
 * @param estimate the largest absolute error found
 * @param certificate bounds on the absolute error, if a proof ended with finite ones
 * @param heldOutError the largest absolute error at points that the network was not fitted to
 * @param ratio the largest (error + rounding) / tolerance that is known to occur or that a finished proof leaves open;
 *     0 without a tolerance
 * @param checked whether the error was looked for at enough points to say anything of the rest
 * @param proven whether the tolerance is proven or, without one, whether there is a certificate
 * @param worstPoints where the next fit should look
 */
public record Report(
        ShallowNetwork network,
        double rounding,
        Estimate estimate,
        @Nullable Certificate certificate,
        OptionalDouble heldOutError,
        double ratio,
        boolean checked,
        boolean proven,
        List<double[]> worstPoints) {

    /** Returns the same findings, with an error that is at least this multiple of the tolerance. */
    Report withRatioAtLeast(double least) {
        return new Report(
                network,
                rounding,
                estimate,
                certificate,
                heldOutError,
                Math.max(ratio, least),
                checked,
                proven,
                worstPoints);
    }

    /** Returns whether this network is known to be no worse than that of a later report, which may have been cut short. */
    boolean beats(Report later) {
        return !later.checked
                || (ratio == later.ratio ? estimate.value() <= later.estimate.value() : ratio < later.ratio);
    }

    /** Returns whether the tolerance has been checked, and nothing speaks against it. */
    boolean meetsTolerance() {
        return (checked || proven) && ratio <= 1;
    }
}
