package org.supnet.table;

import static java.util.Comparator.comparingLong;
import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.supnet.table.Column.Cell;

/** Columns of equal length, read by {@link TableReader}. What cannot be read for certain is refused, with its place. */
public final class Table {
    private static final int LONGEST_QUOTE = 60;
    private static final int MOST_NAMES_LISTED = 20;

    private final List<Column> columns;
    private final int rows;
    private final Layout layout;

    Table(List<Column> columns, int rows, Layout layout) {
        this.columns = columns;
        this.rows = rows;
        this.layout = layout;
    }

    /** Returns the columns from left to right, leaving out those with neither a name nor a value. */
    public List<Column> columns() {
        return columns;
    }

    /** Returns the number of rows of data. */
    public int rows() {
        return rows;
    }

    /** Returns whether the file has a row of names. */
    public boolean hasHeader() {
        return layout.header().isPresent();
    }

    /**
     * Returns the column with this name. If none is spelled exactly so, letter case is ignored, and an underscore
     * matches a space.
     */
    public Column column(String name) {
        List<Column> found = matching(name);
        if (found.size() > 1) {
            throw new IllegalArgumentException(
                    found.size() + " columns are named " + quote(name) + "; rename all but one");
        }
        if (found.isEmpty()) {
            throw new IllegalArgumentException(
                    "the table has no column " + quote(name) + "; its columns are " + list(columns));
        }
        return found.get(0);
    }

    /** Returns whether some column has this name, in the sense of {@link #column}. */
    public boolean has(String name) {
        return !matching(name).isEmpty();
    }

    /**
     * Returns the numbers in these columns, an array for each. The arrays are the table's own.
     *
     * @param mark the decimal mark, or null to take it from the table
     * @throws IllegalArgumentException if a cell in these columns is not a finite number, or has two readings
     */
    public double[][] numbers(List<Column> used, @Nullable DecimalMark mark) {
        first(used, Numeral.NONE).ifPresent(cell -> {
            throw new IllegalArgumentException(cell.column().fault().orElseThrow());
        });
        if (mark == null) {
            requireOneReading(used);
        } else {
            first(used, mark.other().certain, mark.other().doubtful).ifPresent(cell -> {
                throw new IllegalArgumentException(cell + ", but the decimal mark is a " + word(mark));
            });
        }
        return used.stream().map(Column::values).toArray(double[][]::new);
    }

    /** Returns the columns' names, for a message. */
    public static String list(List<Column> columns) {
        return columns.stream()
                        .limit(MOST_NAMES_LISTED)
                        .map(column -> quote(column.name()))
                        .collect(joining(", "))
                + (columns.size() > MOST_NAMES_LISTED ? ", ..." : "");
    }

    /** Quotes text from a file for a message: shortened, on one line, and without a terminal's control codes. */
    public static String quote(String text) {
        String shown = text.length() > LONGEST_QUOTE ? text.substring(0, LONGEST_QUOTE) + "..." : text;
        return '"' + shown.replaceAll("\\p{Cc}", " ") + '"';
    }

    private void requireOneReading(List<Column> used) {
        Optional<Cell> point = first(used, Numeral.POINT, Numeral.POINT_OR_THOUSANDS);
        Optional<Cell> comma = first(used, Numeral.COMMA, Numeral.COMMA_OR_THOUSANDS);
        if (point.isPresent() && comma.isPresent()) {
            throw new IllegalArgumentException(point.get() + " but " + comma.get()
                    + "; save the table with one decimal mark and without thousands separators");
        }
        comma.ifPresent(cell -> requireCertain(DecimalMark.COMMA, cell));
        // Semicolons come from places where a point may group thousands.
        if (layout.separator() == ';' || first(columns, Numeral.COMMA).isPresent()) {
            point.ifPresent(cell -> requireCertain(DecimalMark.POINT, cell));
        }
    }

    private void requireCertain(DecimalMark mark, Cell cell) {
        if (first(columns, mark.certain).isEmpty()) {
            throw new IllegalArgumentException(cell + ", whose " + word(mark) + " may mark decimals or thousands; pass"
                    + " --decimal " + word(mark) + ", or save the table without thousands separators");
        }
    }

    private List<Column> matching(String name) {
        List<Column> exact = matching(name, UnaryOperator.identity());
        return exact.isEmpty() ? matching(name, Table::loosely) : exact;
    }

    private List<Column> matching(String name, UnaryOperator<String> form) {
        String wanted = form.apply(name);
        return columns.stream()
                .filter(column -> form.apply(column.name()).equals(wanted))
                .toList();
    }

    /** Also drops the apostrophe with which {@link TableWriter} keeps a name from being run as a formula. */
    private static String loosely(String name) {
        return name.replaceFirst("^'", "").replace('_', ' ').strip().toLowerCase(Locale.ROOT);
    }

    private static Optional<Cell> first(List<Column> columns, Numeral... spellings) {
        return columns.stream()
                .flatMap(column -> Stream.of(spellings).map(column::first))
                .flatMap(Optional::stream)
                .min(comparingLong(Cell::row));
    }

    private static String word(DecimalMark mark) {
        return mark.name().toLowerCase(Locale.ROOT);
    }
}
