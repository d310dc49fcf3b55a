package org.supnet.internal.backprop;

import java.util.Arrays;
import org.supnet.internal.kernel.Columns;
import org.supnet.internal.linalg.Vectors;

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
    private final double[][] four = new double[4][];
    private final double[] products = new double[8];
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
    }

    /** Evaluates the network on {@code count} rows, and returns their residuals in an array that the next call reuses. */
    double[] forward(double[] parameters, Rows rows, int from, int count) {
        this.count = count;
        for (int k = 0; k < shape.fanIn(0); k++) {
            System.arraycopy(rows.inputs()[k], from, values[0][k], 0, count);
        }
        System.arraycopy(rows.factors(), from, factors, 0, count);
        System.arraycopy(rows.targets(), from, residuals, 0, count);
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
            addProducts(l, gradient);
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

    /** Adds the inner product of each δ of a layer with each column that it reads, four by two at a time. */
    private void addProducts(int layer, double[] gradient) {
        int row = values[layer].length;
        if (deltas[layer].length >= 4) {
            addProducts(deltas[layer], row, values[layer], 1, gradient, shape.weights(layer, 0));
        } else {
            addProducts(values[layer], 1, deltas[layer], row, gradient, shape.weights(layer, 0));
        }
    }

    private void addProducts(double[][] a, int strideA, double[][] b, int strideB, double[] gradient, int first) {
        for (int i = 0; i < a.length; i += 4) {
            for (int q = 0; q < 4; q++) {
                four[q] = a[Math.min(i + q, a.length - 1)];
            }
            for (int k = 0; k < b.length; k += 2) {
                boolean pair = k + 1 < b.length;
                if (pair) {
                    Vectors.dots(four, b[k], b[k + 1], count, products);
                } else {
                    Vectors.dots(four, b[k], count, products);
                }
                for (int q = 0; q < Math.min(4, a.length - i); q++) {
                    int at = first + (i + q) * strideA + k * strideB;
                    gradient[at] += products[q];
                    if (pair) {
                        gradient[at + strideB] += products[4 + q];
                    }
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
