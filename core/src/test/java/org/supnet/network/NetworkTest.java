package org.supnet.network;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;
import static org.supnet.network.Activation.TANH;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.supnet.function.Box;
import org.supnet.interval.Interval;

class NetworkTest {
    private static final ShallowNetwork TWO =
            ShallowNetwork.of(TANH, new double[][] {{1.5}, {-0.25}}, new double[] {0, 1}, new double[] {2, 0.5}, 0.1);

    @Test
    void aShallowNetworkIsItsFormula() {
        double expected = 0.1 + 2 * Math.tanh(0.75) + 0.5 * Math.tanh(0.875);

        assertThat(TWO.value(0.5)).isCloseTo(expected, within(1e-15));
        assertThat(0.1 + TWO.neurons().get(0).value(0.5) + TWO.neurons().get(1).value(0.5))
                .isEqualTo(TWO.value(0.5));
        assertThat(TWO.plus(TWO.times(2)).value(0.5)).isCloseTo(3 * expected, within(1e-14));
        assertThat(TWO.plus(TWO).width()).isEqualTo(4);
        assertThat(TWO.parameterCount()).isEqualTo(7);
        assertThat(DeepNetwork.of(TWO.layers()).value(0.5)).isEqualTo(TWO.value(0.5));
    }

    @Test
    void aConstantHasNoNeurons() {
        ShallowNetwork seven = ShallowNetwork.constant(TANH, 2, 7);

        assertThat(seven.values(new double[][] {{1, 2}, {3, 4}})).containsExactly(7, 7);
        assertThat(seven.gradient(new double[2])).containsExactly(0, 0);
        assertThat(seven.roundingBound(Box.cube(2, -1, 1))).isZero();
        assertThat(seven.values(new double[0][])).isEmpty();
    }

    @Property(tries = 150, seed = "1")
    void onePointAndABatchGiveTheSameBits(@ForAll long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        Network network = RandomNetworks.any(random, RandomNetworks.ALL, 14, Math.pow(10, random.nextInt(-1, 3)));
        double[][] points = RandomNetworks.rows(random, random.nextInt(1, 600), network.inputs(), 2);
        points[0][0] = new double[] {0, -0.0, Double.NaN, 1e300, Double.NEGATIVE_INFINITY}[random.nextInt(5)];

        assertThat(network.values(points))
                .isEqualTo(Arrays.stream(points).mapToDouble(network::value).toArray());
    }

    @Test
    void largeBatchesGiveTheSameBitsOnAnyNumberOfThreads() {
        SplittableRandom random = new SplittableRandom(2);
        double[] xs = RandomNetworks.numbers(random, 40_001, 3);
        for (Activation activation : RandomNetworks.BUILT_IN) {
            Network network = RandomNetworks.shallow(random, activation, 1, 9, 3);
            double[] expected = Arrays.stream(xs).map(network::value).toArray();
            assertThat(Arrays.equals(network.values(xs, 1), expected)).isTrue();
            assertThat(Arrays.equals(network.values(xs, 3), expected)).isTrue();
        }
    }

    @Test
    void steepNeuronsGiveTheSameBitsOnAGrid() {
        SplittableRandom random = new SplittableRandom(4);
        double[] xs =
                IntStream.rangeClosed(-2000, 2000).mapToDouble(i -> i / 1000.0).toArray();
        xs[1000] = Double.NaN;
        xs[3000] = Double.NEGATIVE_INFINITY;
        for (Activation activation : RandomNetworks.BUILT_IN) {
            for (double steepness : new double[] {60, 1000, 1e6}) {
                Network network = ShallowNetwork.of(
                        activation,
                        RandomNetworks.rows(random, 3, 1, steepness),
                        RandomNetworks.numbers(random, 3, steepness),
                        RandomNetworks.numbers(random, 3, 1),
                        0);
                assertThat(network.values(xs))
                        .isEqualTo(Arrays.stream(xs).map(network::value).toArray());
            }
        }
    }

    @Test
    void onePointAllocatesNothing() {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        double[] point = {0.3, -0.2};
        for (Activation activation : RandomNetworks.BUILT_IN) {
            Network one = RandomNetworks.shallow(new SplittableRandom(3), activation, 1, 16, 3);
            Network two = RandomNetworks.shallow(new SplittableRandom(3), activation, 2, 16, 3);
            Network deep = DeepNetwork.of(one.layers());
            double sum = one.value(0) + two.value(point) + deep.value(0);
            long before = threads.getCurrentThreadAllocatedBytes();
            for (int i = 0; i < 2_000; i++) {
                sum += one.value(i * 1e-4) + two.value(point) + deep.value(i * 1e-4);
            }
            long bytes = threads.getCurrentThreadAllocatedBytes() - before;
            assertThat(bytes).as("%s", activation).isLessThan(2_000 * 8); // the smallest object has 16
            assertThat(sum).isFinite();
        }
    }

    @Property(tries = 100, seed = "4")
    void gradientsMatchFiniteDifferences(@ForAll long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        Network network = RandomNetworks.any(random, RandomNetworks.ALL, 5, 1);
        double[] point = RandomNetworks.numbers(random, network.inputs(), 1);
        double[] gradient = network.gradient(point);
        for (int i = 0; i < point.length; i++) {
            double[] left = point.clone();
            double[] right = point.clone();
            left[i] -= 1e-6;
            right[i] += 1e-6;
            double slope = (network.value(right) - network.value(left)) / 2e-6;
            assertThat(gradient[i])
                    .isCloseTo(slope, within(1e-7 * (1 + Math.abs(slope) + Math.abs(network.value(point)))));
        }
    }

    @Property(tries = 100, seed = "5")
    void enclosuresHoldTheExactValue(@ForAll long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        Network network = RandomNetworks.any(random, RandomNetworks.ALL, 4, 3);
        Box box = RandomNetworks.box(random, network.inputs());
        Interval enclosure = network.enclose(box);

        assertThat(Exact.value(network, RandomNetworks.point(random, box)))
                .isBetween(new BigDecimal(enclosure.lower()), new BigDecimal(enclosure.upper()));
    }

    @Test
    void networksKeepTheirOwnCopies() {
        double[][] weights = {{1}};
        double[] ones = {1};
        ShallowNetwork network = ShallowNetwork.of(Activation.RELU, weights, ones, ones, 0);

        weights[0][0] = 5;
        ones[0] = 5;
        network.weights()[0][0] = 5;
        network.biases()[0] = 5;
        network.outputWeights()[0] = 5;

        assertThat(network.value(1)).isEqualTo(2);
    }

    @Test
    void badNetworksAndPointsAreRefusedWithTheCause() {
        double[] one = {1};
        Layer pair = TWO.layers().get(0);
        Map<String, Runnable> refusals = Map.of(
                "a weight must be finite", () -> Layer.of(TANH, new double[][] {{Double.NaN}}, one),
                "a bias for each neuron (2)", () -> Layer.of(TANH, new double[2][1], one),
                "but row 2 had 2", () -> Layer.of(TANH, new double[][] {{1}, {1, 2}}, new double[2]),
                "an output weight for each neuron",
                        () -> ShallowNetwork.of(TANH, new double[2][1], new double[2], one, 0),
                "between 1 and 64", () -> ShallowNetwork.of(TANH, new double[1][65], one, one, 0),
                "the last layer must have one neuron", () -> DeepNetwork.of(List.of(pair)),
                "layer 2 must have an input for each", () -> DeepNetwork.of(List.of(pair, pair)),
                "the same activation", () -> TWO.plus(ShallowNetwork.constant(Activation.RELU, 1, 0)),
                "one coordinate for each input", () -> TWO.values(new double[][] {{1}, {1, 2}}),
                "one range for each input", () -> TWO.roundingBound(Box.cube(2, 0, 1)));
        refusals.forEach((message, call) ->
                assertThatIllegalArgumentException().isThrownBy(call::run).withMessageContaining(message));
    }
}
