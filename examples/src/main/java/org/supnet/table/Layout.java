package org.supnet.table;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import de.siegmar.fastcsv.reader.CsvRecordHandler;
import de.siegmar.fastcsv.reader.FieldMismatchStrategy;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.ToIntFunction;

/**
 * How a file is laid out, judged from its first rows.
 *
 * @param header the row of names, if there is one
 * @param firstRow the number of the first line that counts as data
 * @param width the number of columns
 */
record Layout(char separator, Optional<Row> header, long firstRow, int width) {
    /** The bytes from the start of the file that {@link #of} needs. */
    static final int HEAD_BYTES = 1 << 18;

    private static final int HEAD_ROWS = 200;
    private static final int MAX_ROW_LENGTH = 1 << 20;

    static Layout of(byte[] head) {
        List<Row> byCommas = preview(head, ',');
        // Decimal commas make any table look comma-separated, so the other separators have the first claim.
        for (char separator : new char[] {'\t', ';'}) {
            List<Row> rows = preview(head, separator);
            if (2 * splitIntoNumbers(rows) > splitIntoNumbers(byCommas)) {
                return of(rows, separator);
            }
        }
        return of(byCommas, ',');
    }

    /** Returns the rows of a stream, which the caller closes. The iterator throws {@link CsvParseException}. */
    static Iterator<Row> rows(InputStream in, char separator) {
        CsvReader<CsvRecord> records = CsvReader.builder()
                .fieldSeparator(separator)
                .detectBomHeader(true)
                .skipEmptyLines(false)
                .trimWhitespacesAroundQuotes(true)
                .allowUnclosedQuote(false)
                .extraFieldStrategy(FieldMismatchStrategy.IGNORE)
                .missingFieldStrategy(FieldMismatchStrategy.IGNORE)
                .maxBufferSize(MAX_ROW_LENGTH)
                .build(
                        CsvRecordHandler.of(
                                limits -> limits.maxFieldSize(MAX_ROW_LENGTH).maxRecordSize(MAX_ROW_LENGTH)),
                        in);
        return records.stream().map(Row::of).iterator();
    }

    private static List<Row> preview(byte[] head, char separator) {
        List<Row> preview = new ArrayList<>();
        try {
            Iterator<Row> rows = rows(new ByteArrayInputStream(head), separator);
            for (int filled = 0; filled < HEAD_ROWS && rows.hasNext(); ) {
                Row row = rows.next();
                preview.add(row);
                filled += row.isBlank() ? 0 : 1;
            }
        } catch (CsvParseException e) {
            // A wrong separator, or a head that ends inside quotes. If the file is at fault, reading it will say so.
            return preview;
        }
        return preview;
    }

    private static long splitIntoNumbers(List<Row> rows) {
        return rows.stream().filter(row -> row.width() > 1 && row.numbers() > 0).count();
    }

    private static Layout of(List<Row> rows, char separator) {
        List<Row> numeric = rows.stream().filter(row -> row.numbers() > 0).toList();
        if (numeric.isEmpty()) {
            return new Layout(separator, Optional.empty(), 1, 0);
        }
        int width = commonest(numeric, Row::width);
        int numbers = commonest(numeric, Row::numbers);
        List<Row> above =
                rows.stream().takeWhile(row -> row.numbers() < numbers).toList();
        return header(above, width)
                .map(header -> new Layout(separator, Optional.of(header), header.number() + 1, header.width()))
                .orElseGet(() ->
                        new Layout(separator, Optional.empty(), numeric.get(0).number(), width));
    }

    /**
     * Picks the row of words that names the most columns. Of equal rows, one after a blank line beats those before it,
     * which are a title. Otherwise the first wins, so a data row of "n/a" is reported and not taken for the header.
     */
    private static Optional<Row> header(List<Row> above, int width) {
        Optional<Row> header = Optional.empty();
        int named = width / 2;
        boolean afterBlank = false;
        for (Row row : above) {
            int names = row.numbers() > 0 ? 0 : Math.min(row.filled(), width);
            if (names > named || (names == named && afterBlank && header.isPresent())) {
                header = Optional.of(row);
                named = names;
                afterBlank = false;
            }
            afterBlank |= row.isBlank();
        }
        return header;
    }

    /** Returns the commonest value, and the largest of those that are equally common. */
    private static int commonest(List<Row> rows, ToIntFunction<Row> measure) {
        return rows.stream()
                .collect(groupingBy(measure::applyAsInt, TreeMap::new, counting()))
                .descendingMap()
                .entrySet()
                .stream()
                .max(Map.Entry.comparingByValue())
                .orElseThrow()
                .getKey();
    }
}
