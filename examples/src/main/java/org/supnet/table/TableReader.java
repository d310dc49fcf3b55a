package org.supnet.table;

import de.siegmar.fastcsv.reader.CsvParseException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.stream.IntStream;

/** Reads a table in one pass, keeping eight bytes for each number and nothing for other cells. */
public final class TableReader {
    private static final long MAX_BYTES = 1_000_000_000;

    /** A number is held by its column, by the samples made from it, and by a trainer's scaled copies. */
    private static final int BYTES_PER_NUMBER = 5 * Double.BYTES;

    private static final int ROWS_PER_CHECK = 1024;

    private TableReader() {}

    /**
     * Reads a file of at most 1 GB.
     *
     * @throws IllegalArgumentException if it is not a table of numbers, or is too large
     */
    public static Table read(Path file) throws IOException {
        long size = Files.size(file);
        if (size > MAX_BYTES) {
            throw new IllegalArgumentException(
                    "a table may have at most 1 GB, but " + file + " has " + size + " bytes");
        }
        try (InputStream in = Files.newInputStream(file)) {
            return read(in);
        }
    }

    static Table read(InputStream in) throws IOException {
        byte[] head = in.readNBytes(Layout.HEAD_BYTES);
        Layout layout = Layout.of(head);
        try {
            return read(
                    Layout.rows(new SequenceInputStream(new ByteArrayInputStream(head), in), layout.separator()),
                    layout);
        } catch (CsvParseException e) {
            Throwable cause = e.getCause();
            String detail = cause == null ? e.getMessage() : e.getMessage() + ": " + cause.getMessage();
            throw new IllegalArgumentException("the table is not valid CSV. " + detail, e);
        } catch (UncheckedIOException e) {
            throw new IOException(e.getMessage(), e);
        }
    }

    private static Table read(Iterator<Row> rows, Layout layout) {
        List<Column> columns = IntStream.range(0, layout.width())
                .mapToObj(j ->
                        new Column(layout.header().map(header -> header.cell(j)).orElse(""), j))
                .toList();
        int count = 0;
        while (rows.hasNext()) {
            Row row = rows.next();
            if (row.number() >= layout.firstRow() && !row.isBlank()) {
                requireFits(row, layout);
                if (count == 0 && layout.width() > 1 && row.filled() == layout.width() && row.numbers() == 0) {
                    throw new IllegalArgumentException("row " + row.number() + " has no numbers, but starts with "
                            + Table.quote(row.cell(0)) + "; only one row may hold names, so delete a row of units");
                }
                for (int j = 0; j < columns.size(); j++) {
                    columns.get(j).add(row.number(), row.cell(j));
                }
                if (++count % ROWS_PER_CHECK == 0) {
                    requireRoom(columns, count);
                }
            }
        }
        if (count == 0) {
            throw new IllegalArgumentException("the table is empty");
        }
        List<Column> present = columns.stream()
                .filter(column -> column.isNamed() || !column.isEmpty())
                .toList();
        return new Table(present, count, layout);
    }

    private static void requireFits(Row row, Layout layout) {
        if (layout.width() == 0) {
            throw new IllegalArgumentException("the table has no row of numbers separated by commas, semicolons or"
                    + " tabs; it starts with " + Table.quote(String.join(",", row.cells())));
        }
        if (row.width() > layout.width()) {
            throw new IllegalArgumentException("row " + row.number() + " has " + row.width() + " cells, but "
                    + layout.header()
                            .map(header -> "the header in row " + header.number() + " has ")
                            .orElse("most rows have ")
                    + layout.width() + "; name every column, and put quotes around a cell that holds the separator");
        }
    }

    private static void requireRoom(List<Column> columns, int rows) {
        long heap = Runtime.getRuntime().maxMemory();
        if (columns.stream().mapToLong(Column::size).sum() > heap / BYTES_PER_NUMBER) {
            throw new IllegalArgumentException("the table does not fit in a heap of " + heap / 1_000_000
                    + " MB, which has room for about " + rows + " of its rows; raise java's -Xmx");
        }
    }
}
