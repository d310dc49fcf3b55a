package org.supnet.cli;

import java.util.Set;
import org.supnet.budget.StopReason;
import org.supnet.io.Decimals;
import org.supnet.network.Network;
import org.supnet.network.Precision;
import org.supnet.network.ShallowNetwork;
import org.supnet.norm.Certificate;
import org.supnet.norm.Estimate;
import org.supnet.norm.Tolerance;

/** The lines and fields in which every command reports a network and its error. */
final class Findings {
    private static final Set<StopReason> CUT_SHORT =
            Set.of(StopReason.DIVERGED, StopReason.WORK_LIMIT, StopReason.TIME_LIMIT, StopReason.INTERRUPTED);

    private Findings() {}

    static void network(Report report, Network network) {
        String neuron = network.layers().get(0).activation() + " neuron";
        int hiddenLayers = network.layers().size() - 1;
        String depth = network instanceof ShallowNetwork ? "" : " in " + Report.count(hiddenLayers, "hidden layer");
        report.line("network", Report.count(network.neuronCount(), depth.isEmpty() ? neuron : "neuron") + depth)
                .field("width", network.neuronCount());
    }

    static void bounds(Report report, String label, Certificate bounds, Target target) {
        String text = Double.isFinite(bounds.upper())
                ? "at most " + Decimals.up(bounds.upper()) + " and at least " + Decimals.down(bounds.lower())
                        + ", proven"
                : "at least " + Decimals.down(bounds.lower()) + "; no upper bound was proven";
        report.line(label, text);
        if (!bounds.isTight()) {
            report.line(
                    "",
                    "the proof stopped before the two met, because "
                            + bounds.stopReason().description());
        }
        worst(report, bounds.lower(), bounds.upper(), bounds.worstPoint(), target);
    }

    static void sampled(Report report, Estimate error, StopReason reason, Target target) {
        report.line("error", "about " + Decimals.near(error.value()) + ", sampled and not proven")
                .line("", "the proof stopped because " + reason.description());
        worst(report, error.value(), Double.POSITIVE_INFINITY, error.worstPoint(), target);
    }

    static void rounding(Report report, double rounding, Precision precision) {
        String amount = Double.isFinite(rounding) ? "at most " + Decimals.up(rounding) + " more" : "not bounded";
        report.line(
                        "rounding",
                        amount + ", when evaluated in " + (precision.equals(Precision.FLOAT32) ? "float32" : "float64"))
                .field("rounding", rounding);
        if (!precision.equals(Precision.FLOAT64)) {
            report.line("weights", "rounded to " + precision).paragraph("assuming", precision.assumption());
        }
    }

    static void tolerance(Report report, Tolerance tolerance, boolean met, boolean proven) {
        tolerance(
                report,
                tolerance,
                !met ? "is not met" : proven ? "is met, proven" : "holds at the samples, but is not proven");
    }

    static void tolerance(Report report, Tolerance tolerance, String outcome) {
        report.line("tolerance", tolerance + " " + outcome);
    }

    /** Says so if a search or a training run did not come to its own end. */
    static void stopped(Report report, StopReason reason) {
        if (CUT_SHORT.contains(reason)) {
            report.line("stopped", reason.description() + "; this is the best network so far");
        }
    }

    private static void worst(Report report, double lower, double upper, double[] point, Target target) {
        report.line("worst at", target.at(point))
                .field("lower", lower)
                .field("upper", upper)
                .field("worstPoint", point);
    }
}
