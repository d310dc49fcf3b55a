package org.supnet.network;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.supnet.internal.check.Require;
import org.supnet.internal.kernel.Pointwise;

/** A network with one hidden layer and a linear output: c + Σ vⱼ σ(wⱼ·x + bⱼ). */
public final class ShallowNetwork implements Network {
    private final Layer hidden;
    private final Layer output;

    ShallowNetwork(Layer hidden, Layer output) {
        Require.inputs(hidden.inputs());
        Require.between("the number of neurons", hidden.width(), 0, Require.MAX_NEURONS);
        this.hidden = hidden;
        this.output = output;
    }

    /**
     * Returns c + Σ vⱼ σ(wⱼ·x + bⱼ). Without any neuron it is a constant of one input.
     *
     * @param activation σ
     * @param weights a row wⱼ for each neuron, with a weight for each input
     * @param biases bⱼ
     * @param outputWeights vⱼ
     * @param outputBias c
     * @throws IllegalArgumentException if the lengths disagree or a number is not finite
     */
    public static ShallowNetwork of(
            Activation activation, double[][] weights, double[] biases, double[] outputWeights, double outputBias) {
        Require.that(
                outputWeights.length == weights.length,
                "there must be an output weight for each neuron (%s), but there were %s",
                weights.length,
                outputWeights.length);
        if (weights.length == 0 && biases.length == 0) {
            return constant(activation, 1, outputBias);
        }
        return new ShallowNetwork(Layer.of(activation, weights, biases), linear(outputWeights.clone(), outputBias));
    }

    /** Returns a constant, as a network of width 0. */
    public static ShallowNetwork constant(Activation activation, int inputs, double value) {
        double[] none = {};
        return new ShallowNetwork(new Layer(activation, inputs, none, none), linear(none, value));
    }

    private static Layer linear(double[] weights, double bias) {
        return new Layer(Activation.IDENTITY, weights.length, weights, new double[] {bias});
    }

    /** Returns σ. */
    public Activation activation() {
        return hidden.activation();
    }

    /** Returns the number of hidden neurons. */
    public int width() {
        return hidden.width();
    }

    /** Returns a copy of the hidden weights, with a row wⱼ for each neuron. */
    public double[][] weights() {
        return hidden.weights();
    }

    /** Returns a copy of the hidden biases bⱼ. */
    public double[] biases() {
        return hidden.biases();
    }

    /** Returns a copy of the output weights vⱼ. */
    public double[] outputWeights() {
        return output.row(0);
    }

    /** Returns c. */
    public double outputBias() {
        return output.bias(0);
    }

    /** Returns the terms vⱼ σ(wⱼ·x + bⱼ). */
    public List<Neuron> neurons() {
        return IntStream.range(0, width())
                .mapToObj(j -> new Neuron(hidden, j, output.weight(0, j)))
                .toList();
    }

    /**
     * Returns the sum, which has the neurons of both.
     *
     * @throws IllegalArgumentException if their activations or their numbers of inputs differ
     */
    public ShallowNetwork plus(ShallowNetwork other) {
        Require.that(
                activation().equals(other.activation()) && inputs() == other.inputs(),
                "networks that are added must have the same activation and inputs, but were %s and %s",
                this,
                other);
        double[] weights = join(hidden.dense().weights(), other.hidden.dense().weights());
        return new ShallowNetwork(
                new Layer(activation(), inputs(), weights, join(biases(), other.biases())),
                linear(join(outputWeights(), other.outputWeights()), outputBias() + other.outputBias()));
    }

    private static double[] join(double[] first, double[] second) {
        double[] both = Arrays.copyOf(first, first.length + second.length);
        System.arraycopy(second, 0, both, first.length, second.length);
        return both;
    }

    /** Returns the network with its output weights and its constant multiplied by a factor. */
    public ShallowNetwork times(double factor) {
        Require.finite("factor", factor);
        return new ShallowNetwork(hidden, output.map(v -> factor * v));
    }

    /** Returns the hidden layer, and an output layer with the identity as its activation. */
    @Override
    public List<Layer> layers() {
        return List.of(hidden, output);
    }

    @Override
    public int inputs() {
        return hidden.inputs();
    }

    /** Returns the value of a network of one input. With a built-in activation it allocates nothing. */
    @Override
    public double value(double x) {
        Require.coordinates(1, inputs());
        return Pointwise.shallow(hidden.dense(), output.dense(), x);
    }

    /** Returns the value at a point. With a built-in activation it allocates nothing. */
    @Override
    public double value(double[] point) {
        Require.coordinates(point.length, inputs());
        return point.length == 1 ? value(point[0]) : Pointwise.shallow(hidden.dense(), output.dense(), point);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof ShallowNetwork that && layers().equals(that.layers());
    }

    @Override
    public int hashCode() {
        return layers().hashCode();
    }

    @Override
    public String toString() {
        return "ShallowNetwork[" + inputs() + " -> " + hidden + " -> 1]";
    }
}
