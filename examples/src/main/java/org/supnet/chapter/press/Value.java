package org.supnet.chapter.press;

import java.util.Locale;
import org.supnet.figure.Notation;
import org.supnet.norm.Certificate;

/**
 * A result, and how the book prints it.
 *
 * @param number the result at full precision, or NaN for plain text
 * @param text what is printed, in Markdown
 */
public record Value(double number, String text) {
    /** Returns an upper bound, which is printed rounded up. */
    public static Value atMost(double bound) {
        return new Value(bound, Notation.above(bound));
    }

    /** Returns a lower bound, which is printed rounded down. */
    public static Value atLeast(double bound) {
        return new Value(bound, Notation.below(bound));
    }

    /** Returns a setting such as a tolerance, which is printed without trailing zeros. */
    public static Value setting(double value) {
        return new Value(value, Notation.exactly(value));
    }

    static Value of(Object result) {
        if (result instanceof Value value) {
            return value;
        } else if (result instanceof Certificate certificate) {
            return atMost(certificate.upper());
        } else if (result instanceof Double real) {
            return new Value(real, Notation.of(real));
        } else if (result instanceof Number count) {
            return new Value(count.doubleValue(), String.format(Locale.ROOT, "%,d", count));
        }
        return new Value(Double.NaN, result.toString());
    }

    boolean isText() {
        return Double.isNaN(number);
    }
}
