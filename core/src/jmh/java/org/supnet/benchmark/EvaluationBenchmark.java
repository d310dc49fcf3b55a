package org.supnet.benchmark;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.supnet.network.Activation;
import org.supnet.network.DeepNetwork;
import org.supnet.network.Layer;
import org.supnet.network.Network;
import org.supnet.network.RandomNetworks;
import org.supnet.network.ShallowNetwork;

/** A batch of points through a network, on every processor that the JVM is given. */
@State(Scope.Benchmark)
public class EvaluationBenchmark {
    /** The activation, the number of inputs, each hidden width, and the number of points. */
    @Param({"tanh:1:64:131072", "tanh:8:256:32768", "tanh:8:32:32:32:32768"})
    public String shape;

    private Network network;
    private double[][] points;
    private double[] xs;

    @Setup
    public void setUp() {
        String[] parts = shape.split(":", -1);
        Activation activation = Activation.named(parts[0]);
        int[] sizes = Arrays.stream(parts).skip(1).mapToInt(Integer::parseInt).toArray();
        SplittableRandom random = new SplittableRandom(1);
        List<Layer> layers = new ArrayList<>();
        for (int l = 1; l < sizes.length; l++) {
            boolean last = l == sizes.length - 1;
            int width = last ? 1 : sizes[l];
            layers.add(Layer.of(
                    last ? Activation.IDENTITY : activation,
                    RandomNetworks.rows(random, width, sizes[l - 1], 3 / Math.sqrt(sizes[l - 1])),
                    RandomNetworks.numbers(random, width, 1)));
        }
        Layer first = layers.get(0);
        network = layers.size() > 2
                ? DeepNetwork.of(layers)
                : ShallowNetwork.of(
                        activation,
                        first.weights(),
                        first.biases(),
                        layers.get(1).weights()[0],
                        0);
        points = RandomNetworks.rows(random, sizes[sizes.length - 1], sizes[0], 1);
        xs = Arrays.stream(points).mapToDouble(point -> point[0]).toArray();
    }

    @Benchmark
    public double[] batch() {
        return network.inputs() == 1 ? network.values(xs) : network.values(points);
    }
}
