package org.supnet.internal.backprop;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.supnet.internal.check.Require;
import org.supnet.internal.work.Memory;
import org.supnet.network.Activation;
import org.supnet.network.Layer;

/**
 * The shape of a network, and the place of each of its parameters in one flat vector: layer after layer, neuron after
 * neuron, the weights and then the bias.
 */
public final class Architecture {
    /** Vectors of parameters that a trainer may hold at once. */
    private static final int COPIES = 64;

    private final List<Activation> activations;

    /** The number of inputs, then the width of each layer. */
    private final int[] sizes;

    private final int[] offsets;

    private Architecture(List<Activation> activations, int[] sizes) {
        this.activations = List.copyOf(activations);
        this.sizes = sizes;
        this.offsets = new int[sizes.length];
        double count = 0;
        for (int l = 0; l < depth(); l++) {
            count += (fanIn(l) + 1.0) * width(l);
            offsets[l + 1] = (int) count;
        }
        Require.that(count < 1e9, "a network to train must have under 10^9 parameters, but had %.3g", count);
        Memory.require(8 * COPIES * count, "training " + parameters() + " parameters");
    }

    /** Returns hidden layers of these widths under a linear output. */
    public static Architecture of(int inputs, Activation activation, int... widths) {
        Require.atLeast("the number of hidden layers", widths.length, 1);
        List<Activation> activations = new ArrayList<>();
        int[] sizes = new int[widths.length + 2];
        sizes[0] = inputs;
        for (int l = 0; l < widths.length; l++) {
            sizes[l + 1] = Require.between("width", widths[l], 1, Require.MAX_NEURONS);
            activations.add(activation);
        }
        long neurons = Arrays.stream(widths).asLongStream().sum();
        Require.that(
                neurons <= Require.MAX_NEURONS,
                "a network may have at most %s neurons, but had %s",
                Require.MAX_NEURONS,
                neurons);
        sizes[widths.length + 1] = 1;
        activations.add(Activation.IDENTITY);
        return new Architecture(activations, sizes);
    }

    /** Returns the shape of these layers. */
    public static Architecture of(int inputs, List<Layer> layers) {
        Require.atLeast("the width of a network to train", layers.get(0).width(), 1);
        int[] sizes = new int[layers.size() + 1];
        Arrays.setAll(sizes, l -> l == 0 ? inputs : layers.get(l - 1).width());
        return new Architecture(layers.stream().map(Layer::activation).toList(), sizes);
    }

    /** Returns the number of layers, the output layer included. */
    public int depth() {
        return activations.size();
    }

    public Activation activation(int layer) {
        return activations.get(layer);
    }

    public int width(int layer) {
        return sizes[layer + 1];
    }

    /** Returns the number of weights of each neuron in the layer. */
    public int fanIn(int layer) {
        return sizes[layer];
    }

    public int parameters() {
        return offsets[depth()];
    }

    /** Returns the number of neurons, the output included. */
    public int neurons() {
        return Arrays.stream(sizes).skip(1).sum();
    }

    /** Returns the place of a neuron's first weight. */
    public int weights(int layer, int neuron) {
        return offsets[layer] + neuron * (fanIn(layer) + 1);
    }

    /** Returns the place of a neuron's bias. */
    public int bias(int layer, int neuron) {
        return weights(layer, neuron) + fanIn(layer);
    }

    public boolean hasLinearOutput() {
        return activation(depth() - 1).equals(Activation.IDENTITY);
    }

    /** Returns the parameters of layers that have this shape. */
    public double[] flatten(List<Layer> layers) {
        double[] parameters = new double[parameters()];
        for (int l = 0; l < depth(); l++) {
            double[][] weights = layers.get(l).weights();
            double[] biases = layers.get(l).biases();
            for (int j = 0; j < width(l); j++) {
                System.arraycopy(weights[j], 0, parameters, weights(l, j), fanIn(l));
                parameters[bias(l, j)] = biases[j];
            }
        }
        return parameters;
    }

    /** Returns the layers that have these parameters. */
    public List<Layer> layers(double[] parameters) {
        List<Layer> layers = new ArrayList<>();
        for (int l = 0; l < depth(); l++) {
            double[][] weights = new double[width(l)][];
            double[] biases = new double[width(l)];
            for (int j = 0; j < width(l); j++) {
                weights[j] = Arrays.copyOfRange(parameters, weights(l, j), bias(l, j));
                biases[j] = parameters[bias(l, j)];
            }
            layers.add(Layer.of(activation(l), weights, biases));
        }
        return layers;
    }
}
