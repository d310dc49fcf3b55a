package org.supnet.table;

import java.util.Arrays;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;

/** A column of a table. A cell that is not a number is remembered, and reported only if the column is used. */
public final class Column {
    /** A cell that a message can point at. */
    record Cell(long row, Column column, String text) {
        @Override
        public String toString() {
            return "row " + row + ", column " + Table.quote(column.name())
                    + (text.isEmpty() ? " is empty" : " holds " + Table.quote(text));
        }
    }

    private final String name;
    private final boolean named;
    private final Map<Numeral, Cell> firsts = new EnumMap<>(Numeral.class);
    private double[] values = new double[0];
    private int size;
    private boolean hasText;
    private boolean hasDigits;

    Column(String heading, int index) {
        this.named = !heading.isEmpty();
        this.name = named ? heading : "column" + (index + 1);
    }

    /** Returns the name in the header or, without one, "column1", "column2" and so on. */
    public String name() {
        return name;
    }

    /** Returns whether the header gave this column a name. */
    public boolean isNamed() {
        return named;
    }

    /** Returns whether the column holds words, such as remarks, and not a single digit. */
    public boolean isWords() {
        return hasText && !hasDigits;
    }

    /** Returns whether a name is one that stands in for a missing one. */
    public static boolean isStandIn(String name) {
        return name.matches("column\\d+");
    }

    /** Describes the first cell that is not a finite number, if there is one. */
    public Optional<String> fault() {
        return first(Numeral.NONE).map(cell -> {
            boolean grouped = cell.text().matches("\\D?\\d{1,3}([.,'\\h]\\d{3}){1,20}([.,]\\d*)?");
            return cell + ", where a finite number is needed" + (grouped ? ", without thousands separators" : "");
        });
    }

    boolean isEmpty() {
        return !hasText;
    }

    void add(long row, String cell) {
        Numeral numeral = Numeral.of(cell);
        double value = numeral == Numeral.NONE ? Double.NaN : Numeral.value(cell);
        Numeral kind = Double.isFinite(value) ? numeral : Numeral.NONE;
        if (!firsts.containsKey(kind)) {
            firsts.put(kind, new Cell(row, this, cell));
        }
        hasText |= !cell.isEmpty();
        hasDigits = hasDigits || cell.chars().anyMatch(Character::isDigit);
        if (!firsts.containsKey(Numeral.NONE)) {
            if (size == values.length) {
                values = Arrays.copyOf(values, 16 + size + size / 2);
            }
            values[size++] = value;
        }
    }

    /** Returns the first cell that is spelled this way. */
    Optional<Cell> first(Numeral numeral) {
        return Optional.ofNullable(firsts.get(numeral));
    }

    /** Returns the number of values held: those above the first cell that is not a number. */
    int size() {
        return size;
    }

    /** Returns the column's own array. */
    double[] values() {
        if (values.length > size) {
            values = Arrays.copyOf(values, size);
        }
        return values;
    }
}
