package org.supnet.internal.fit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.supnet.budget.Budget;
import org.supnet.internal.work.Meter;

class VariableProjectionTest {
    private final Meter meter = Meter.start(Budget.standard().withThreads(1));

    private static void tanh(double[] z, double[] values, double[] slopes, int count) {
        for (int i = 0; i < count; i++) {
            values[i] = Math.tanh(z[i]);
            slopes[i] = 1 - values[i] * values[i];
        }
    }

    private VariableProjection start(DoubleUnaryOperator f, List<Neuron> neurons) {
        double[] x =
                IntStream.rangeClosed(0, 200).mapToDouble(i -> i / 100.0 - 1).toArray();
        double[] ones = new double[x.length];
        Arrays.fill(ones, 1);
        double[] y = Arrays.stream(x).map(f).toArray();
        return new VariableProjection(
                new Problem(VariableProjectionTest::tanh, new double[][] {x}, y, ones, 1e-12), neurons, meter);
    }

    private static Neuron neuron(double weight, double bias) {
        return new Neuron(new double[] {weight}, bias);
    }

    @Test
    void recoversANetworkFromItsSamples() {
        DoubleUnaryOperator f = x -> 0.5 + 2 * Math.tanh(3 * x - 1) - Math.tanh(7 * x + 2);
        var descent = new LevenbergMarquardt<>(start(f, List.of(neuron(2, -0.5), neuron(2, 1))), meter);
        for (int i = 0; i < 40; i++) {
            descent.step();
        }
        assertThat(descent.current().cost()).isLessThan(1e-22);
        assertThat(descent.current().neurons().get(1).weights()[0]).isCloseTo(7, withinPercentage(1e-6));
    }

    @Test
    void saliencyIsTheCostOfRemovingANeuron() {
        VariableProjection fit = start(Math::exp, List.of(neuron(2, -1), neuron(1, 1), neuron(3, 0)));
        double rise = fit.with(fit.neurons().subList(0, 2)).cost() - fit.cost();
        assertThat(fit.saliency(2)).isCloseTo(rise, withinPercentage(1e-6));
    }

    @Test
    void lawsonFindsTheBestConstant() {
        // Least squares gives the mean 1/3, with error 2/3. The best constant for x² is 1/2.
        Lawson<VariableProjection> lawson = Lawson.of(start(x -> x * x, List.of()), meter);
        for (int i = 0; i < 100; i++) {
            lawson.step();
        }
        assertThat(lawson.maxError()).isCloseTo(0.5, withinPercentage(1));
        assertThat(lawson.level()).isBetween(0.48, 0.5);
    }
}
