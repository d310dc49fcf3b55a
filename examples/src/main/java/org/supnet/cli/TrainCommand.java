package org.supnet.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.supnet.figure.FigureStyle;
import org.supnet.figure.Plots;
import org.supnet.io.Decimals;
import org.supnet.io.SavedNetwork;
import org.supnet.network.Activation;
import org.supnet.network.ShallowNetwork;
import org.supnet.table.Column;
import org.supnet.table.Table;
import org.supnet.table.TableReader;
import org.supnet.train.Samples;
import org.supnet.train.Trainer;
import org.supnet.train.TrainingResult;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        description = "Train a network that predicts one column of a table from the others.",
        footer = "  supnet train measurements.csv --target yield --out net.json")
final class TrainCommand extends Subcommand {
    @Parameters(index = "0", paramLabel = "TABLE.csv", description = "A row for each sample.")
    Path file;

    @Option(names = "--target", paramLabel = "COLUMN", description = "The column to predict. The default is the last.")
    @Nullable
    String target;

    @Option(names = "--ignore", paramLabel = "COLUMN", description = "Leave a column out. Repeat it for more.")
    List<String> ignored = new ArrayList<>();

    @Option(names = "--width", paramLabel = "N", description = "The number of neurons. By default the data decide.")
    @Nullable
    Integer width;

    @Option(
            names = "--method",
            paramLabel = "M",
            description = "auto (the default, which regularises), lm, minimax, lbfgs, adam or gd.")
    TrainingMethod method = TrainingMethod.AUTO;

    @Option(names = "--activation", paramLabel = "A", description = "tanh (the default), or any other that fit takes.")
    Activation activation = Activation.TANH;

    @Option(names = "--seed", paramLabel = "N", description = "Seed the random starts. The default is 0.")
    long seed;

    @Mixin
    DecimalOption decimal;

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
        output.check();
        plot.check();
        Table table = TableReader.read(file);
        List<Column> candidates = new ArrayList<>(table.columns());
        ignored.forEach(name -> candidates.remove(table.column(name)));
        Column predicted = predicted(table, candidates);
        List<Column> inputs = inputs(table, candidates, predicted);
        if (candidates.stream().anyMatch(column -> column.name().contains("\uFFFD"))) {
            note("some letters in the column names could not be read; save the table as UTF-8 to keep them");
        }
        double[][] numbers = decimal.numbers(
                table, Stream.concat(inputs.stream(), Stream.of(predicted)).toList());
        Samples samples = Samples.ofColumns(Arrays.copyOf(numbers, inputs.size()), numbers[inputs.size()]);

        TrainingResult<ShallowNetwork> result =
                limits.run(budget -> fit(method.trainer().withSeed(seed).withBudget(budget), samples));

        List<String> names = inputs.stream().map(Column::name).toList();
        report.line("predicts", Table.quote(predicted.name()) + " from " + Table.list(inputs));
        Findings.network(report, result.network());
        // Measuring the errors can take longer than Ctrl-C allows, so the network is saved first.
        output.write(SavedNetwork.of(result.network())
                .withBox(samples.box())
                .withInputNames(names)
                .withOutputName(predicted.name()));
        describe(result, samples.size());
        output.mention(report);
        plot.save(
                () -> Plots.of(FigureStyle.standard().withLabels(names, predicted.name()))
                        .samples(samples, result.network()),
                report);
        report.field("proven", false).field("seconds", limits.elapsed()).print(out());
        return Main.DONE;
    }

    private TrainingResult<ShallowNetwork> fit(Trainer trainer, Samples samples) {
        return width == null ? trainer.fit(samples, activation) : trainer.fit(samples, activation, width);
    }

    private Column predicted(Table table, List<Column> candidates) {
        if (target != null) {
            return table.column(target);
        }
        require(!candidates.isEmpty(), "every column is ignored");
        Column last = candidates.get(candidates.size() - 1);
        require(
                !last.isWords(),
                "the last column cannot be predicted: " + last.fault().orElse("")
                        + "; name the column to predict with --target");
        return last;
    }

    private List<Column> inputs(Table table, List<Column> candidates, Column predicted) {
        List<Column> others =
                candidates.stream().filter(column -> !column.equals(predicted)).toList();
        List<Column> words = others.stream().filter(Column::isWords).toList();
        if (!words.isEmpty()) {
            note("leaving out " + Table.list(words) + ", which " + (words.size() == 1 ? "holds" : "hold")
                    + " no numbers");
        }
        List<Column> inputs =
                others.stream().filter(column -> !column.isWords()).toList();
        require(
                !inputs.isEmpty(),
                "the table needs a column of numbers besides " + Table.quote(predicted.name()) + " to predict it from");
        for (Column input : inputs) {
            String ignore = "leave the column out with --ignore " + Table.quote(input.name());
            // Data frames save their row numbers under an empty name, and a network must not learn from those.
            require(input.isNamed() || !table.hasHeader(), "a column has no name in the header; name it, or " + ignore);
            require(input.fault().isEmpty(), input.fault().orElse("") + "; fix that, or " + ignore);
            // Looking the name up refuses one that is repeated, which eval could not match.
            table.column(input.name());
        }
        return inputs;
    }

    private void describe(TrainingResult<ShallowNetwork> result, int rows) {
        double rmse = result.rmse();
        double maxError = result.maxError();
        OptionalDouble validation = result.validationRmse();
        report.line(
                "error",
                "RMSE " + Decimals.near(rmse) + " and at most " + Decimals.up(maxError) + " on the "
                        + Report.count(rows, "row") + "; nothing is proven between them");
        validation.ifPresent(error ->
                report.line("new rows", "RMSE about " + Decimals.near(error) + ", estimated by leaving rows out"));
        Findings.stopped(report, result.stopReason());
        report.field("rows", rows)
                .field("rmse", rmse)
                .field("maxError", maxError)
                .field("validationRmse", validation.orElse(Double.NaN))
                .field("stopReason", result.stopReason().name());
    }
}
