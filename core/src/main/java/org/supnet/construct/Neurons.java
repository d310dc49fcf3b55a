package org.supnet.construct;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.DoubleStream;
import org.supnet.network.Activation;
import org.supnet.network.DeepNetwork;
import org.supnet.network.Layer;
import org.supnet.network.ShallowNetwork;

/** Collects a hidden layer neuron by neuron, and leaves out those that add nothing. */
final class Neurons {
    private final Activation activation;
    private final int inputs;
    private final List<double[]> weights = new ArrayList<>();
    private final DoubleStream.Builder biases = DoubleStream.builder();
    private final DoubleStream.Builder outputWeights = DoubleStream.builder();
    private final DoubleStream.Builder constants = DoubleStream.builder();

    Neurons(Activation activation, int inputs) {
        this.activation = activation;
        this.inputs = inputs;
    }

    void add(double[] row, double bias, double outputWeight) {
        if (outputWeight != 0) {
            weights.add(row);
            biases.add(bias);
            outputWeights.add(outputWeight);
        }
    }

    /** Adds height × S(row · x - threshold). */
    void addStep(StepShape shape, double[] row, double threshold, double height) {
        add(row, shape.bias(threshold), shape.outputWeight(height));
        addConstant(shape.outputBias(height));
    }

    void addConstant(double constant) {
        constants.add(constant);
    }

    /** Returns the deep network whose second layer these neurons are, and may be called once. */
    DeepNetwork after(Layer first) {
        if (weights.isEmpty()) {
            // A constant still needs a neuron in each layer.
            weights.add(new double[inputs]);
            biases.add(0);
            outputWeights.add(0);
        }
        Layer second = Layer.of(
                activation, weights.toArray(double[][]::new), biases.build().toArray());
        double[][] outputRow = {outputWeights.build().toArray()};
        double[] outputBias = {constants.build().sum()};
        return DeepNetwork.of(List.of(first, second, Layer.of(Activation.IDENTITY, outputRow, outputBias)));
    }

    /** Returns the network, and may be called once. */
    ShallowNetwork toNetwork() {
        double outputBias = constants.build().sum();
        if (weights.isEmpty()) {
            return ShallowNetwork.constant(activation, inputs, outputBias);
        }
        return ShallowNetwork.of(
                activation,
                weights.toArray(double[][]::new),
                biases.build().toArray(),
                outputWeights.build().toArray(),
                outputBias);
    }
}
