package org.supnet.network;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.supnet.function.Box;

/** Seeded networks, boxes and points for tests. */
public final class RandomNetworks {
    public static final List<Activation> BUILT_IN = List.of(
            Activation.SIGMOID,
            Activation.TANH,
            Activation.RELU,
            Activation.GELU,
            Activation.SOFTPLUS,
            Activation.SILU,
            Activation.SINE,
            Activation.GAUSSIAN,
            Activation.STEP,
            Activation.IDENTITY,
            Activation.leakyRelu(0.1),
            Activation.leakyRelu(-2.5),
            Activation.elu(1),
            Activation.elu(1.7),
            Activation.polynomial(0.1, -1, 0, 0.3));

    public static final List<Activation> ALL = Stream.concat(
                    BUILT_IN.stream(),
                    Stream.of(
                            Activation.of("logistic", "1/(1 + exp(-x))"),
                            Activation.of("softsign", "z/(1 + abs(z))"),
                            Activation.of("mish", "x*tanh(softplus(x))"),
                            Activation.of("branches", "if(x < 0, 0.1*x, x^3 + x)"),
                            Activation.of("ramp", "x/(1 - exp(-x))"),
                            Activation.of("multiquadric", "sqrt(1 + x^2)")))
            .toList();

    private RandomNetworks() {}

    public static double[] numbers(SplittableRandom random, int count, double scale) {
        return random.doubles(count, -1, 1).map(x -> x * scale).toArray();
    }

    public static double[][] rows(SplittableRandom random, int count, int length, double scale) {
        return Stream.generate(() -> numbers(random, length, scale))
                .limit(count)
                .toArray(double[][]::new);
    }

    public static ShallowNetwork shallow(
            SplittableRandom random, Activation activation, int inputs, int width, double scale) {
        return ShallowNetwork.of(
                activation,
                rows(random, width, inputs, scale),
                numbers(random, width, scale),
                numbers(random, width, 1),
                random.nextDouble(-1, 1));
    }

    /** Returns a shallow or a deep network of 1 to 6 inputs, with weights up to the scale. */
    public static Network any(SplittableRandom random, List<Activation> activations, int maxWidth, double scale) {
        int inputs = random.nextInt(1, 7);
        if (random.nextBoolean()) {
            Activation activation = activations.get(random.nextInt(activations.size()));
            return shallow(random, activation, inputs, random.nextInt(1, maxWidth + 1), scale);
        }
        List<Layer> layers = new ArrayList<>();
        for (int left = random.nextInt(4); left >= 0; left--) {
            int width = left == 0 ? 1 : random.nextInt(1, maxWidth + 1);
            Activation activation = activations.get(random.nextInt(activations.size()));
            double size = layers.isEmpty() ? scale : 1;
            layers.add(Layer.of(activation, rows(random, width, inputs, size), numbers(random, width, size)));
            inputs = width;
        }
        return DeepNetwork.of(layers);
    }

    /** Returns a box that is a point, tiny or wide. */
    static Box box(SplittableRandom random, int inputs) {
        double[] lows = numbers(random, inputs, 2);
        double size = new double[] {0, 1e-9, 0.1, 3}[random.nextInt(4)];
        return Box.of(
                lows,
                IntStream.range(0, inputs)
                        .mapToDouble(i -> lows[i] + size * random.nextDouble())
                        .toArray());
    }

    static double[] point(SplittableRandom random, Box box) {
        return IntStream.range(0, box.dimension())
                .mapToDouble(i -> box.along(i, random.nextDouble(-0.1, 1.1)))
                .toArray();
    }
}
