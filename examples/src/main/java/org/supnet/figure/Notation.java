package org.supnet.figure;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;

/** Numbers as a book prints them, to three significant digits and alike in every locale: 0.0560, 1.25×10⁻⁹. */
public final class Notation {
    static final String RAISED = "⁰¹²³⁴⁵⁶⁷⁸⁹⁻˙";
    static final String LEVEL = "0123456789−.";

    private Notation() {}

    /** Returns the value rounded to nearest. */
    public static String of(double value) {
        return rounded(value, RoundingMode.HALF_EVEN);
    }

    /** Returns the value rounded up, so that an upper bound is still one in print. */
    public static String above(double value) {
        return rounded(value, RoundingMode.CEILING);
    }

    /** Returns the value rounded down, so that a lower bound is still one in print. */
    public static String below(double value) {
        return rounded(value, RoundingMode.FLOOR);
    }

    /** Returns a setting such as 0.05 or 10⁻⁹ with just the digits that it was typed with. */
    public static String exactly(double value) {
        return Double.isFinite(value) ? exact(BigDecimal.valueOf(value).stripTrailingZeros()) : of(value);
    }

    private static String rounded(double value, RoundingMode mode) {
        if (!Double.isFinite(value)) {
            return Double.isNaN(value) ? "undefined" : value > 0 ? "∞" : "−∞";
        }
        return exact(new BigDecimal(value).round(new MathContext(3, mode)));
    }

    /** All the digits of a decimal, with a power of ten when it is very large or small. */
    static String exact(BigDecimal value) {
        int exponent = exponent(value);
        if (value.signum() == 0 || (exponent >= -3 && exponent <= 5)) {
            return plain(value);
        }
        String mantissa = plain(value.movePointLeft(exponent));
        return (mantissa.equals("1") ? "" : mantissa + "×") + powerOfTen(exponent);
    }

    static String plain(BigDecimal value) {
        return value.toPlainString().replace('-', '−');
    }

    /** The power of ten of the leading digit. */
    static int exponent(BigDecimal value) {
        return value.precision() - value.scale() - 1;
    }

    static String powerOfTen(int exponent) {
        return "10" + raised(BigDecimal.valueOf(exponent));
    }

    static String raised(BigDecimal exponent) {
        StringBuilder text = new StringBuilder();
        plain(exponent).chars().forEach(c -> text.append(RAISED.charAt(LEVEL.indexOf(c))));
        return text.toString();
    }
}
