package org.supnet.cli;

import java.io.IOException;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.supnet.budget.StopReason;
import org.supnet.construct.Bumps;
import org.supnet.construct.Construction;
import org.supnet.io.SavedNetwork;
import org.supnet.network.Activation;
import org.supnet.network.Network;
import org.supnet.network.Precision;
import org.supnet.norm.Certificate;
import org.supnet.norm.SupNorm;
import org.supnet.norm.Tolerance;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        description = "Build a network from bumps, without training, and prove its error.",
        footer = "  supnet bumps 'exp(-x^2)' --on -3..3 --count 50 --plot bumps.svg")
final class BumpsCommand extends Subcommand {
    @Parameters(paramLabel = "FORMULA", description = "The function to approximate.")
    String formula;

    @Mixin
    Ranges ranges;

    @Option(names = "--count", paramLabel = "N", description = "The number of bumps along each input.")
    @Nullable
    Integer count;

    @Mixin
    ToleranceOptions tolerances;

    @Option(
            names = "--sharpness",
            paramLabel = "C",
            description = "A fixed sharpness for the steps. By default it grows with the count, so the sum converges.")
    @Nullable
    Double sharpness;

    @Option(
            names = "--activation",
            paramLabel = "A",
            description = "sigmoid (the default), tanh, step, or relu for hats.")
    Activation activation = Activation.SIGMOID;

    @Mixin
    Limits limits;

    @Mixin
    NetworkOutput output;

    @Mixin
    PlotOutput plot;

    @Mixin
    Report report;

    @Override
    int run() throws IOException {
        Target target = ranges.target(formula, this::note);
        Optional<Tolerance> tolerance = tolerances.tolerance();
        require(tolerance.isPresent() || count != null, "give a count (--count 50) or a tolerance (--tol 0.01)");
        require(tolerance.isEmpty() || count == null, "give a count or a tolerance, not both");
        output.check();
        plot.check();

        Bumps bumps =
                sharpness == null ? Bumps.of(activation) : Bumps.of(activation).withSharpness(sharpness);
        Construction<Network> built = limits.run(budget -> count != null
                ? bumps.withBudget(budget).ofCount(target.formula(), target.box(), count)
                : bumps.withBudget(budget).within(target.formula(), target.box(), tolerance.orElseThrow()));
        Network network = built.best();
        Certificate error = built.certificate()
                .orElseGet(() ->
                        limits.run(budget -> SupNorm.with(budget).certify(target.formula(), network, target.box())));
        Proof proof = Proof.of(target, network, Precision.FLOAT64, error);
        proof.describe(report);
        boolean proven =
                tolerance.isPresent() ? proof.meets(tolerance.get(), limits, report) : Double.isFinite(error.upper());
        if (!proven && !built.meetsTolerance()) {
            note("the tolerance was not met: " + obstacle(built.stopReason()));
        }
        SavedNetwork saved = SavedNetwork.of(network).withBox(target.box()).withTarget(target.formula());
        output.save(Double.isFinite(proof.total()) ? saved.withError(proof.total()) : saved, report);
        plot.save(target, network, Optional.of(error), report);
        return finish(report, limits, proven);
    }

    private String obstacle(StopReason reason) {
        if (reason != StopReason.NO_PROGRESS) {
            return "the search stopped because " + reason.description();
        }
        return sharpness != null
                ? "at a fixed sharpness the error stops falling; try without --sharpness"
                : "the target jumps, or needs too many bumps; try a looser tolerance, or 'supnet fit'";
    }
}
