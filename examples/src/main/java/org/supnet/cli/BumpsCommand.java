package org.supnet.cli;

import java.io.IOException;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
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
    public Integer call() throws IOException {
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
        double rounding = network.roundingBound(target.box());
        Findings.network(report, network);
        Findings.bounds(report, "error", error, target);
        Findings.rounding(report, rounding, Precision.FLOAT64);
        tolerance.ifPresent(limit -> Findings.tolerance(report, limit, built.meetsTolerance(), built.isProven()));
        SavedNetwork saved = SavedNetwork.of(network).withBox(target.box()).withTarget(target.formula());
        double claim = Math.nextUp(error.upper() + rounding);
        output.save(Double.isFinite(claim) ? saved.withError(claim) : saved, report);
        plot.save(target, network, Optional.of(error), report);
        return finish(report, limits, built.meetsTolerance() && built.isProven());
    }
}
