package org.supnet.internal.backprop;

import java.util.Arrays;
import org.supnet.internal.kernel.Columns;
import org.supnet.internal.linalg.Vectors;

/**
 * The gradient of one layer: the inner product of each neuron's δ with each column that the layer reads.
 *
 * <p>The JIT never vectorises a floating-point sum. Where it pays, δ is therefore transposed a tile at a time, which
 * turns the inner products into updates of whole rows of neurons.
 */
final class Products {
    private static final int TILE = 16;
    private static final int LEAST_TRANSPOSED_NEURONS = 48;
    private static final int LEAST_TRANSPOSED_COLUMNS = 6;

    private final double[][] deltas;
    private final double[][] columns;
    private final int first;
    private final double[][] four = new double[4][];
    private final double[] eight = new double[8];
    private final double[][] tile;
    private final double[][] sums;

    /** Keeps the arrays. The products go to the places from {@code first} on, neuron after neuron. */
    Products(double[][] deltas, double[][] columns, int first) {
        this.deltas = deltas;
        this.columns = columns;
        this.first = first;
        boolean transposed = deltas.length >= LEAST_TRANSPOSED_NEURONS && columns.length >= LEAST_TRANSPOSED_COLUMNS;
        this.tile = Columns.columns(transposed ? TILE : 0, deltas.length);
        this.sums = Columns.columns(transposed ? columns.length : 0, deltas.length);
    }

    /** Adds the products over the first {@code count} rows. */
    void addTo(double[] gradient, int count) {
        if (tile.length > 0) {
            addByUpdates(gradient, count);
        } else if (deltas.length >= 4) {
            addByDots(deltas, columns.length, columns, 1, gradient, count);
        } else {
            addByDots(columns, 1, deltas, columns.length, gradient, count);
        }
    }

    private void addByUpdates(double[] gradient, int count) {
        for (double[] sum : sums) {
            Arrays.fill(sum, 0);
        }
        for (int from = 0; from < count; from += TILE) {
            int rows = Math.min(TILE, count - from);
            for (int t = 0; t < rows; t += 4) {
                transposeFour(from + t, tile[t], tile[t + 1], tile[t + 2], tile[t + 3]);
            }
            for (int k = 0; k < columns.length; k++) {
                Columns.add(columns[k], from, tile, 0, rows, sums[k], deltas.length);
            }
        }
        for (int j = 0, at = first; j < deltas.length; j++) {
            for (double[] sum : sums) {
                gradient[at++] += sum[j];
            }
        }
    }

    /** Columns are padded, so this may read past the last row. What it finds there is never used. */
    private void transposeFour(int row, double[] a, double[] b, double[] c, double[] d) {
        double[][] deltas = this.deltas;
        for (int j = 0; j < deltas.length; j++) {
            double[] delta = deltas[j];
            a[j] = delta[row];
            b[j] = delta[row + 1];
            c[j] = delta[row + 2];
            d[j] = delta[row + 3];
        }
    }

    /** Takes four of a and two of b at a time. Their product belongs at i·strideA + k·strideB. */
    private void addByDots(double[][] a, int strideA, double[][] b, int strideB, double[] gradient, int count) {
        for (int i = 0; i < a.length; i += 4) {
            for (int q = 0; q < 4; q++) {
                four[q] = a[Math.min(i + q, a.length - 1)];
            }
            for (int k = 0; k < b.length; k += 2) {
                boolean pair = k + 1 < b.length;
                if (pair) {
                    Vectors.dots(four, b[k], b[k + 1], count, eight);
                } else {
                    Vectors.dots(four, b[k], count, eight);
                }
                for (int q = 0; q < Math.min(4, a.length - i); q++) {
                    int at = first + (i + q) * strideA + k * strideB;
                    gradient[at] += eight[q];
                    if (pair) {
                        gradient[at + strideB] += eight[4 + q];
                    }
                }
            }
        }
    }
}
