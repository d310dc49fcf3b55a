package org.supnet.internal.floating;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Locale;

/** Writes numbers for a person, alike in every locale: 2, 0.0125, 1e-6. */
public final class Numerals {
    private Numerals() {}

    /** Writes a number with the digits that read back to it. */
    public static String of(double x) {
        return Double.isFinite(x)
                ? text(BigDecimal.valueOf(x))
                : Double.toString(x).toLowerCase(Locale.ROOT);
    }

    /** Writes a number with at most this many significant digits. */
    public static String rounded(double x, int digits, RoundingMode mode) {
        return Double.isFinite(x) ? text(new BigDecimal(x).round(new MathContext(digits, mode))) : of(x);
    }

    private static String text(BigDecimal number) {
        BigDecimal digits = number.stripTrailingZeros();
        int exponent = digits.precision() - digits.scale() - 1;
        return exponent >= -3 && exponent < 6
                ? digits.toPlainString()
                : digits.scaleByPowerOfTen(-exponent).toPlainString() + "e" + exponent;
    }
}
