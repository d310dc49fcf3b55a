package org.supnet.table;

import com.fasterxml.jackson.core.io.NumberOutput;
import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.Writer;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;

/** Writes columns of numbers as CSV. */
public final class TableWriter {
    /** Where a spreadsheet could start a formula: at the start of a cell, whichever separator it splits by. */
    private static final Pattern FORMULA_START = Pattern.compile("(?:^|(?<=[;\\t\\r\\n]))(?=[\\s\"]*+[=+\\-@])");

    private TableWriter() {}

    /**
     * Writes a header and the rows, and flushes. Numbers have the fewest digits that read back as the same double. A
     * name that a spreadsheet would run as a formula gets an apostrophe in front, so that it stays text.
     *
     * @throws InterruptedIOException if the thread is interrupted; the rows so far are whole
     */
    public static void write(List<String> names, double[][] columns, Writer out) throws IOException {
        CsvWriter csv = CsvWriter.builder().lineDelimiter(LineDelimiter.LF).build(out);
        csv.writeRecord(names.stream()
                .map(name -> FORMULA_START.matcher(name).replaceAll("'"))
                .toList());
        String[] cells = new String[columns.length];
        for (int i = 0; i < columns[0].length; i++) {
            if (Thread.currentThread().isInterrupted()) {
                csv.flush();
                throw new InterruptedIOException("interrupted after writing " + i + " rows");
            }
            int row = i;
            Arrays.setAll(cells, j -> NumberOutput.toString(columns[j][row], true));
            csv.writeRecord(cells);
        }
        csv.flush();
    }
}
