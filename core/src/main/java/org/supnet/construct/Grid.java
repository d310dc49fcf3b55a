package org.supnet.construct;

import java.util.Arrays;
import java.util.function.UnaryOperator;

/** Values on a tensor grid, kept in one array with the last index running fastest. */
final class Grid {
    private Grid() {}

    static int size(int[] sizes) {
        return Arrays.stream(sizes).reduce(1, Math::multiplyExact);
    }

    /** Returns the index along each axis of a position in the array. */
    static int[] index(int position, int[] sizes) {
        int[] index = new int[sizes.length];
        for (int i = sizes.length - 1, rest = position; i >= 0; rest /= sizes[i--]) {
            index[i] = rest % sizes[i];
        }
        return index;
    }

    /** Returns every point that has one of these coordinates on each axis. */
    static double[][] points(double[][] coordinates) {
        int[] sizes = Arrays.stream(coordinates).mapToInt(axis -> axis.length).toArray();
        double[][] points = new double[size(sizes)][sizes.length];
        for (int k = 0; k < points.length; k++) {
            int[] index = index(k, sizes);
            Arrays.setAll(points[k], i -> coordinates[i][index[i]]);
        }
        return points;
    }

    /** Applies a transform of one variable along every line of the grid, one axis after another. */
    static double[] transform(double[] values, int[] sizes, UnaryOperator<double[]> transform) {
        double[] current = values;
        for (int size : sizes) {
            // Each pass reads the first axis and writes it as the last, so all of them restore the order.
            double[] next = new double[values.length];
            double[] line = new double[size];
            int lines = values.length / size;
            for (int k = 0; k < lines; k++) {
                for (int j = 0; j < size; j++) {
                    line[j] = current[j * lines + k];
                }
                System.arraycopy(transform.apply(line), 0, next, k * size, size);
            }
            current = next;
        }
        return current;
    }
}
