package org.supnet.internal.proof;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.supnet.function.Formula;
import org.supnet.function.RealFunction;
import org.supnet.function.UndefinedException;

/** The messages for a function that fails at a point. */
final class Undefined {
    private Undefined() {}

    static UndefinedException near(RealFunction function, double[] point) {
        return new UndefinedException(
                "could not prove defined near "
                        + describe(function instanceof Formula formula ? formula.variables() : List.of(), point)
                        + ": the function may have a pole there, or leave its domain",
                point);
    }

    static UndefinedException returned(double value, double[] point) {
        return new UndefinedException("the function returned " + value + " at " + describe(List.of(), point), point);
    }

    private static String describe(List<String> names, double[] point) {
        return IntStream.range(0, point.length)
                .mapToObj(i -> name(names, i, point.length) + " = " + point[i])
                .collect(Collectors.joining(", "));
    }

    private static String name(List<String> names, int input, int inputs) {
        if (!names.isEmpty()) {
            return names.get(input);
        }
        return inputs == 1 ? "x" : "x" + (input + 1);
    }
}
