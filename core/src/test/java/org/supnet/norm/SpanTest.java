package org.supnet.norm;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.supnet.function.Box;
import org.supnet.interval.Interval;
import org.supnet.network.Activation;
import org.supnet.network.ShallowNetwork;

class SpanTest {
    /** Returns what stands for the neurons σ(x + bias) of [−1, 1] in a proof, at x = 0.5. */
    private static double[] enclosed(Activation activation, double... biases) {
        double[][] weights = new double[biases.length][];
        Arrays.fill(weights, new double[] {1});
        ShallowNetwork network = ShallowNetwork.of(activation, weights, biases, new double[biases.length], 0);
        return Arrays.stream(new NeuronSpan(network, Box.of(-1, 1)).enclose(new double[] {0.5}))
                .mapToDouble(Interval::midpoint)
                .toArray();
    }

    @Test
    void dependentAffineNeuronsGiveWayToTheCoordinates() {
        assertThat(enclosed(Activation.leakyRelu(0.25), 1, -1, 0.25)).containsExactly(0.5, 0.75, 1);
        assertThat(enclosed(Activation.RELU, 1, 2, -1)).containsExactly(0.5, 0, 1);
        assertThat(enclosed(Activation.RELU, 1, 0.25)).containsExactly(1.5, 0.75, 1);
        assertThat(enclosed(Activation.TANH, 1, 2, 3)).hasSize(4);
    }

    @Test
    void polynomialsAreChebyshevsOnTheRangesThatVary() {
        PolynomialSpan span = new PolynomialSpan(Box.of(new double[] {2, 7}, new double[] {6, 7}), 3);
        assertThat(span.values(new double[] {5, 7})).containsExactly(1, 0.5, -0.5, -1);
        assertThat(new PolynomialSpan(Box.of(0, 1), 999).size()).isEqualTo(1000);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 3, 4})
    void aCombinationIsTheSumOfItsTerms(int inputs) {
        Random random = new Random(inputs);
        PolynomialSpan span = new PolynomialSpan(Box.cube(inputs, 1, 4), 3);
        double[] c = random.doubles(span.size(), -1, 1).toArray();
        double[] point = random.doubles(inputs, 1, 4).toArray();
        double[] terms = span.values(point);
        double sum =
                IntStream.range(0, c.length).mapToDouble(j -> c[j] * terms[j]).sum();
        assertThat(span.combine(c).value(point)).isCloseTo(sum, within(1e-13));
    }
}
