package org.supnet.internal.export;

import java.util.ArrayList;
import java.util.List;
import org.supnet.function.Box;
import org.supnet.network.Activation;
import org.supnet.network.Layer;

/**
 * What Java and C share: tables of weights, and loops over them. The last hidden layer is added into the output as it
 * is computed, so a shallow network needs no array however wide it is. One input is passed as a number.
 */
abstract class LoopWriter implements Dialect {
    final Model model;
    final Numbers numbers;
    final String real;
    final Lines out = new Lines();

    private final boolean scalar;
    private final int last;

    LoopWriter(Model model) {
        this.model = model;
        this.numbers = model.numbers();
        this.real = numbers.type();
        this.scalar = model.inputs() == 1;
        this.last = model.depth() - 1;
    }

    /** Returns the full name of a table or a function. */
    abstract String qualified(String name);

    /** Writes a constant array. */
    abstract void table(String name, double[] values);

    /** Returns the statement that declares an array of zeros. */
    abstract String zeros(String name, int length);

    /** Writes a private function of z that computes a formula. */
    abstract void helper(String name, Statements.Body body);

    @Override
    public String literal(double x) {
        return numbers.literal(x);
    }

    @Override
    public String definition(String name, String value) {
        return real + " " + name + " = " + value + ";";
    }

    final void tables() {
        out.comment("//", "Layer l has the weights Wl, one neuron's after another's, and the biases Bl.");
        for (int l = 1; l <= model.depth(); l++) {
            table(qualified("W" + l), Numbers.weights(model.layer(l)));
            table(qualified("B" + l), model.layer(l).biases());
        }
    }

    final void activations() {
        for (Activation activation : model.activations()) {
            out.add("");
            out.comment("//", "The activation " + activation + ".");
            helper(qualified("sigma" + model.numberOf(activation)), Statements.of(activation.formula(), this));
            if (model.gradient()) {
                out.add("");
                helper(qualified("slope" + model.numberOf(activation)), Statements.slopeOf(activation, this));
            }
        }
    }

    /** Writes the rest of a function of z. */
    final void finish(Statements.Body body) {
        body.definitions().forEach(out::add);
        out.add("return " + body.result().text() + ";");
        out.close("}");
    }

    /** Writes the statement that returns whether x is in the box. NaN is not. */
    final void inside(Box box) {
        List<String> tests = new ArrayList<>();
        for (int i = 0; i < box.dimension(); i++) {
            String x = scalar ? "x" : "x[" + i + "]";
            tests.add(x + " >= " + literal(numbers.atLeast(box.low(i))) + " && " + x + " <= "
                    + literal(numbers.atMost(box.high(i))));
        }
        for (int i = 0; i < tests.size(); i++) {
            out.add((i == 0 ? "return " : "    && ") + tests.get(i) + (i == tests.size() - 1 ? ";" : ""));
        }
    }

    /** Writes the statements that return the network's value at x. */
    final void value() {
        forward(false);
        out.add("return " + activated("sigma", model.depth(), "y") + ";");
    }

    /** Writes the statements that add the gradient at x to the array d0, by backpropagation. */
    final void gradient() {
        for (int l = 1; l < last; l++) {
            out.add(zeros("s" + l, model.layer(l).width()));
            out.add(zeros("d" + l, model.layer(l).width()));
        }
        forward(true);
        for (int l = last - 1; l >= 1; l--) {
            loop("j", model.layer(l).width());
            backward(l, "d" + l + "[j] * s" + l + "[j]");
            out.close("}");
        }
        if (hasOutputActivation()) {
            loop("k", model.inputs());
            out.add("d0[k] *= " + activated("slope", model.depth(), "y") + ";");
            out.close("}");
        }
    }

    /** Computes y, the argument of the output neuron. For a gradient, keeps the slopes and starts on the way back. */
    private void forward(boolean gradient) {
        for (int l = 1; l < last; l++) {
            out.add(zeros("h" + l, model.layer(l).width()));
            argument(l);
            out.add("h" + l + "[j] = " + activated("sigma", l, "z") + ";");
            if (gradient) {
                out.add("s" + l + "[j] = " + activated("slope", l, "z") + ";");
            }
            out.close("}");
        }
        boolean needsOutput = !gradient || hasOutputActivation();
        String weight = qualified("W" + model.depth()) + "[j]";
        if (needsOutput) {
            out.add(definition("y", qualified("B" + model.depth()) + "[0]"));
        }
        argument(last);
        if (needsOutput) {
            out.add("y += " + weight + " * " + activated("sigma", last, "z") + ";");
        }
        if (gradient) {
            backward(last, weight + " * " + activated("slope", last, "z"));
        }
        out.close("}");
    }

    /** Opens the loop over a layer's neurons j, and computes the argument z of each. */
    private void argument(int l) {
        Layer layer = model.layer(l);
        String bias = qualified("B" + l) + "[j]";
        loop("j", layer.width());
        if (l == 1 && scalar) {
            out.add(definition("z", bias + " + " + qualified("W1") + "[j] * x"));
            return;
        }
        out.add(definition("z", bias));
        loop("k", layer.inputs());
        out.add("z += " + weight(l) + " * " + (l == 1 ? "x" : "h" + (l - 1)) + "[k];");
        out.close("}");
    }

    /** Passes the derivative by the argument of neuron j on to the layer's inputs. */
    private void backward(int l, String delta) {
        out.add(definition("delta", delta));
        loop("k", model.layer(l).inputs());
        out.add("d" + (l - 1) + "[k] += delta * " + weight(l) + ";");
        out.close("}");
    }

    private String weight(int l) {
        return qualified("W" + l) + "[" + model.layer(l).inputs() + " * j + k]";
    }

    private String activated(String function, int l, String argument) {
        int number = model.numberOf(model.layer(l).activation());
        return number == 0 ? argument : qualified(function + number) + "(" + argument + ")";
    }

    private boolean hasOutputActivation() {
        return model.numberOf(model.layer(model.depth()).activation()) != 0;
    }

    void loop(String index, int count) {
        out.open("for (" + indexType() + " " + index + " = 0; " + index + " < " + count + "; " + index + "++) {");
    }

    String indexType() {
        return "int";
    }
}
