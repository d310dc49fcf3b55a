package org.supnet.network;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.supnet.function.Formula;
import org.supnet.internal.check.Require;

/** The names of the built-in activations. */
final class ActivationNames {
    static final String LEAKY_RELU = "leaky_relu";
    static final String ELU = "elu";
    static final String POLYNOMIAL = "polynomial";

    private static final List<Activation> PLAIN = List.of(
            Activation.SIGMOID,
            Activation.TANH,
            Activation.RELU,
            Activation.GELU,
            Activation.SOFTPLUS,
            Activation.SILU,
            Activation.SINE,
            Activation.GAUSSIAN,
            Activation.STEP,
            Activation.IDENTITY);

    private ActivationNames() {}

    static Activation parse(String text) {
        String call = text.strip();
        int open = call.endsWith(")") ? call.indexOf('(') : -1;
        String name = open < 0 ? call : call.substring(0, open);
        Require.that(
                isBuiltIn(name), "the activation must be one of %s, but was '%.80s'", String.join(", ", all()), text);
        double[] parameters = open < 0
                ? new double[0]
                : Arrays.stream(call.substring(open + 1, call.length() - 1).split(",", -1))
                        .mapToDouble(Formula::constant)
                        .toArray();
        if (same(name, POLYNOMIAL)) {
            Require.that(parameters.length > 0, "a polynomial needs its coefficients, as in polynomial(0, 0, 1)");
            return Activation.polynomial(parameters);
        }
        for (Activation plain : PLAIN) {
            if (same(name, plain.name())) {
                Require.that(parameters.length == 0, "%s takes no parameter, but was given as '%.80s'", plain, text);
                return plain;
            }
        }
        Require.that(parameters.length <= 1, "%s takes one parameter, but had %s", name, parameters.length);
        return same(name, ELU)
                ? Activation.elu(parameters.length == 0 ? 1 : parameters[0])
                : Activation.leakyRelu(parameters.length == 0 ? 0.01 : parameters[0]);
    }

    static void requireFree(String name) {
        Require.that(!name.isBlank(), "an activation's name must not be blank");
        Require.that(!isBuiltIn(name), "the name '%.80s' is reserved for a built-in activation; choose another", name);
    }

    private static boolean isBuiltIn(String name) {
        return all().stream().anyMatch(builtIn -> same(name, builtIn));
    }

    private static List<String> all() {
        List<String> names = new ArrayList<>();
        PLAIN.forEach(plain -> names.add(plain.name()));
        names.addAll(List.of(LEAKY_RELU, ELU, POLYNOMIAL));
        return names;
    }

    private static boolean same(String a, String b) {
        return normal(a).equals(normal(b));
    }

    private static String normal(String name) {
        return name.toLowerCase(Locale.ROOT).replace("_", "").replace("-", "").replace(" ", "");
    }
}
