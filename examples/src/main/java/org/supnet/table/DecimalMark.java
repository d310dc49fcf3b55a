package org.supnet.table;

/** The character between a number's whole and fractional parts. */
public enum DecimalMark {
    /** 12.5 */
    POINT(Numeral.POINT, Numeral.POINT_OR_THOUSANDS),
    /** 12,5 */
    COMMA(Numeral.COMMA, Numeral.COMMA_OR_THOUSANDS);

    final Numeral certain;
    final Numeral doubtful;

    DecimalMark(Numeral certain, Numeral doubtful) {
        this.certain = certain;
        this.doubtful = doubtful;
    }

    DecimalMark other() {
        return this == POINT ? COMMA : POINT;
    }
}
