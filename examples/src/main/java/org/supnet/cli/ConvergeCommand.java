package org.supnet.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;
import org.supnet.Approximator;
import org.supnet.budget.StopReason;
import org.supnet.construct.BoxBumps;
import org.supnet.construct.BumpBasis;
import org.supnet.figure.Plots;
import org.supnet.function.Box;
import org.supnet.function.Formula;
import org.supnet.io.AtomicFile;
import org.supnet.network.Activation;
import org.supnet.network.Network;
import org.supnet.norm.Convergence;
import org.supnet.train.Samples;
import org.supnet.train.Trainer;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        description = "Measure how the error falls with the width, for one method or several.",
        footer = "  supnet converge 'abs(x)' --on -1..1 --widths 4,8,16 --method bumps,adam,best")
final class ConvergeCommand extends Subcommand {
    private static final int SAMPLES_PER_INPUT = 1000;

    @Parameters(paramLabel = "FORMULA", description = "The function to approximate.")
    String formula;

    @Mixin
    Ranges ranges;

    @Option(
            names = "--widths",
            required = true,
            split = ",",
            paramLabel = "N",
            description = "The widths to try. For bumps, the count along each input.")
    int[] widths;

    @Option(
            names = "--method",
            split = ",",
            paramLabel = "M",
            description = "bumps; best (the default: what fit finds); or a trainer: gd, adam, lbfgs, lm, minimax.")
    List<String> methods = List.of("best");

    @Option(names = "--activation", paramLabel = "A", description = "As for fit. The default is tanh.")
    Activation activation = Activation.TANH;

    @Option(names = "--seed", paramLabel = "N", description = "Seed the random starts. The default is 0.")
    long seed;

    @Mixin
    Limits limits;

    @Option(names = "--csv", paramLabel = "FILE", description = "Save the rows at full precision.")
    @Nullable
    Path csv;

    @Mixin
    PlotOutput plot;

    @Mixin
    Report report;

    @Override
    int run() throws IOException {
        Target target = ranges.target(formula, this::note);
        Map<String, Convergence.Builder> builders = new LinkedHashMap<>();
        for (String method : methods) {
            String name = method.strip().toLowerCase(Locale.ROOT);
            builders.put(name, builder(name, target.formula(), target.box()));
        }
        if (csv != null) {
            AtomicFile.requireWritable(csv);
        }
        plot.check();

        Map<String, Convergence> studies = new LinkedHashMap<>();
        builders.forEach((name, builder) -> studies.put(
                name,
                limits.run(budget -> Convergence.measure(target.formula(), target.box(), widths, builder, budget))));
        studies.forEach((name, study) -> {
            if (study.stopReason() != StopReason.COMPLETED) {
                note("the study of " + name + " stopped because "
                        + study.stopReason().description());
            }
        });
        report.text(Convergence.toTable(studies)).field("rows", rows(studies));
        if (csv != null) {
            AtomicFile.write(csv, Convergence.toCsv(studies).getBytes(UTF_8));
            report.line("saved", csv.toString());
        }
        if (studies.values().stream().anyMatch(study -> !study.rows().isEmpty())) {
            plot.save(() -> Plots.standard().convergence(studies), report);
        }
        return finish(report, limits, studies.values().stream().allMatch(ConvergeCommand::isWholeAndProven));
    }

    private Convergence.Builder builder(String method, Formula f, Box box) {
        if (method.equals("best")) {
            Approximator approximator = Approximator.of(activation).withSeed(seed);
            return (width, budget) ->
                    approximator.withBudget(budget).bestOfWidth(f, box, width).network();
        }
        if (method.equals("bumps")) {
            IntFunction<Network> bumps = count -> box.dimension() == 1
                    ? BumpBasis.uniform(box, count).withActivation(activation).approximate(f)
                    : BoxBumps.uniform(box, count).withActivation(activation).approximate(f);
            // One bump shows whether the activation will do, before the other methods spend their time.
            Network unused = bumps.apply(1);
            return (count, budget) -> bumps.apply(count);
        }
        Trainer trainer = Arrays.stream(TrainingMethod.values())
                .filter(known -> known.name().equalsIgnoreCase(method))
                .findAny()
                .orElseThrow(() -> new IllegalArgumentException(
                        "--method must be bumps, best, gd, adam, lbfgs, lm or minimax, but was '" + method + "'"))
                .trainer()
                .withSeed(seed);
        Samples samples = box.dimension() == 1
                ? Samples.grid(f, box, SAMPLES_PER_INPUT)
                : Samples.sobol(f, box, SAMPLES_PER_INPUT * box.dimension());
        return (width, budget) ->
                trainer.withBudget(budget).fit(samples, activation, width).network();
    }

    private static boolean isWholeAndProven(Convergence study) {
        return study.stopReason() == StopReason.COMPLETED
                && study.rows().stream().allMatch(Convergence.Row::proven);
    }

    private static List<Report> rows(Map<String, Convergence> studies) {
        return studies.entrySet().stream()
                .flatMap(study -> study.getValue().rows().stream()
                        .map(row -> new Report()
                                .field("method", study.getKey())
                                .field("size", row.size())
                                .field("width", row.neurons())
                                .field("error", row.error())
                                .field("proven", row.proven())))
                .toList();
    }
}
