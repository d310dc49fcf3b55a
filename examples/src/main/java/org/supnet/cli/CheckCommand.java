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
    int run() throws IOException {
        Optional<Tolerance> tolerance = tolerances.tolerance();
        plot.check();
        SavedNetwork saved = NetworkJson.read(file);
        Target target = target(saved);
        Precision precision = precisions.precision().orElse(saved.precision());
        Network network = precision.round(saved.network());

        Certificate error = limits.run(budget -> SupNorm.with(budget).certify(target.formula(), network, target.box()));
        Proof proof = Proof.of(target, network, precision, error);
        proof.describe(report);
        boolean proven =
                tolerance.isPresent() ? proof.meets(tolerance.get(), limits, report) : Double.isFinite(error.upper());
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
}
