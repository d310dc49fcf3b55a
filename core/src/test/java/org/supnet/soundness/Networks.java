package org.supnet.soundness;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.UnaryOperator;
import org.apache.commons.math3.dfp.Dfp;
import org.supnet.Oracle;
import org.supnet.network.Activation;
import org.supnet.network.DeepNetwork;
import org.supnet.network.Layer;
import org.supnet.network.Network;
import org.supnet.network.ShallowNetwork;

/** Random networks of every activation and depth, and their exact values. */
final class Networks {
    private static final Term X = Term.variable(0);
    private static final Term ZERO = Term.number("0");

    /** An activation, and its definition written again for the oracle. */
    private record Unit(Activation activation, UnaryOperator<Term> definition) {}

    private static final List<Unit> UNITS = List.of(
            new Unit(Activation.SIGMOID, z -> z.apply("sigmoid")),
            new Unit(Activation.TANH, z -> z.apply("tanh")),
            new Unit(Activation.RELU, z -> z.with("max", ZERO)),
            new Unit(Activation.GELU, z -> z.with("*", z.apply("normcdf"))),
            new Unit(Activation.SOFTPLUS, z -> z.apply("softplus")),
            new Unit(Activation.SILU, z -> z.with("*", z.apply("sigmoid"))),
            new Unit(Activation.SINE, z -> z.apply("sin")),
            new Unit(Activation.GAUSSIAN, z -> ZERO.with("-", z.with("*", z)).apply("exp")),
            new Unit(Activation.STEP, z -> z.apply("step")),
            new Unit(Activation.IDENTITY, z -> z),
            new Unit(Activation.leakyRelu(0.01), z -> z.ifLess(ZERO, z.with("*", "0.01"), z)),
            new Unit(Activation.leakyRelu(-3), z -> z.ifLess(ZERO, z.with("*", "-3"), z)),
            new Unit(Activation.elu(1), z -> z.ifLess(ZERO, z.apply("expm1"), z)),
            new Unit(Activation.elu(1.7), z -> z.ifLess(ZERO, z.apply("expm1").with("*", "1.7"), z)),
            new Unit(
                    Activation.polynomial(0.1, -2, 0, 1),
                    z -> z.with("^", "3").with("-", z.with("*", "2")).with("+", "0.1")),
            own("softsign", z -> z.with("/", z.apply("abs").with("+", "1"))),
            own("mish", z -> z.with("*", z.apply("softplus").apply("tanh"))),
            own("clipped", z -> z.with("max", "0").with("min", "0.3")),
            own("jumping", z -> z.ifLess(Term.number("0.5"), z.apply("atan"), z)),
            own("sinc", z -> z.apply("sin").with("/", z)));

    private Networks() {}

    private static Unit own(String name, UnaryOperator<Term> definition) {
        return new Unit(Activation.of(name, definition.apply(X).text()), definition);
    }

    static Network random(Generator g) {
        boolean extreme = g.random.nextInt(5) == 0;
        int depth = g.random.nextInt(3) > 0 ? 1 : g.random.nextInt(2, 4);
        List<Layer> layers = new ArrayList<>();
        int inputs = g.inputs;
        for (int l = 0; l <= depth; l++) {
            int width = l == depth ? 1 : g.random.nextInt(1, depth == 1 ? 5 : 3);
            double[][] weights = new double[width][inputs];
            double[] biases = new double[width];
            for (int j = 0; j < width; j++) {
                Arrays.setAll(weights[j], i -> extreme && g.random.nextBoolean() ? g.extreme() : g.number());
                biases[j] = extreme && g.random.nextBoolean() ? g.extreme() : g.number();
                if (l == 0 && g.random.nextInt(3) == 0) {
                    biases[j] = aim(g, weights[j]);
                }
            }
            boolean linear = l == depth && (depth == 1 || g.random.nextBoolean());
            layers.add(Layer.of(linear ? Activation.IDENTITY : g.pick(UNITS).activation(), weights, biases));
            inputs = width;
        }
        return of(layers, depth == 1);
    }

    /** Steepens a neuron, and returns the bias that puts its kink, jump or spike at a known point. */
    private static double aim(Generator g, double[] weights) {
        double steepness = Math.scalb(1.0, g.random.nextBoolean() ? 0 : g.random.nextInt(35));
        double bias = 0;
        for (int i = 0; i < weights.length; i++) {
            weights[i] *= Math.abs(weights[i]) < 1e200 ? steepness : 1;
            bias -= weights[i] * g.spike[i];
        }
        return Double.isFinite(bias) ? bias : 0;
    }

    /** Returns a network whose weights differ a little, so that the two nearly cancel. */
    static Network near(Network network, Generator g) {
        double change = Math.scalb(1.0, -g.random.nextInt(5, 55));
        List<Layer> layers = new ArrayList<>();
        for (Layer layer : network.layers()) {
            double[][] weights = layer.weights();
            for (double[] row : weights) {
                Arrays.setAll(row, i -> row[i] * (1 - change * g.random.nextDouble()));
            }
            layers.add(Layer.of(layer.activation(), weights, layer.biases()));
        }
        return of(layers, network instanceof ShallowNetwork);
    }

    private static Network of(List<Layer> layers, boolean shallow) {
        Layer first = layers.get(0);
        Layer last = layers.get(1);
        return shallow
                ? ShallowNetwork.of(
                        first.activation(), first.weights(), first.biases(), last.weights()[0], last.bias(0))
                : DeepNetwork.of(layers);
    }

    static Term exact(Network network) {
        StringBuilder text = new StringBuilder();
        for (Layer layer : network.layers()) {
            text.append(layer.activation())
                    .append(Arrays.deepToString(layer.weights()))
                    .append(Arrays.toString(layer.biases()));
        }
        return new Term(text.toString(), (oracle, x) -> {
            Dfp[] values = Arrays.stream(x).mapToObj(oracle::of).toArray(Dfp[]::new);
            for (Layer layer : network.layers()) {
                values = forward(oracle, layer, values);
            }
            return values[0];
        });
    }

    private static Dfp[] forward(Oracle oracle, Layer layer, Dfp[] inputs) {
        Unit unit = UNITS.stream()
                .filter(candidate -> candidate.activation().equals(layer.activation()))
                .findFirst()
                .orElseThrow();
        Dfp[] outputs = new Dfp[layer.width()];
        for (int j = 0; j < outputs.length; j++) {
            Dfp sum = oracle.of(layer.bias(j));
            for (int i = 0; i < inputs.length; i++) {
                sum = sum.add(oracle.of(layer.weight(j, i)).multiply(inputs[i]));
            }
            Dfp z = sum;
            outputs[j] = unit.definition().apply(new Term("z", (o, x) -> z)).at(oracle, new double[0]);
        }
        return outputs;
    }
}
