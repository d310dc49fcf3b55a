package org.supnet.table;

import com.fasterxml.jackson.core.io.NumberInput;

/** The ways in which a cell can spell a number. */
enum Numeral {
    /** No decimal mark: 12, 1e-3. */
    WHOLE,
    /** A decimal point: 0.25, 12.5. */
    POINT,
    /** A point that could also group thousands: 1.250. */
    POINT_OR_THOUSANDS,
    /** A decimal comma: 0,25. */
    COMMA,
    /** A comma that could also group thousands: 1,250. */
    COMMA_OR_THOUSANDS,
    /** Anything else. That includes NaN, infinities, hexadecimal and Java's suffixes. */
    NONE;

    private static final char MINUS = '\u2212';

    /** Classifies a cell without surrounding spaces, by the grammar sign? digits* (mark digits*)? (e sign? digits+)?. */
    static Numeral of(String cell) {
        int start = afterSign(cell, 0);
        int mark = afterDigits(cell, start);
        boolean marked = mark < cell.length() && (cell.charAt(mark) == '.' || cell.charAt(mark) == ',');
        int end = marked ? afterDigits(cell, mark + 1) : mark;
        if (end - start == (marked ? 1 : 0) || !(end == cell.length() || isExponent(cell, end))) {
            return NONE;
        }
        if (!marked) {
            return WHOLE;
        }
        boolean groups = mark > start && mark - start <= 3 && cell.charAt(start) != '0';
        boolean thousands = groups && end - mark == 4 && end == cell.length();
        if (cell.charAt(mark) == '.') {
            return thousands ? POINT_OR_THOUSANDS : POINT;
        }
        return thousands ? COMMA_OR_THOUSANDS : COMMA;
    }

    /** Returns the nearest double to a cell that spells a number, taking its point or comma as the decimal mark. */
    static double value(String cell) {
        return NumberInput.parseDouble(cell.replace(',', '.').replace(MINUS, '-'), true);
    }

    private static boolean isExponent(String cell, int at) {
        int digits = afterSign(cell, at + 1);
        return Character.toLowerCase(cell.charAt(at)) == 'e'
                && digits < cell.length()
                && afterDigits(cell, digits) == cell.length();
    }

    private static int afterSign(String cell, int at) {
        char c = at < cell.length() ? cell.charAt(at) : ' ';
        return c == '-' || c == '+' || c == MINUS ? at + 1 : at;
    }

    private static int afterDigits(String cell, int from) {
        int at = from;
        while (at < cell.length() && cell.charAt(at) >= '0' && cell.charAt(at) <= '9') {
            at++;
        }
        return at;
    }
}
