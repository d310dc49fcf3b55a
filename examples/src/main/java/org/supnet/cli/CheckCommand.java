package org.supnet.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.supnet.function.Box;
import org.supnet.function.Formula;
import org.supnet.io.NetworkJson;
import org.supnet.io.SavedNetwork;
import org.supnet.network.Network;
import org.supnet.network.Precision;
import org.supnet.norm.Certificate;
import org.supnet.norm.SupNorm;
import org.supnet.norm.Tolerance;
import org.supnet.norm.Verdict;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
        description = "Prove the error of a saved network afresh.",
        footer = "  supnet check net.json 'sin(x)' --on -pi..pi --tol 1e-6")
final class CheckCommand extends Subcommand {
    @Parameters(index = "0", paramLabel = "NET.json", description = "The network.")
    Path file;

    @Parameters(
            index = "1",
            arity = "0..1",
            paramLabel = "FORMULA",
            description = "The target. By default the target and the box are the file's own.")
    @Nullable
    String formula;

    @Mixin
    Ranges ranges;

    @Mixin
    ToleranceOptions tolerances;

    @Mixin
    PrecisionOptions precisions;

    @Mixin
    Limits limits;

    @Mixin
    PlotOutput plot;

    @Mixin
    Report report;

    @Override
    public Integer call() throws IOException {
        Optional<Tolerance> tolerance = tolerances.tolerance();
        plot.check();
        SavedNetwork saved = NetworkJson.read(file);
        Target target = target(saved);
        Precision precision = precisions.precision().orElse(saved.precision());
        Network network = precision.round(saved.network());

        Certificate error = limits.run(budget -> SupNorm.with(budget).certify(target.formula(), network, target.box()));
        double rounding = precision.equals(Precision.FLOAT64)
                ? network.roundingBound(target.box())
                : precision.roundingBound(network, target.box());
        Findings.network(report, network);
        Findings.bounds(report, "error", error, target);
        Findings.rounding(report, rounding, precision);
        boolean proven = tolerance.isPresent()
                ? meets(tolerance.get(), target, network, error, rounding)
                : Double.isFinite(error.upper());
        plot.save(target, network, Optional.of(error), report);
        return finish(report, limits, proven);
    }

    private Target target(SavedNetwork saved) {
        String text = Optional.ofNullable(formula)
                .or(() -> saved.target().map(Formula::toString))
                .orElseThrow(() -> new IllegalArgumentException(file + " names no target; give a formula after it"));
        List<String> names =
                saved.target().map(Formula::variables).or(saved::inputNames).orElse(List.of());
        int inputs = saved.network().inputs();
        if (ranges.isEmpty()) {
            Box box = saved.box().orElseThrow(() -> new IllegalArgumentException(file + " has no box; give --on A..B"));
            return new Target(Ranges.formula(text, inputs, names), box);
        }
        require(
                ranges.texts.size() == inputs,
                "the network has " + Report.count(inputs, "input") + "; give one --on for each");
        return ranges.target(text, names, this::note);
    }

    private boolean meets(Tolerance tolerance, Target target, Network network, Certificate error, double rounding) {
        boolean proven = Math.nextUp(error.upper() + rounding) <= tolerance.absolutePart();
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
