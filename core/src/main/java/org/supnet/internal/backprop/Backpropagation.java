package org.supnet.internal.backprop;

import java.util.Arrays;
import org.supnet.internal.kernel.Columns;

/**
 * The forward and backward passes over one block of rows, in one thread's scratch space. Every array holds one quantity
 * for all the rows of the block, so the innermost loops run over rows and the JIT can vectorise them.
 */
final class Backpropagation {
    private final Architecture shape;
    private final int top;

    /** What each layer reads, followed by a column of ones for its biases; and last, the network's output. */
    private final double[][][] values;

    /** σ′(z) of each neuron after the forward pass, and the derivative in z after the backward pass. */
    private final double[][][] deltas;

    private final double[] factors;
    private final double[] residuals;
    private final double[] sums;
    private final double[] outgoing;
    private final Products[] products;
    private int count;

    Backpropagation(Architecture shape, int capacity) {
        this.shape = shape;
        this.top = shape.depth() - 1;
        this.values = new double[top + 2][][];
        this.deltas = new double[top + 1][][];
        int widest = 0;
        for (int l = 0; l <= top; l++) {
            values[l] = Columns.columns(shape.fanIn(l) + 1, capacity);
            Arrays.fill(values[l][shape.fanIn(l)], 1);
            deltas[l] = Columns.columns(shape.width(l), capacity);
            widest = Math.max(widest, shape.width(l));
        }
        this.values[top + 1] = Columns.columns(1, capacity);
        this.factors = Columns.column(capacity);
        this.residuals = Columns.column(capacity);
        this.sums = Columns.column(capacity);
        this.outgoing = new double[widest];
        this.products = new Products[top + 1];
        Arrays.setAll(products, l -> new Products(deltas[l], values[l], shape.weights(l, 0)));
    }

    /** Evaluates the network on {@code count} rows, and returns their residuals in an array that the next call reuses. */
    double[] forward(double[] parameters, Batch rows, int from, int count) {
        this.count = count;
        rows.load(from, count, values[0], residuals, factors);
        for (int l = 0; l <= top; l++) {
            for (int j = 0; j < shape.width(l); j++) {
                Columns.affine(
                        parameters[shape.bias(l, j)],
                        parameters,
                        shape.weights(l, j),
                        values[l],
                        shape.fanIn(l),
                        sums,
                        count);
                shape.activation(l).apply(sums, values[l + 1][j], deltas[l][j], count);
            }
        }
        weigh(values[top + 1][0], residuals, factors, count);
        return residuals;
    }

    /** After a forward pass, adds Jᵀ·seeds to the gradient, where J is the Jacobian of the block's residuals. */
    void addGradient(double[] parameters, double[] seeds, double[] gradient) {
        multiply(deltas[top][0], 1, seeds, count);
        backward(parameters);
        for (int l = 0; l <= top; l++) {
            products[l].addTo(gradient, count);
        }
    }

    /** After a forward pass, writes J: a column for each parameter, padded with zeros. */
    void jacobian(double[] parameters, double[][] columns) {
        backward(parameters);
        for (int l = 0; l <= top; l++) {
            for (int j = 0; j < shape.width(l); j++) {
                for (int k = 0; k <= shape.fanIn(l); k++) {
                    double[] column = columns[shape.weights(l, j) + k];
                    System.arraycopy(deltas[l][j], 0, column, 0, count);
                    multiply(column, 1, values[l][k], count);
                    Arrays.fill(column, count, column.length, 0);
                }
            }
        }
    }

    /** The chain rule: δⱼ = σ′(zⱼ)·Σ wᵢⱼ δᵢ, over the neurons i of the next layer. */
    private void backward(double[] parameters) {
        multiply(deltas[top][0], 1, factors, count);
        for (int l = top; l > 0; l--) {
            for (int j = 0; j < shape.fanIn(l); j++) {
                for (int i = 0; i < shape.width(l); i++) {
                    outgoing[i] = parameters[shape.weights(l, i) + j];
                }
                if (shape.width(l) == 1) {
                    multiply(deltas[l - 1][j], outgoing[0], deltas[l][0], count);
                } else {
                    Columns.affine(0, outgoing, 0, deltas[l], shape.width(l), sums, count);
                    multiply(deltas[l - 1][j], 1, sums, count);
                }
            }
        }
    }

    private static void multiply(double[] y, double a, double[] x, int count) {
        for (int i = 0; i < count; i++) {
            y[i] *= a * x[i];
        }
    }

    /** Overwrites the targets with the residuals. */
    private static void weigh(double[] outputs, double[] targets, double[] factors, int count) {
        for (int i = 0; i < count; i++) {
            targets[i] = factors[i] * (outputs[i] - targets[i]);
        }
    }
}
