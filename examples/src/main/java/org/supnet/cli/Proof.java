package org.supnet.cli;

import org.supnet.network.Network;
import org.supnet.network.Precision;
import org.supnet.norm.Certificate;
import org.supnet.norm.SupNorm;
import org.supnet.norm.Tolerance;
import org.supnet.norm.Verdict;

/** The bounds on a finished network's error, in exact arithmetic and when it is evaluated in its precision. */
record Proof(Target target, Network network, Precision precision, Certificate error, double rounding) {
    static Proof of(Target target, Network network, Precision precision, Certificate error) {
        double rounding = precision.equals(Precision.FLOAT64)
                ? network.roundingBound(target.box())
                : precision.roundingBound(network, target.box());
        return new Proof(target, network, precision, error, rounding);
    }

    /** Returns a bound on the error with its rounding. It is infinite if none is proven. */
    double total() {
        return Math.nextUp(error.upper() + rounding);
    }

    void describe(Report report) {
        Findings.network(report, network);
        Findings.bounds(report, "error", error, target);
        Findings.rounding(report, rounding, precision);
    }

    /** Reports whether the error with its rounding is proven within the tolerance, and returns that. */
    boolean meets(Tolerance tolerance, Limits limits, Report report) {
        boolean proven = total() <= tolerance.absolutePart();
        boolean exceeded = tolerance.isAbsolute() && error.lower() > tolerance.absolutePart();
        String outcome = exceeded ? "is not met" : "could not be proven";
        if (!proven && !exceeded && Double.isFinite(rounding)) {
            Verdict verdict = limits.run(
                    budget -> SupNorm.with(budget).check(target.formula(), network, target.box(), tolerance, rounding));
            proven = verdict.isProven();
            if (verdict.isRefuted()) {
                outcome = "leaves no room for the error and the rounding at "
                        + target.at(verdict.ratio().worstPoint());
            }
        }
        Findings.tolerance(report, tolerance, proven ? "is met, proven" : outcome);
        return proven;
    }
}
