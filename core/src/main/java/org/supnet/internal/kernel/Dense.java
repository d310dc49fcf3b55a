package org.supnet.internal.kernel;

/**
 * The numbers of one layer. Neuron j computes kernel(bⱼ + wⱼ₀x₀ + wⱼ₁x₁ + …), adding from left to right, for one point
 * and for a block alike.
 *
 * @param weights a row of {@code inputs} weights for each neuron, one after another
 */
@SuppressWarnings("ArrayRecordComponent") // never compared, and never handed to a user
public record Dense(Kernel kernel, int inputs, double[] weights, double[] biases) {
    public int width() {
        return biases.length;
    }

    /** Returns a neuron's argument at one point. */
    public double argument(int neuron, double[] x) {
        double z = biases[neuron];
        for (int k = 0, row = neuron * inputs; k < inputs; k++) {
            z += weights[row + k] * x[k];
        }
        return z;
    }

    /** Bounds |argument| where no |xₖ| is above {@code sizes[k]}. Rounding is monotonic, so it holds as computed. */
    double reach(int neuron, double[] sizes) {
        double reach = Math.abs(biases[neuron]);
        for (int k = 0, row = neuron * inputs; k < inputs; k++) {
            reach += Math.abs(weights[row + k]) * sizes[k];
        }
        return reach;
    }

    /**
     * Adds the terms of inputs {@code from} to {@code from + count − 1}, which are the first columns of x, to a neuron's
     * arguments z. From input 0, z starts at the bias.
     */
    void accumulate(int neuron, int from, int count, double[][] x, double[] z, int n) {
        if (from == 0) {
            Columns.affine(biases[neuron], weights, neuron * inputs, x, count, z, n);
        } else {
            Columns.add(weights, neuron * inputs + from, x, 0, count, z, n);
        }
    }
}
