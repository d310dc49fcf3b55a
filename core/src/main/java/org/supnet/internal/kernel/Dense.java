package org.supnet.internal.kernel;

import java.util.Arrays;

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
        int row = neuron * inputs + from;
        int k = 0;
        if (from == 0 && count >= 4) {
            startFour(biases[neuron], row, x, z, n);
            k = 4;
        } else if (from == 0 && count >= 1) {
            startOne(biases[neuron], weights[row], x[0], z, n);
            k = 1;
        } else if (from == 0) {
            Arrays.fill(z, 0, n, biases[neuron]);
        }
        for (; k + 4 <= count; k += 4) {
            addFour(row + k, x, k, z, n);
        }
        for (; k < count; k++) {
            addOne(weights[row + k], x[k], z, n);
        }
    }

    private static void startOne(double bias, double w, double[] x, double[] z, int n) {
        for (int i = 0; i < n; i++) {
            z[i] = bias + w * x[i];
        }
    }

    private static void addOne(double w, double[] x, double[] z, int n) {
        for (int i = 0; i < n; i++) {
            z[i] += w * x[i];
        }
    }

    /** Four terms a pass are the most that the JIT compiler of Java 17 vectorises. */
    private void startFour(double bias, int at, double[][] x, double[] z, int n) {
        double w0 = weights[at], w1 = weights[at + 1], w2 = weights[at + 2], w3 = weights[at + 3];
        double[] x0 = x[0], x1 = x[1], x2 = x[2], x3 = x[3];
        for (int i = 0; i < n; i++) {
            z[i] = bias + w0 * x0[i] + w1 * x1[i] + w2 * x2[i] + w3 * x3[i];
        }
    }

    private void addFour(int at, double[][] x, int k, double[] z, int n) {
        double w0 = weights[at], w1 = weights[at + 1], w2 = weights[at + 2], w3 = weights[at + 3];
        double[] x0 = x[k], x1 = x[k + 1], x2 = x[k + 2], x3 = x[k + 3];
        for (int i = 0; i < n; i++) {
            z[i] = z[i] + w0 * x0[i] + w1 * x1[i] + w2 * x2[i] + w3 * x3[i];
        }
    }
}
