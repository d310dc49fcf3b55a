package org.supnet.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static org.supnet.cli.Run.supnet;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.supnet.function.Box;
import org.supnet.function.Formula;
import org.supnet.io.NetworkJson;
import org.supnet.table.Table;
import org.supnet.table.TableReader;
import org.supnet.table.TableWriter;
import org.supnet.train.Samples;

/** How well {@code train} predicts. The public tables are read from the folder that supnet.outside names, if any. */
@Tag("slow")
class TrainAccuracyTest {
    private static final String FRIEDMAN = "10*sin(pi*x1*x2) + 20*(x3 - 0.5)^2 + 10*x4 + 5*x5";

    @TempDir
    Path folder;

    @Test
    void airfoil() throws IOException {
        List<String> lines = Files.readAllLines(outside("airfoil"));
        Path training = folder.resolve("training.csv");
        Path test = folder.resolve("test.csv");
        for (Path part : List.of(training, test)) {
            Files.write(
                    part,
                    IntStream.range(0, lines.size())
                            .filter(i -> i == 0 || ((i - 1) % 5 == 2) == part.equals(test))
                            .mapToObj(lines::get)
                            .toList());
        }
        assertThat(testError("airfoil", supnet("train", training, "--json", "--out", network()), test))
                .isLessThanOrEqualTo(1.40);
    }

    @ParameterizedTest
    @CsvSource({"hahn1, 1.5324382854", "enso, 788.53978668", "gauss1, 1315.8222432"})
    void theResidualsAreNearThoseOfNistsOwnModel(String table, double certified) {
        Run run = supnet("train", outside(table), "--json").exits(0);
        double ratio = run.number("rows") * Math.pow(run.number("rmse"), 2) / certified;
        System.out.printf(Locale.ROOT, "%s: %.3f of the certified sum of squares%n", table, ratio);
        assertThat(ratio).isBetween(0.6, 1.15);
    }

    @ParameterizedTest
    @ValueSource(strings = {"--width=50", "--seed=0"})
    void aMillionRowsInAGigabyte(String option) throws IOException, InterruptedException {
        Path table = table(FRIEDMAN, 8, 1_000_000, 1);
        Run run = Jvm.start(List.of(), "1g", "train", table, option, "--json", "--out", network())
                .finish();
        assertThat(testError("a million rows, " + option, run, table(FRIEDMAN, 8, 100_000, 1)))
                .isLessThan(1.03);
    }

    /** The limit is on the error at new points, as a multiple of the noise, which no predictor can beat. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            0                        |  3 |  150 | 1    | 1.05
            3*x1                     |  1 |    8 | 0.3  | 1.6
            1e40*sin(4*x1) + 1e42    |  2 |  200 | 5e38 | 1.1
            step(x1 - 0.5) + x2      |  2 |  500 | 0.05 | 1.5
            sin(40*x1)               |  1 |  300 | 0.1  | 1.15
            4*sin(3*x1*x2) + 2*x3    | 64 | 1000 | 0.3  | 1.2
            """)
    void otherTablesArePredictedNearlyAsWellAsTheirNoiseAllows(
            String formula, int inputs, int rows, double noise, double limit) throws IOException {
        Run run = supnet("train", table(formula, inputs, rows, noise), "--json", "--out", network());
        assertThat(testError(formula, run, table(formula, inputs, 5000, noise))).isLessThan(limit * noise);
    }

    private double testError(String name, Run training, Path test) throws IOException {
        training.exits(0);
        Table table = TableReader.read(test);
        double[][] columns = table.numbers(table.columns(), null);
        double error = Samples.ofColumns(Arrays.copyOf(columns, columns.length - 1), columns[columns.length - 1])
                .rmse(NetworkJson.read(network()).network());
        System.out.printf(Locale.ROOT, "%s: test RMSE %.4g, %.1f s%n", name, error, training.number("seconds"));
        return error;
    }

    /** Writes noisy values at random points of the unit cube. The number of rows is also the seed. */
    private Path table(String formula, int inputs, int rows, double noise) throws IOException {
        Samples exact = Samples.random(Formula.parse(formula, inputs), Box.cube(inputs, 0, 1), rows, rows);
        SplittableRandom random = new SplittableRandom(-rows);
        double[][] columns = new double[inputs + 1][];
        Arrays.setAll(columns, j -> j < inputs ? exact.column(j) : exact.targets());
        Arrays.setAll(columns[inputs], i -> columns[inputs][i] + noise * random.nextGaussian());
        Path file = folder.resolve(rows + ".csv");
        try (Writer out = Files.newBufferedWriter(file)) {
            TableWriter.write(
                    IntStream.rangeClosed(0, inputs).mapToObj(j -> "c" + j).toList(), columns, out);
        }
        return file;
    }

    private Path network() {
        return folder.resolve("net.json");
    }

    private static Path outside(String table) {
        Path file = Path.of(System.getProperty("supnet.outside", ""), "tables", table + ".csv");
        assumeTrue(Files.exists(file), "skipped: supnet.outside names no folder with " + file);
        return file;
    }
}
