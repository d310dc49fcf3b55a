package org.supnet.cli;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.supnet.cli.Run.supnet;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.supnet.io.NetworkJson;
import org.supnet.io.SavedNetwork;
import org.supnet.network.Activation;
import org.supnet.network.ShallowNetwork;

class TrainCommandTest {
    /** Rows of a, b and tanh(a − b). */
    private static final String ROWS = IntStream.range(0, 36)
            .mapToObj(i -> new double[] {Math.floorDiv(i, 6) * 0.5, i % 6 * 0.25})
            .map(p -> p[0] + "," + p[1] + "," + Math.tanh(p[0] - p[1]) + "\n")
            .collect(joining());

    @TempDir
    Path folder;

    @Test
    void withNoOptionsItPredictsTheLastColumnAndEvalMatchesByName() throws IOException {
        Path net = folder.resolve("net.json");
        Run train =
                supnet("train", file("a,b,=c\n" + ROWS), "--out", net, "--json").exits(0);
        assertThat(train.number("width")).isEqualTo(1);
        assertThat(train.number("rows")).isEqualTo(36);
        assertThat(List.of(train.number("rmse"), train.number("maxError"), train.number("validationRmse")))
                .allMatch(error -> error < 1e-6);

        Run eval =
                supnet("eval", net, file("note;B;a\nfirst;0,5;1,5\n;0,5;9\n")).exits(0);
        double exact = NetworkJson.read(net).network().value(new double[] {1.5, 0.5});
        assertThat(exact).isCloseTo(Math.tanh(1), within(1e-6));
        assertThat(eval.out().lines()).hasSize(3).startsWith("a,b,'=c", "1.5,0.5," + exact);
        assertThat(eval.err()).contains("in 1 row, \"a\" is outside 0.0..2.5").doesNotContain("\"b\"");
        supnet("eval", net, file("a,x\n1,2\n")).refuses("no column \"b\"");
        supnet("eval", net, file("a,b\n1,2\n3,\n")).refuses("row 3, column \"b\" is empty");
        supnet("eval", net, file("1,2,3\n")).refuses("2 inputs", "3 columns", "add a header");
    }

    @Test
    void everyFormOfATableGivesTheSameNetwork() throws IOException {
        SavedNetwork clean = train("a,b,c\n" + ROWS);
        assertThat(train("\ufeffResults\r\n\r\n\"a\";\"b\";\"c\"\r\n"
                        + ROWS.replace(',', ';').replace('.', ',').replace("\n", "\r\n")))
                .isEqualTo(clean);
        assertThat(train("a,b,c,note\n" + ROWS.replace("\n", ",fine\n"), "--target", "c"))
                .isEqualTo(clean);
        assertThat(train(",a,b,c\n" + ROWS.replaceAll("(?m)^", "7,"), "--ignore", "column1"))
                .isEqualTo(clean);
        assertThat(train(ROWS).network()).isEqualTo(clean.network());
        assertThat(supnet("eval", folder.resolve("net.json"), file(ROWS))
                        .exits(0)
                        .out())
                .startsWith("column1,column2,column3\n");
    }

    @ParameterizedTest
    @EnumSource(TrainingMethod.class)
    void everyMethodFits(TrainingMethod method) throws IOException {
        Run run = supnet("train", file(ROWS), "--method", method, "--width", 3, "--activation", "sigmoid", "--json");
        assertThat(run.exits(0).number("rmse")).isLessThan(0.05);
        assertThat(run.number("width")).isEqualTo(3);
    }

    @Test
    void anotherEncodingGivesTheSameNetworkAndANote() throws IOException {
        SavedNetwork clean = train("°C,b,c\n" + ROWS);
        Path latin = Files.writeString(folder.resolve("latin.csv"), "°C,b,c\n" + ROWS, StandardCharsets.ISO_8859_1);
        Path net = folder.resolve("latin.json");
        assertThat(supnet("train", latin, "--width", clean.network().neuronCount(), "--out", net)
                        .exits(0)
                        .err())
                .contains("UTF-8");
        assertThat(NetworkJson.read(net).network()).isEqualTo(clean.network());
    }

    @Test
    void aTableThatCannotBeUsedIsRefusedWithTheFix() throws IOException {
        supnet("train", file("a,b\n1,2\n,3\n")).refuses("row 3, column \"a\" is empty", "--ignore");
        supnet("train", file("a,b\n1,2\n3,n/a\n")).refuses("row 3, column \"b\" holds \"n/a\"");
        supnet("train", file("a,b,kind\n1,2,iron\n")).refuses("row 2, column \"kind\"", "--target");
        supnet("train", file(",a,b\n0,1,2\n")).refuses("no name", "--ignore \"column1\"");
        supnet("train", file("a,a,b\n0,1,2\n")).refuses("2 columns are named \"a\"");
        supnet("train", file("a\n1\n2\n")).refuses("besides \"a\"");
        supnet("train", file("a,b\n1,2\n"), "--target", "c").refuses("no column \"c\"", "\"a\", \"b\"");
        supnet("train", file("a,b\n1,2\n"), "--width", 0).refuses("width must be");
        supnet("train", folder.resolve("missing.csv")).refuses("no such file");
    }

    @Test
    void aNetworkWithoutNamesTakesTheUsualOnesOrElseColumnsInOrder() throws IOException {
        Path net = folder.resolve("net.json");
        NetworkJson.write(
                SavedNetwork.of(ShallowNetwork.of(
                        Activation.IDENTITY, new double[][] {{1, 10}}, new double[1], new double[] {1}, 0)),
                net);
        assertThat(supnet("eval", net, file("y,t,x\n1,5,2\n")).exits(0).out())
                .isEqualTo("x,y,prediction\n2.0,1.0,12.0\n");
        assertThat(supnet("eval", net, file("p,q\n1,2\n")).exits(0).out()).isEqualTo("p,q,prediction\n1.0,2.0,21.0\n");
        supnet("eval", net, file("p,q,r\n1,2,3\n")).refuses("names do not tell");
    }

    @Test
    void anInterruptBeforeTrainingLeavesTheSavedNetworkAlone() throws IOException {
        SavedNetwork before = train(ROWS);
        Path net = folder.resolve("net.json");
        Path table = file(ROWS);
        Thread.currentThread().interrupt();
        try {
            supnet("train", table, "--out", net).refuses("interrupted while reading");
            supnet("eval", net, table).refuses("interrupted while reading");
        } finally {
            assertThat(Thread.interrupted()).isTrue();
        }
        assertThat(NetworkJson.read(net)).isEqualTo(before);
    }

    private SavedNetwork train(String table, String... options) throws IOException {
        Path net = folder.resolve("net.json");
        supnet(Stream.concat(Stream.of("train", file(table), "--width", 2, "--out", net), Stream.of(options))
                        .toArray())
                .exits(0);
        return NetworkJson.read(net);
    }

    private Path file(String text) throws IOException {
        return Files.writeString(Files.createTempFile(folder, "table", ".csv"), text);
    }
}
