package org.supnet.norm;

import java.util.Arrays;
import org.supnet.interval.Interval;
import org.supnet.network.Activation;
import org.supnet.network.ShallowNetwork;

/** A network's hidden neurons, followed by the constant 1. */
final class NeuronSpan implements Span<ShallowNetwork> {
    private final Activation activation;
    private final double[][] weights;
    private final double[] biases;

    NeuronSpan(ShallowNetwork network) {
        activation = network.activation();
        weights = network.weights();
        biases = network.biases();
    }

    @Override
    public int size() {
        return biases.length + 1;
    }

    @Override
    public double[] values(double[] point) {
        double[] values = new double[size()];
        for (int j = 0; j < biases.length; j++) {
            double z = biases[j];
            for (int i = 0; i < point.length; i++) {
                z += weights[j][i] * point[i];
            }
            values[j] = activation.value(z);
        }
        values[biases.length] = 1;
        return values;
    }

    @Override
    public Interval[] enclose(double[] point) {
        Interval[] values = new Interval[size()];
        for (int j = 0; j < biases.length; j++) {
            Interval z = Interval.of(biases[j]);
            for (int i = 0; i < point.length; i++) {
                z = z.add(Interval.of(weights[j][i]).multiply(point[i]));
            }
            values[j] = activation.enclose(z);
        }
        values[biases.length] = Interval.ONE;
        return values;
    }

    @Override
    public ShallowNetwork combine(double[] coefficients) {
        return ShallowNetwork.of(
                activation, weights, biases, Arrays.copyOf(coefficients, biases.length), coefficients[biases.length]);
    }
}
