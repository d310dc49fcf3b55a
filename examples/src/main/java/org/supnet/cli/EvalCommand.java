package org.supnet.cli;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.supnet.function.Box;
import org.supnet.io.NetworkJson;
import org.supnet.io.SavedNetwork;
import org.supnet.network.Network;
import org.supnet.table.Column;
import org.supnet.table.Table;
import org.supnet.table.TableReader;
import org.supnet.table.TableWriter;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
        description = "Evaluate a saved network at each row of a table, and print CSV.",
        footer = "  supnet eval net.json points.csv > predictions.csv")
final class EvalCommand extends Subcommand {
    /** Rows are evaluated in blocks of about this many multiplications, so that Ctrl-C is soon noticed. */
    private static final long BLOCK_WORK = 20_000_000;

    private static final int MOST_BLOCK_ROWS = 1 << 14;

    @Parameters(index = "0", paramLabel = "NET.json", description = "The network.")
    Path network;

    @Parameters(index = "1", paramLabel = "POINTS.csv", description = "A column for each input. Others are ignored.")
    Path points;

    @Mixin
    DecimalOption decimal;

    @Override
    int run() throws IOException {
        SavedNetwork saved = NetworkJson.read(network);
        Table table = TableReader.read(points);
        List<Column> inputs = inputs(saved, table);
        double[][] columns = Arrays.copyOf(decimal.numbers(table, inputs), inputs.size() + 1);
        columns[inputs.size()] = predict(saved.network(), columns, table.rows());

        List<String> names = new ArrayList<>(saved.inputNames()
                .orElseGet(() -> inputs.stream().map(Column::name).toList()));
        saved.box().ifPresent(box -> warnOutside(box, names, columns));
        names.add(saved.outputName().orElse("prediction"));
        TableWriter.write(names, columns, out());
        return Main.DONE;
    }

    private static double[] predict(Network network, double[][] columns, int rows) throws InterruptedIOException {
        int block = (int) Math.min(MOST_BLOCK_ROWS, 1 + BLOCK_WORK / network.parameterCount());
        double[] values = new double[rows];
        for (int from = 0; from < rows; from += block) {
            if (Thread.currentThread().isInterrupted()) {
                throw new InterruptedIOException("interrupted while evaluating the network");
            }
            double[][] points = new double[Math.min(block, rows - from)][network.inputs()];
            for (int i = 0; i < points.length; i++) {
                for (int j = 0; j < network.inputs(); j++) {
                    points[i][j] = columns[j][from + i];
                }
            }
            System.arraycopy(network.values(points), 0, values, from, points.length);
        }
        return values;
    }

    /** Matches columns to inputs by name. Where either side has no names, it takes exactly as many, in order. */
    private static List<Column> inputs(SavedNetwork saved, Table table) {
        int count = saved.network().inputs();
        List<String> names = saved.inputNames().orElseGet(() -> usualNames(count, table));
        boolean named = table.hasHeader() && !names.stream().allMatch(Column::isStandIn);
        if (!named && table.columns().size() == count) {
            return table.columns();
        }
        require(
                named || (!names.isEmpty() && names.stream().allMatch(table::has)),
                "the network has " + Report.count(count, "input") + " but the table has "
                        + Report.count(table.columns().size(), "column")
                        + ", and names do not tell which to use; keep only the inputs, in order"
                        + (table.hasHeader() ? "" : ", or add a header"));
        List<Column> matched = names.stream().map(table::column).toList();
        require(
                Set.copyOf(matched).size() == count,
                "two of the network's inputs match one column: " + Table.list(matched));
        return matched;
    }

    /** Returns the names that a formula gives its variables, if the table has those columns. */
    private static List<String> usualNames(int count, Table table) {
        List<String> letters = Stream.of("x", "y", "z").limit(count).toList();
        List<String> numbered =
                IntStream.rangeClosed(1, count).mapToObj(i -> "x" + i).toList();
        return Stream.of(numbered, letters)
                .filter(names -> names.size() == count && names.stream().allMatch(table::has))
                .findFirst()
                .orElse(List.of());
    }

    private void warnOutside(Box box, List<String> names, double[][] columns) {
        for (int j = 0; j < box.dimension(); j++) {
            double low = box.low(j);
            double high = box.high(j);
            long outside =
                    Arrays.stream(columns[j]).filter(x -> x < low || x > high).count();
            if (outside > 0) {
                note("warning: in " + Report.count(outside, "row") + ", " + Table.quote(names.get(j))
                        + " is outside " + low + ".." + high
                        + ", the range that the network was made for");
            }
        }
    }
}
