package org.supnet.chapter.press;

import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import java.io.IOException;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.supnet.figure.Series;

/** A table of results, which an example fills a row at a time. */
public final class Table {
    private final List<String> headings;
    private final List<List<Value>> rows = new ArrayList<>();

    Table(List<String> headings) {
        this.headings = headings;
    }

    /** Adds a row of texts, numbers, certificates or {@link Value}s. */
    public void add(Object... cells) {
        if (cells.length != headings.size()) {
            throw new IllegalArgumentException("a row must have a cell for each of " + headings);
        }
        rows.add(Arrays.stream(cells).map(Value::of).toList());
    }

    /** Returns the numbers under a heading. */
    public double[] column(String heading) {
        int column = headings.indexOf(heading);
        if (column < 0) {
            throw new IllegalArgumentException("heading must be one of " + headings + ", but was " + heading);
        }
        return rows.stream().mapToDouble(row -> row.get(column).number()).toArray();
    }

    /** Returns the numbers under a heading, drawn against the first column. */
    public Series series(String heading) {
        return Series.markedLine(heading, column(headings.get(0)), column(heading));
    }

    String markdown() {
        return Stream.concat(Stream.of(headings, alignments(":--", "--:")), texts())
                .map(row -> "| " + String.join(" | ", row) + " |\n")
                .collect(Collectors.joining());
    }

    String latex() {
        return "\\begin{tabular}{" + String.join("", alignments("l", "r")) + "}\n\\toprule\n" + latex(headings)
                + "\\midrule\n" + texts().map(Table::latex).collect(Collectors.joining())
                + "\\bottomrule\n\\end{tabular}\n";
    }

    String csv() throws IOException {
        StringWriter text = new StringWriter();
        try (CsvWriter csv = CsvWriter.builder().lineDelimiter(LineDelimiter.LF).build(text)) {
            csv.writeRecord(headings);
            for (List<Value> row : rows) {
                csv.writeRecord(row.stream()
                        .map(cell -> cell.isText() ? cell.text() : Double.toString(cell.number()))
                        .toList());
            }
        }
        return text.toString();
    }

    private static String latex(List<String> row) {
        return row.stream().map(Latex::of).collect(Collectors.joining(" & ", "", " \\\\\n"));
    }

    private Stream<List<String>> texts() {
        return rows.stream().map(row -> row.stream().map(Value::text).toList());
    }

    private List<String> alignments(String text, String number) {
        return IntStream.range(0, headings.size())
                .mapToObj(column -> rows.get(0).get(column).isText() ? text : number)
                .toList();
    }
}
