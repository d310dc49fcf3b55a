package org.supnet.internal.expression;

import static java.util.Map.entry;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.supnet.internal.elementary.Elementary;

/** The names that every formula knows, in any letter case. */
final class BuiltIns {
    private static final List<String> OF_SEVERAL_ARGUMENTS = List.of("min", "max", "pow", "if");
    private static final List<String> RECIPROCALS = List.of("sec", "csc", "cot");

    private static final Map<String, String> ALIASES = Map.ofEntries(
            entry("log", "ln"),
            entry("arcsin", "asin"),
            entry("arccos", "acos"),
            entry("arctan", "atan"),
            entry("fabs", "abs"),
            entry("signum", "sign"),
            entry("sgn", "sign"),
            entry("expit", "sigmoid"),
            entry("power", "pow"),
            entry("minimum", "min"),
            entry("maximum", "max"),
            entry("fmin", "min"),
            entry("fmax", "max"),
            entry("where", "if"),
            entry("m_pi", "pi"));

    private static final Set<String> FUNCTIONS = Set.copyOf(functions());

    private BuiltIns() {}

    /** Returns the usual spelling of a name, if it is a built-in one. */
    static String canonical(String name) {
        String lower = name.toLowerCase(Locale.ROOT);
        return ALIASES.getOrDefault(lower, lower);
    }

    static boolean isConstant(String name) {
        return canonical(name).equals("pi") || canonical(name).equals("e");
    }

    static boolean isFunction(String name) {
        return FUNCTIONS.contains(canonical(name));
    }

    static List<String> functions() {
        List<String> names = new ArrayList<>();
        for (Elementary function : Elementary.values()) {
            names.add(function.label());
        }
        names.add("log");
        names.addAll(OF_SEVERAL_ARGUMENTS);
        names.addAll(RECIPROCALS);
        return names;
    }

    /** Returns how many arguments a function takes, in words, or an empty string if it takes this many. */
    static String arityProblem(String function, int count) {
        return switch (function) {
            case "min", "max" -> count >= 2 ? "" : "2 arguments or more";
            case "pow" -> count == 2 ? "" : "2 arguments";
            default -> count == 1 ? "" : "1 argument";
        };
    }

    /** Applies a function other than {@code if} to as many arguments as it takes. */
    static int apply(Tape tape, String function, List<Integer> arguments) {
        int x = arguments.get(0);
        return switch (function) {
            case "min" -> arguments.stream().reduce(tape::min).orElseThrow();
            case "max" -> arguments.stream().reduce(tape::max).orElseThrow();
            case "pow" -> tape.power(x, arguments.get(1));
            case "sec" -> tape.divide(tape.integer(1), tape.function(Elementary.COS, x));
            case "csc" -> tape.divide(tape.integer(1), tape.function(Elementary.SIN, x));
            case "cot" -> tape.divide(tape.function(Elementary.COS, x), tape.function(Elementary.SIN, x));
            default -> tape.function(Elementary.byName(function).orElseThrow(), x);
        };
    }
}
