package org.supnet.internal.kernel;

import java.util.Arrays;

/**
 * Bounds on the size of every neuron's argument, as computed, for the points seen so far. A kernel that knows its
 * arguments to be small need not look through them for those that its fast rule cannot take.
 */
final class Reach {
    /** Bounds are made for inputs somewhat larger than any seen, so that they are seldom made again. */
    private static final double HEADROOM = 1.125;

    private final Dense[] layers;
    private final double[] inputs;
    private final double[][] arguments;
    private double low;
    private double high;

    Reach(Dense[] layers) {
        this.layers = layers;
        this.inputs = new double[layers[0].inputs()];
        this.arguments = new double[layers.length][];
        Arrays.fill(inputs, -1);
        Arrays.setAll(arguments, l -> new double[layers[l].width()]);
    }

    /** Returns the bound for one neuron. It may be infinite or NaN. */
    double of(int layer, int neuron) {
        return arguments[layer][neuron];
    }

    /** Widens the bounds to hold for n more points, given as a column for each input. */
    void include(double[][] columns, int n) {
        boolean grown = false;
        for (int k = 0; k < inputs.length; k++) {
            double size = span(columns[k], n);
            if (!(size <= inputs[k])) {
                inputs[k] = HEADROOM * size;
                grown = true;
            }
        }
        double[] sizes = inputs;
        for (int l = 0; grown && l < layers.length; l++) {
            double[] values = new double[layers[l].width()];
            for (int j = 0; j < values.length; j++) {
                arguments[l][j] = layers[l].reach(j, sizes);
                values[j] = layers[l].kernel().largest(arguments[l][j]);
            }
            sizes = values;
        }
    }

    /** Returns the least value of the last input in the latest block, or NaN if that held one. */
    double low() {
        return low;
    }

    /** Returns the greatest such value. */
    double high() {
        return high;
    }

    /** Sets the ends, and returns the larger magnitude. They seldom move, so the branch is well predicted. */
    private double span(double[] x, int n) {
        double least = x[0];
        double greatest = x[0];
        for (int i = 1; i < n; i++) {
            if (!(x[i] >= least && x[i] <= greatest)) {
                least = Math.min(least, x[i]);
                greatest = Math.max(greatest, x[i]);
            }
        }
        low = least;
        high = greatest;
        return Math.max(-least, greatest);
    }
}
