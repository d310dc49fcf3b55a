package org.supnet.network;

import java.util.Arrays;
import java.util.Objects;
import java.util.function.DoubleUnaryOperator;
import org.jspecify.annotations.Nullable;
import org.supnet.internal.check.Require;
import org.supnet.internal.kernel.Dense;
import org.supnet.interval.Interval;

/** Neurons that share their inputs x and their activation σ. Neuron j gives σ(wⱼ·x + bⱼ). Layers are immutable. */
public final class Layer {
    private final Activation activation;
    private final Dense dense;

    /** Keeps the arrays. The weights are a row for each neuron, one after another. */
    Layer(Activation activation, int inputs, double[] weights, double[] biases) {
        for (double weight : weights) {
            Require.finite("a weight", weight);
        }
        for (double bias : biases) {
            Require.finite("a bias", bias);
        }
        this.activation = activation;
        this.dense = new Dense(activation.kernel(), inputs, weights, biases);
    }

    /**
     * Returns a layer with a row of weights and a bias for each neuron.
     *
     * @throws IllegalArgumentException if there is no neuron, the lengths disagree, or a number is not finite
     */
    public static Layer of(Activation activation, double[][] weights, double[] biases) {
        int width = Require.between("the number of neurons", weights.length, 1, Require.MAX_NEURONS);
        Require.that(
                biases.length == width,
                "there must be a bias for each neuron (%s), but there were %s",
                width,
                biases.length);
        int inputs = weights[0].length;
        Require.that((long) width * inputs < Integer.MAX_VALUE - 8, "a layer must have fewer than 2^31 weights");
        double[] rows = new double[width * inputs];
        for (int j = 0; j < width; j++) {
            if (weights[j].length != inputs) {
                throw new IllegalArgumentException("every row of weights must be as long as the first (" + inputs
                        + "), but row " + (j + 1) + " had " + weights[j].length);
            }
            System.arraycopy(weights[j], 0, rows, j * inputs, inputs);
        }
        return new Layer(activation, inputs, rows, biases.clone());
    }

    /** Returns the activation. */
    public Activation activation() {
        return activation;
    }

    /** Returns the number of inputs of each neuron. */
    public int inputs() {
        return dense.inputs();
    }

    /** Returns the number of neurons. */
    public int width() {
        return dense.width();
    }

    /** Returns one weight. Neurons and inputs are counted from 0. */
    public double weight(int neuron, int input) {
        return dense.weights()[Objects.checkIndex(neuron, width()) * inputs() + Objects.checkIndex(input, inputs())];
    }

    /** Returns one bias. */
    public double bias(int neuron) {
        return dense.biases()[neuron];
    }

    /** Returns a copy of the weights, with a row for each neuron. */
    public double[][] weights() {
        double[][] rows = new double[width()][];
        Arrays.setAll(rows, this::row);
        return rows;
    }

    /** Returns a copy of the biases. */
    public double[] biases() {
        return dense.biases().clone();
    }

    double[] row(int neuron) {
        return Arrays.copyOfRange(dense.weights(), neuron * inputs(), (neuron + 1) * inputs());
    }

    Dense dense() {
        return dense;
    }

    /** Returns the layer with every weight and bias changed. */
    Layer map(DoubleUnaryOperator change) {
        return new Layer(
                activation,
                inputs(),
                Arrays.stream(dense.weights()).map(change).toArray(),
                Arrays.stream(dense.biases()).map(change).toArray());
    }

    Interval[] enclose(Interval[] x) {
        Interval[] values = new Interval[width()];
        for (int j = 0; j < values.length; j++) {
            Interval z = Interval.of(bias(j));
            for (int k = 0; k < x.length; k++) {
                z = z.add(x[k].multiply(weight(j, k)));
            }
            values[j] = activation.enclose(z);
        }
        return values;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Layer that
                && activation.equals(that.activation)
                && inputs() == that.inputs()
                && Arrays.equals(dense.weights(), that.dense.weights())
                && Arrays.equals(dense.biases(), that.dense.biases());
    }

    @Override
    public int hashCode() {
        return Objects.hash(activation, Arrays.hashCode(dense.weights()), Arrays.hashCode(dense.biases()));
    }

    @Override
    public String toString() {
        return width() + " " + activation;
    }
}
