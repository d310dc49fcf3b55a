package org.supnet.norm;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.supnet.function.Box;
import org.supnet.interval.Interval;
import org.supnet.network.Activation;
import org.supnet.network.ShallowNetwork;

/** A network's hidden neurons, followed by the constant 1. */
final class NeuronSpan implements Span<ShallowNetwork> {
    private final Activation activation;
    private final double[][] weights;
    private final double[] biases;

    /** The neurons that are affine on the whole box, if they are too many to be independent. */
    private final BitSet affine = new BitSet();

    NeuronSpan(ShallowNetwork network, Box box) {
        activation = network.activation();
        weights = network.weights();
        biases = network.biases();
        Interval[] sides = new Interval[box.dimension()];
        Arrays.setAll(sides, i -> Interval.of(box.low(i), box.high(i)));
        boolean leaky = activation.name().equals(Activation.leakyRelu(0.5).name());
        for (int j = 0; j < biases.length && (leaky || activation.equals(Activation.RELU)); j++) {
            Interval z = input(j, sides);
            affine.set(j, z.lower() >= 0 || (leaky && z.upper() <= 0));
        }
        if (affine.cardinality() <= box.dimension()) {
            affine.clear();
        }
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

    /** Dependent affine neurons are replaced by the coordinates, which with the constant span them all. */
    @Override
    public Interval[] enclose(double[] point) {
        Interval[] coordinates = Arrays.stream(point).mapToObj(Interval::of).toArray(Interval[]::new);
        List<Interval> values = new ArrayList<>(affine.isEmpty() ? List.of() : List.of(coordinates));
        for (int j = affine.nextClearBit(0); j < biases.length; j = affine.nextClearBit(j + 1)) {
            values.add(activation.enclose(input(j, coordinates)));
        }
        values.add(Interval.ONE);
        return values.toArray(Interval[]::new);
    }

    private Interval input(int neuron, Interval[] coordinates) {
        return Annihilator.dot(weights[neuron], coordinates).add(biases[neuron]);
    }

    @Override
    public ShallowNetwork combine(double[] coefficients) {
        return ShallowNetwork.of(
                activation, weights, biases, Arrays.copyOf(coefficients, biases.length), coefficients[biases.length]);
    }
}
