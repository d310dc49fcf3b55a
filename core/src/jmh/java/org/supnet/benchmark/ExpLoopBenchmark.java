package org.supnet.benchmark;

import java.util.Arrays;
import java.util.SplittableRandom;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.supnet.network.Activation;
import org.supnet.network.RandomNetworks;
import org.supnet.network.ShallowNetwork;

/** The library beside the loop over Math.exp that one would write by hand, on one thread. */
@State(Scope.Thread)
public class ExpLoopBenchmark {
    private static final int POINTS = 131_072;

    @Param({"sigmoid", "tanh"})
    public String activation;

    private ShallowNetwork narrow;
    private ShallowNetwork wide;
    private Loop narrowLoop;
    private Loop wideLoop;
    private double[] xs;
    private int next;

    /** A sigmoid network. As tanh z = 2σ(2z) − 1, a tanh network is one too. */
    private static final class Loop {
        private final double[] w;
        private final double[] b;
        private final double[] v;
        private final double c;

        Loop(ShallowNetwork network) {
            double scale = network.activation().equals(Activation.TANH) ? 2 : 1;
            w = Arrays.stream(network.weights())
                    .mapToDouble(row -> scale * row[0])
                    .toArray();
            b = Arrays.stream(network.biases()).map(bias -> scale * bias).toArray();
            v = Arrays.stream(network.outputWeights())
                    .map(weight -> scale * weight)
                    .toArray();
            c = network.outputBias()
                    - (scale - 1) * Arrays.stream(network.outputWeights()).sum();
            if (!(Math.abs(value(0.3) - network.value(0.3)) < 1e-12)) {
                throw new AssertionError("the loop computes another function");
            }
        }

        double value(double x) {
            double sum = c;
            for (int j = 0; j < w.length; j++) {
                sum += v[j] / (1 + Math.exp(-(w[j] * x + b[j])));
            }
            return sum;
        }
    }

    @Setup
    public void setUp() {
        SplittableRandom random = new SplittableRandom(1);
        narrow = RandomNetworks.shallow(random, Activation.named(activation), 1, 16, 3);
        wide = RandomNetworks.shallow(random, Activation.named(activation), 1, 64, 3);
        narrowLoop = new Loop(narrow);
        wideLoop = new Loop(wide);
        xs = RandomNetworks.numbers(random, POINTS, 1);
    }

    @Benchmark
    public double onePoint() {
        return narrow.value(xs[next++ & 1023]);
    }

    @Benchmark
    public double onePointByExp() {
        return narrowLoop.value(xs[next++ & 1023]);
    }

    @Benchmark
    public double[] batch() {
        return wide.values(xs, 1);
    }

    @Benchmark
    public double[] batchByExp() {
        double[] values = new double[POINTS];
        for (int i = 0; i < POINTS; i++) {
            values[i] = wideLoop.value(xs[i]);
        }
        return values;
    }
}
