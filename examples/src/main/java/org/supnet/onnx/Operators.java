package org.supnet.onnx;

import java.util.Map;
import org.supnet.function.Formula;
import org.supnet.io.SourceExport;

/** Translates an activation's formula into the operators that ONNX Runtime has in double precision. */
final class Operators implements Formula.Visitor<String> {
    /** Sigmoid is left out: ONNX Runtime fuses x * Sigmoid(x) into an operator that exists only for floats. */
    private static final Map<String, String> FUNCTIONS = Map.of(
            "abs", "Abs", "exp", "Exp", "ln", "Log", "sqrt", "Sqrt", "tanh", "Tanh", "sin", "Sin", "relu", "Relu");

    private final Graph graph;
    private final String argument;

    Operators(Graph graph, String argument) {
        this.graph = graph;
        this.argument = argument;
    }

    @Override
    public String constant(double value, String exact) {
        return graph.scalar(value);
    }

    @Override
    public String variable(int input) {
        return argument;
    }

    @Override
    public String add(String a, String b) {
        return graph.apply("Add", a, b);
    }

    @Override
    public String subtract(String a, String b) {
        return graph.apply("Sub", a, b);
    }

    @Override
    public String multiply(String a, String b) {
        return graph.apply("Mul", a, b);
    }

    @Override
    public String divide(String a, String b) {
        return graph.apply("Div", a, b);
    }

    @Override
    public String negate(String a) {
        return graph.apply("Neg", a);
    }

    @Override
    public String integerPower(String base, long exponent) {
        return exponent == 2 ? multiply(base, base) : power(base, graph.scalar((double) exponent));
    }

    @Override
    public String power(String base, String exponent) {
        return graph.apply("Pow", base, exponent);
    }

    @Override
    public String min(String a, String b) {
        return ifLess(b, a, b, a);
    }

    @Override
    public String max(String a, String b) {
        return ifLess(a, b, b, a);
    }

    @Override
    public String function(String name, String x) {
        String operator = FUNCTIONS.get(name);
        if (operator != null) {
            return graph.apply(operator, x);
        }
        return SourceExport.substitute(name)
                .orElseThrow(() -> new IllegalArgumentException("the activation needs " + name
                        + ", which ONNX Runtime does not have in float64;" + " export to Java, C or Python instead"))
                .accept(new Operators(graph, x));
    }

    @Override
    public String ifLess(String a, String b, String then, String otherwise) {
        return graph.apply("Where", graph.apply("Less", a, b), then, otherwise);
    }
}
