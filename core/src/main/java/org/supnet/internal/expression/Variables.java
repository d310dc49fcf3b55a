package org.supnet.internal.expression;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.supnet.internal.check.Require;

/** The names of a formula's inputs. The standard ones are x, y and z, or else x1, x2 and so on. */
public final class Variables {
    private static final List<String> XYZ = List.of("x", "y", "z");

    private Variables() {}

    /** Returns the number of inputs that the standard names among these imply, which is at least 1. */
    public static int impliedInputs(List<String> used) {
        int inputs = 1;
        for (String name : used) {
            inputs = Math.max(inputs, Math.max(XYZ.indexOf(name) + 1, subscript(name)));
        }
        return Require.inputs(inputs);
    }

    /** Returns the standard names of so many inputs, in the style of the names used. */
    public static List<String> standard(List<String> used, int inputs) {
        Require.inputs(inputs);
        if (inputs <= XYZ.size() && used.stream().allMatch(name -> subscript(name) == 0)) {
            return XYZ.subList(0, inputs);
        }
        List<String> names = new ArrayList<>();
        for (int i = 1; i <= inputs; i++) {
            names.add("x" + i);
        }
        return names;
    }

    /** Checks names that a caller has chosen. */
    public static List<String> checked(List<String> names) {
        Require.inputs(names.size());
        Set<String> seen = new HashSet<>();
        for (String name : names) {
            String shown = new Source(name).quote(0, name.length());
            Require.that(
                    Lexer.isName(name) && !name.equals("pi"),
                    "a variable's name must be a letter followed by letters, digits or _, and not pi, but was '%s'",
                    shown);
            Require.that(seen.add(name), "variables must have different names, but '%s' came twice", shown);
        }
        return List.copyOf(names);
    }

    /** Returns the standard name that is meant by a spelling such as X, x_1 or x₁, or else the name itself. */
    static String standardSpelling(String name) {
        boolean ascii = name.chars().allMatch(c -> c < 128);
        String plain = (ascii ? name : Normalizer.normalize(name, Normalizer.Form.NFKC)).toLowerCase(Locale.ROOT);
        String joined = plain.startsWith("x_") && plain.length() > 2 ? "x" + plain.substring(2) : plain;
        return isStandard(joined) ? joined : name;
    }

    static boolean isStandard(String name) {
        return XYZ.contains(name) || subscript(name) > 0;
    }

    /** Returns n for the name xn, and 0 for any other. */
    private static int subscript(String name) {
        boolean numbered = name.length() >= 2
                && name.length() <= 9
                && name.charAt(0) == 'x'
                && name.charAt(1) != '0'
                && name.chars().skip(1).allMatch(c -> c >= '0' && c <= '9');
        return numbered ? Integer.parseInt(name.substring(1)) : 0;
    }
}
