package org.supnet.io;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Locale;

/**
 * Writes numbers with five significant digits, alike in every locale, so that a bound is still one in print. A finite
 * result, such as 0.0125 or 1.0001e-9, is also a literal of Java, C and Python.
 */
public final class Decimals {
    private Decimals() {}

    /** Writes an upper bound, rounded up. */
    public static String up(double x) {
        return rounded(x, RoundingMode.CEILING);
    }

    /** Writes a lower bound, rounded down. */
    public static String down(double x) {
        return rounded(x, RoundingMode.FLOOR);
    }

    /** Writes a number that is no bound, rounded to nearest. */
    public static String near(double x) {
        return rounded(x, RoundingMode.HALF_EVEN);
    }

    private static String rounded(double x, RoundingMode mode) {
        if (!Double.isFinite(x)) {
            return Double.toString(x).toLowerCase(Locale.ROOT);
        }
        BigDecimal digits = new BigDecimal(x).round(new MathContext(5, mode)).stripTrailingZeros();
        int exponent = digits.precision() - digits.scale() - 1;
        return exponent >= -3 && exponent < 6
                ? digits.toPlainString()
                : digits.scaleByPowerOfTen(-exponent).toPlainString() + "e" + exponent;
    }
}
