package org.supnet.io;

import java.math.RoundingMode;
import org.supnet.internal.floating.Numerals;

/**
 * Writes numbers with five significant digits, alike in every locale, so that a bound is still one in print. A finite
 * result, such as 0.0125 or 1.0001e-9, is also a literal of Java, C and Python.
 */
public final class Decimals {
    private static final int DIGITS = 5;

    private Decimals() {}

    /** Writes an upper bound, rounded up. */
    public static String up(double x) {
        return Numerals.rounded(x, DIGITS, RoundingMode.CEILING);
    }

    /** Writes a lower bound, rounded down. */
    public static String down(double x) {
        return Numerals.rounded(x, DIGITS, RoundingMode.FLOOR);
    }

    /** Writes a number that is no bound, rounded to nearest. */
    public static String near(double x) {
        return Numerals.rounded(x, DIGITS, RoundingMode.HALF_EVEN);
    }
}
