package org.supnet.internal.check;

import java.util.Locale;

/** Checks that name the parameter, what is allowed and what came. NaN fails each of them. */
public final class Require {
    /** The most inputs that a function may have. */
    public static final int MAX_INPUTS = 64;

    /** The most neurons that a network may have. */
    public static final int MAX_NEURONS = 1_000_000;

    private Require() {}

    /** Throws unless the condition holds. The arguments are boxed either way, so keep this out of inner loops. */
    @SuppressWarnings("AnnotateFormatMethod") // the annotation would be a run-time dependency
    public static void that(boolean condition, String format, Object... arguments) {
        if (!condition) {
            throw new IllegalArgumentException(String.format(Locale.ROOT, format, arguments));
        }
    }

    public static double finite(String name, double value) {
        if (!Double.isFinite(value)) {
            throw refusal(name, "finite", value);
        }
        return value;
    }

    public static double positive(String name, double value) {
        if (!(value > 0)) {
            throw refusal(name, "positive", value);
        }
        return finite(name, value);
    }

    public static double nonNegative(String name, double value) {
        if (!(value >= 0)) {
            throw refusal(name, "zero or more", value);
        }
        return finite(name, value);
    }

    public static int atLeast(String name, int value, int least) {
        if (value < least) {
            throw refusal(name, "at least " + least, value);
        }
        return value;
    }

    public static int between(String name, int value, int least, int most) {
        if (value < least || value > most) {
            throw refusal(name, "between " + least + " and " + most, value);
        }
        return value;
    }

    /** Checks a number of inputs against the library's limit. */
    public static int inputs(int count) {
        return between("the number of inputs", count, 1, MAX_INPUTS);
    }

    /** Checks that a point has one coordinate for each input. */
    public static void coordinates(int count, int inputs) {
        if (count != inputs) {
            throw new IllegalArgumentException(
                    "a point must have one coordinate for each input (" + inputs + "), but had " + count);
        }
    }

    /** Checks that a box has one side for each input. */
    public static void sides(int count, int inputs) {
        if (count != inputs) {
            throw new IllegalArgumentException(
                    "the box must have one range for each input (" + inputs + "), but had " + count);
        }
    }

    private static IllegalArgumentException refusal(String name, String allowed, Object value) {
        return new IllegalArgumentException(name + " must be " + allowed + ", but was " + value);
    }
}
