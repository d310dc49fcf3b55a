package org.supnet.internal.proof;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.supnet.function.Formula;
import org.supnet.function.UndefinedException;

/** The messages for a function that fails at a point. */
final class Undefined {
    private Undefined() {}

    static UndefinedException near(Distance<?> distance, double[] point) {
        String cause = ": the function may have a pole there, or leave its domain";
        return new UndefinedException("could not prove defined near " + describe(distance, point) + cause, point);
    }

    static UndefinedException returned(double value, Distance<?> distance, double[] point) {
        return new UndefinedException("the function returned " + value + " at " + describe(distance, point), point);
    }

    private static String describe(Distance<?> distance, double[] point) {
        List<String> names = names(distance, point.length);
        return IntStream.range(0, point.length)
                .mapToObj(i -> names.get(i) + " = " + point[i])
                .collect(Collectors.joining(", "));
    }

    private static List<String> names(Distance<?> distance, int inputs) {
        if (distance.f() instanceof Formula formula) {
            return formula.variables();
        }
        return distance.g() instanceof Formula formula
                ? formula.variables()
                : Formula.parse("0", inputs).variables();
    }
}
