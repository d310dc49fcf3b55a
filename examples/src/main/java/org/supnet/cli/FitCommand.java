package org.supnet.cli;

import java.io.IOException;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.supnet.Approximation;
import org.supnet.Approximator;
import org.supnet.ToleranceNotMetException;
import org.supnet.network.Activation;
import org.supnet.network.Precision;
import org.supnet.norm.Tolerance;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        description = "Find a narrow network for a formula, and prove its error.",
        footer = "  supnet fit 'sin(3*x)*cos(x)' --on -3..3 --tol 1e-9 --out net.json")
final class FitCommand extends Subcommand {
    @Parameters(paramLabel = "FORMULA", description = "The function to approximate.")
    String formula;

    @Mixin
    Ranges ranges;

    @Mixin
    ToleranceOptions tolerances;

    @Option(names = "--width", paramLabel = "N", description = "Find the best network of at most N neurons instead.")
    @Nullable
    Integer width;

    @Option(
            names = "--activation",
            paramLabel = "A",
            description = "tanh (the default), sigmoid, relu, leaky_relu(SLOPE), elu(ALPHA), gelu, softplus, silu, "
                    + "sine, gaussian, step, identity or polynomial(C0,C1,...).")
    Activation activation = Activation.TANH;

    @Mixin
    PrecisionOptions precisions;

    @Option(names = "--seed", paramLabel = "N", description = "Seed the random starts. The default is 0.")
    long seed;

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
        require(tolerance.isPresent() || width != null, "give a tolerance (--tol 1e-6) or a width (--width 10)");
        require(tolerance.isEmpty() || width == null, "give a tolerance or a width, not both");
        output.check();
        plot.check();

        Approximation fit = fit(target, tolerance);
        Findings.network(report, fit.network());
        fit.certificate()
                .ifPresentOrElse(
                        error -> Findings.bounds(report, "error", error, target),
                        () -> Findings.sampled(report, fit.estimate(), fit.stopReason(), target));
        Findings.rounding(report, fit.rounding(), fit.precision());
        tolerance.ifPresent(limit -> Findings.tolerance(report, limit, fit.meetsTolerance(), fit.isProven()));
        if (tolerance.isEmpty()) {
            Findings.stopped(report, fit.stopReason());
        }
        output.save(fit.saved(), report);
        plot.save(target, fit.network(), fit.certificate(), report);
        return finish(report, limits, fit.meetsTolerance() && fit.isProven());
    }

    private Approximation fit(Target target, Optional<Tolerance> tolerance) {
        Approximator approximator = Approximator.of(activation)
                .withSeed(seed)
                .withPrecision(precisions.precision().orElse(Precision.FLOAT64));
        try {
            return limits.run(budget -> width != null
                    ? approximator.withBudget(budget).bestOfWidth(target.formula(), target.box(), width)
                    : approximator
                            .withBudget(budget)
                            .approximate(target.formula(), target.box(), tolerance.orElseThrow()));
        } catch (ToleranceNotMetException missed) {
            note(String.valueOf(missed.getMessage()));
            return missed.best();
        }
    }
}
