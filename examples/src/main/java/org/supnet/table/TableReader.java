package org.supnet.table;

import de.siegmar.fastcsv.reader.CsvParseException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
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

    private static final int CELLS_PER_CHECK = 100_000;

    private TableReader() {}

    /**
     * Reads a file of at most 1 GB.
     *
     * @throws IllegalArgumentException if it is not a table of numbers, or is too large
     * @throws InterruptedIOException if the thread is interrupted
     */
    public static Table read(Path file) throws IOException {
        if (Files.isDirectory(file)) {
            throw new IllegalArgumentException(file + " is a folder, not a table");
        }
        long size = Files.size(file);
        if (size > MAX_BYTES) {
            throw new IllegalArgumentException(
                    "a table may have at most 1 GB, but " + file + " has " + size + " bytes");
        }
        try (InputStream in = Files.newInputStream(file)) {
            return read(in, size);
        }
    }

    static Table read(InputStream in, long size) throws IOException {
        byte[] head = in.readNBytes(Layout.HEAD_BYTES);
        Layout layout = Layout.of(head);
        try {
            return read(
                    Layout.rows(new SequenceInputStream(new ByteArrayInputStream(head), in), layout.separator()),
                    layout,
                    (double) lines(head) * (double) size / head.length);
        } catch (CsvParseException e) {
            Throwable cause = e.getCause();
            String detail = cause == null ? e.getMessage() : e.getMessage() + ": " + cause.getMessage();
            throw new IllegalArgumentException("the table is not valid CSV. " + detail, e);
        } catch (UncheckedIOException e) {
            throw new IOException(e.getMessage(), e);
        }
    }

    private static long lines(byte[] head) {
        return IntStream.range(0, head.length).filter(i -> head[i] == '\n').count();
    }

    private static Table read(Iterator<Row> rows, Layout layout, double expectedLines) throws InterruptedIOException {
        List<Column> columns = IntStream.range(0, layout.width())
                .mapToObj(j ->
                        new Column(layout.header().map(header -> header.cell(j)).orElse(""), j))
                .toList();
        int count = 0;
        while (rows.hasNext()) {
            if (Thread.currentThread().isInterrupted()) {
                throw new InterruptedIOException("interrupted while reading the table");
            }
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
                if (++count % (1 + CELLS_PER_CHECK / columns.size()) == 0) {
                    requireRoom(columns, count, expectedLines / (double) row.number());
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

    /**
     * Refuses a table whose numbers overflow the heap or, to spare the wait, are set to do so twice over.
     *
     * @param growth how many times as long the file seems to be as the part that has been read
     */
    private static void requireRoom(List<Column> columns, int rows, double growth) {
        long heap = Runtime.getRuntime().maxMemory();
        double share = (double) columns.stream().mapToLong(Column::size).sum() * BYTES_PER_NUMBER / (double) heap;
        if (share > 1 || share * growth > 2) {
            throw new IllegalArgumentException("the table does not fit in a heap of " + heap / 1_000_000
                    + " MB, which has room for about " + Math.round(rows / share) + " of its rows; raise java's -Xmx");
        }
    }
}
