package org.supnet.table;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class TableTest {
    private static final double[][] NUMBERS = {{1, 2500, -3}, {0.5, 1.25, 1e-3}};

    static Stream<String> savedForms() {
        return Stream.of(
                "a,b\n1,0.5\n2500,1.25\n-3,0.001\n",
                "a;b\n1;0.5\n2500;1.250\n-3;1e-3",
                "a\tb\n1\t0,5\n2500\t1,25\n\u22123\t1,0E-3\n",
                "a;b\r\n1;0,5\r\n2500;1,250\r\n-3;0,001\r\n;\r\n;\r\n",
                "\ufeff\"a\",\"b\"\r\"1\",\"0,5\"\r\"2500\",\"1,25\"\r\"-3\",\"0,001\"\r",
                "Run 3, in 2024, at noon\nBy;hand\n\na;b\n1;0,5\n2500;1,25\n-3;0,001\n",
                "Exported by,the rig\nRows,3\n\na,b\n\n1,.5\n  \n2500.,1.25\n-3,+0.001\n\n",
                "sep=;\na;b;\n1;0.5;\n2500;1.25;\n-3;0.001;\n",
                "Values,\n,\na , \"b\"\n1, 0.5\u00a0\n2500, 1.25\n-3, 0.001\n",
                "Title,,\n,a,b\n,1,0.5\n,2500,1.25\n,-3,0.001\n");
    }

    @ParameterizedTest
    @MethodSource("savedForms")
    void everyFormGivesTheSameColumns(String text) throws IOException {
        Table table = read(text);
        assertThat(table.columns()).extracting(Column::name).containsExactly("a", "b");
        assertThat(table.numbers(table.columns(), null)).isDeepEqualTo(NUMBERS);
    }

    @Test
    void aByteOrderMarkGivesTheEncoding() throws IOException {
        Table table = read("°C\tΩ\n1\t2\n".getBytes(UTF_16));
        assertThat(table.columns()).extracting(Column::name).containsExactly("°C", "Ω");
    }

    @Test
    void withoutAHeaderNoRowIsLost() throws IOException {
        Table table = read("A title\n1,0.5\n2500,1.25\n-3,0.001\n");
        assertThat(table.hasHeader()).isFalse();
        assertThat(table.numbers(List.of(table.column("column1"), table.column("column2")), null))
                .isDeepEqualTo(NUMBERS);
    }

    static Stream<Arguments> faults() {
        return Stream.of(
                arguments("", "is empty"),
                arguments("a,b\n", "no row of numbers"),
                arguments("a b\n1 2\n", "separated by commas, semicolons or tabs"),
                arguments("a,b\n1,2\n\n3,\n", "row 4, column \"b\" is empty"),
                arguments("a,b\n1,2\n3,NaN\n", "row 3, column \"b\" holds \"NaN\""),
                arguments("a,b\n1,2\n3,1e999\n", "holds \"1e999\""),
                arguments("a,b\n1,2\n3,4d\n", "holds \"4d\""),
                arguments("a,b\n1,2\n3,-\n", "holds \"-\""),
                arguments("1,n/a\n2,3\n4,5\n", "row 1, column \"column2\" holds \"n/a\""),
                arguments("a,b\nn/a,n/a\n2,3\n", "row 2 has no numbers"),
                arguments("a,b\nm,kg\n2,3\n", "only one row may hold names"),
                arguments("a,b\n1,2,5\n2,3,5\n", "row 2 has 3 cells, but the header in row 1 has 2"),
                arguments("a,b\n\"1,250\",2\n800,3\n", "may mark decimals or thousands"),
                arguments("a;b\n1.250;2\n800;3\n", "may mark decimals or thousands"),
                arguments("a;b\n1.250;2,5\n800;3\n", "one decimal mark"),
                arguments("a;b\n1.250,5;2\n800;3\n", "without thousands separators"),
                arguments("a,b\n1,2\n3,\"4\n5,6\n", "not valid CSV"),
                arguments("a,b\n1,2\n3," + "4".repeat(2_000_000), "not valid CSV"));
    }

    @ParameterizedTest(name = "{1}")
    @MethodSource("faults")
    void aFaultIsNamedWithItsPlace(String text, String message) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> {
                    Table table = read(text);
                    table.numbers(table.columns(), null);
                })
                .withMessageContaining(message);
    }

    @Test
    void aGivenDecimalMarkSettlesTheDoubt() throws IOException {
        Table table = read("a;b\n1,250;2\n");
        assertThat(table.numbers(table.columns(), DecimalMark.COMMA)[0]).containsExactly(1.25);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> table.numbers(table.columns(), DecimalMark.POINT))
                .withMessageContaining("the decimal mark is a point");
    }

    @Test
    void aColumnThatIsNotUsedMayHoldAnything() throws IOException {
        Table table = read("Flow rate,date,note\n1,2024-01-02,a;b\n2,,c;d\n3\n");
        assertThat(table.numbers(List.of(table.column("flow_rate")), null)[0]).containsExactly(1, 2, 3);
        assertThat(table.columns()).extracting(Column::isWords).containsExactly(false, false, true);
    }

    @Test
    void anExactNameWinsAndARepeatedOneIsRefused() throws IOException {
        Table table = read("T,t,p,p\n1,2,3,4\n");
        assertThat(table.column("t")).isSameAs(table.columns().get(1));
        assertThatIllegalArgumentException().isThrownBy(() -> table.column("p")).withMessageContaining("2 columns");
        assertThatIllegalArgumentException().isThrownBy(() -> table.column("q")).withMessageContaining("\"T\", \"t\"");
    }

    @Test
    void aFilePastTheLimitIsRefusedUnread(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("huge.csv");
        try (RandomAccessFile sparse = new RandomAccessFile(file.toFile(), "rw")) {
            sparse.setLength(1_000_000_001);
        }
        assertThatIllegalArgumentException()
                .isThrownBy(() -> TableReader.read(file))
                .withMessageContaining("at most 1 GB");
    }

    @Test
    void writtenNamesStayTextAndEverythingReadsBack() throws IOException {
        double[][] columns = {{0.1 + 0.2}, {-Double.MIN_VALUE}, {Double.MAX_VALUE}};
        StringWriter out = new StringWriter();
        TableWriter.write(List.of("=1+1", "a,\"b\"", "x;@y"), columns, out);
        assertThat(out.toString()).startsWith("'=1+1,\"a,\"\"b\"\"\",x;'@y\n");
        Table table = read(out.toString());
        assertThat(table.column("=1+1")).isSameAs(table.columns().get(0));
        assertThat(table.numbers(table.columns(), null)).isDeepEqualTo(columns);
    }

    private static Table read(String text) throws IOException {
        return read(text.getBytes(UTF_8));
    }

    private static Table read(byte[] bytes) throws IOException {
        return TableReader.read(new ByteArrayInputStream(bytes), bytes.length);
    }
}
