package org.supnet.cli;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.supnet.function.Box;
import org.supnet.function.Formula;
import org.supnet.interval.Interval;

/** One {@code --on} option: {@code A..B} or {@code NAME=A..B}. The name is empty if none was given. */
record Range(String name, End low, End high) {
    private static final Pattern SHAPE = Pattern.compile("(?:([^=]*)=)?([^=]*?)\\.\\.([^=]*)", Pattern.DOTALL);

    /** An end as it was typed, and the double that it stands for. */
    record End(String text, double value) {
        private static End parse(String text) {
            return new End(text.strip(), Formula.constant(text));
        }

        /** Returns whether the typed number may differ from the double. */
        boolean isRounded() {
            Interval exact = Formula.parse(text).enclose(Box.of(0, 0));
            return !exact.isPoint();
        }
    }

    static Range parse(String text) {
        Matcher parts = SHAPE.matcher(text);
        Subcommand.require(
                parts.matches() && !parts.group(2).isBlank() && !parts.group(3).isBlank(),
                "--on must be LOW..HIGH or NAME=LOW..HIGH, such as -1..1, but was '" + text + "'");
        Subcommand.require(
                !text.contains("..."),
                "--on " + text + " has three dots in a row; write LOW..HIGH with two, and 0.5 rather than .5");
        Subcommand.require(
                !parts.group(3).contains(".."), "--on " + text + " has more than one range; give each its own --on");
        try {
            String name = parts.group(1) == null ? "" : parts.group(1).strip();
            return new Range(name, End.parse(parts.group(2)), End.parse(parts.group(3)));
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException("in --on " + text + ": " + e.getMessage(), e);
        }
    }
}
