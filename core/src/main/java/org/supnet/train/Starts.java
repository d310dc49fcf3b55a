package org.supnet.train;

import java.util.Arrays;
import java.util.SplittableRandom;
import org.supnet.internal.backprop.Architecture;
import org.supnet.internal.backprop.Rows;
import org.supnet.internal.linalg.Vectors;
import org.supnet.network.Activation;

/** Draws starting parameters by the rules of {@link Initialization}. */
final class Starts {
    /** Rows from which quantiles are taken, and the most that all neurons together may sort. */
    private static final int QUANTILE_ROWS = 1000;

    private static final int MOST_SORTED = 500_000;

    /**
     * A tanh neuron's slope times the distance to its neighbour, for successive starts. Rough targets need steep neurons,
     * and smooth ones reach their best minima from flat ones.
     */
    private static final double[] STEEPNESS = {0.7, 0.35, 0.2, 0.5};

    private final Architecture shape;
    private final SplittableRandom random;
    private final double[] parameters;

    private Starts(Architecture shape, SplittableRandom random) {
        this.shape = shape;
        this.random = random;
        this.parameters = new double[shape.parameters()];
    }

    static double[] draw(Initialization rule, int start, Architecture shape, Rows rows, SplittableRandom random) {
        Starts starts = new Starts(shape, random);
        for (int l = 0; l < shape.depth(); l++) {
            starts.normal(l, starts.variance(rule, l));
        }
        starts.ignoreConstants(rows);
        if (rule == Initialization.SPREAD) {
            starts.spread(rows, STEEPNESS[start % STEEPNESS.length]);
        }
        return starts.parameters;
    }

    private double variance(Initialization rule, int layer) {
        boolean spread = rule == Initialization.SPREAD;
        if (spread && layer == shape.depth() - 1) {
            return 0.01 / shape.fanIn(layer);
        }
        boolean he = spread ? !shape.activation(layer).isBounded() : rule == Initialization.HE;
        return 2.0 / (shape.fanIn(layer) + (he ? 0 : shape.width(layer)));
    }

    private void normal(int layer, double variance) {
        for (int j = 0; j < shape.width(layer); j++) {
            for (int at = shape.weights(layer, j); at < shape.bias(layer, j); at++) {
                parameters[at] = Math.sqrt(variance) * random.nextGaussian();
            }
        }
    }

    /**
     * Scaling turns a constant column into zeros, which give no gradient. A random weight on such an input would stay
     * for good, and make predictions depend on something that the data says nothing about. Zero targets need no weights.
     */
    private void ignoreConstants(Rows rows) {
        for (int k = 0; k < shape.fanIn(0); k++) {
            if (isZero(rows.inputs()[k])) {
                for (int j = 0; j < shape.width(0); j++) {
                    parameters[shape.weights(0, j) + k] = 0;
                }
            }
        }
        if (isZero(rows.targets())) {
            normal(shape.depth() - 1, 0);
        }
    }

    private void spread(Rows all, double steepness) {
        int width = shape.width(0);
        int sampled = Math.max(8, Math.min(QUANTILE_ROWS, MOST_SORTED / width));
        Rows rows = all.size() <= sampled
                ? all
                : all.select(random.ints(sampled, 0, all.size()).toArray());
        long varying =
                Arrays.stream(rows.inputs()).filter(column -> !isZero(column)).count();
        double neuronsAcross = Math.pow(width, 1.0 / Math.max(1, varying));
        for (int j = 0; j < width; j++) {
            double[] direction = Arrays.copyOfRange(parameters, shape.weights(0, j), shape.bias(0, j));
            // Directions differ by more than a sign, so that with one input the quantiles do not collide.
            double sign = Arrays.stream(direction).sum() < 0 ? -1 : 1;
            double[] along = new double[rows.size()];
            for (int k = 0; k < direction.length; k++) {
                Vectors.addScaled(along, sign * direction[k], rows.inputs()[k]);
            }
            Arrays.sort(along);
            double level = (j + random.nextDouble(0.25, 0.75)) / width;
            double slope =
                    steepness * sweep(shape.activation(0), neuronsAcross) / extent(along, level, 1 / neuronsAcross);
            for (int k = 0; k < direction.length; k++) {
                parameters[shape.weights(0, j) + k] = slope * direction[k];
            }
            parameters[shape.bias(0, j)] = -sign * slope * quantile(along, level);
        }
    }

    /** Returns by how much a neuron's argument changes across the data at a steepness of 1. */
    private static double sweep(Activation activation, double neuronsAcross) {
        if (!activation.isBounded()) {
            return 3 * Math.sqrt(neuronsAcross);
        }
        double stretch = (activation.value(30) - activation.value(-30)) / 2 / activation.derivative(0);
        return Math.max(2, neuronsAcross) * (activation.isSigmoidal() && stretch > 0 && stretch < 1e6 ? stretch : 1);
    }

    /** Returns the length that the data would have if it were everywhere as dense as around this quantile. */
    private static double extent(double[] sorted, double level, double window) {
        // Repeated values have no length, so the window grows until it holds two distinct ones.
        for (double reach = Math.max(window, 4.0 / sorted.length); ; reach *= 2) {
            double low = Math.max(0, level - reach);
            double high = Math.min(1, level + reach);
            double length = (quantile(sorted, high) - quantile(sorted, low)) / (high - low);
            if (length > 1e-9 * (sorted[sorted.length - 1] - sorted[0]) && length > 1e-300) {
                return length;
            }
            if (reach >= 1) {
                return 1;
            }
        }
    }

    private static double quantile(double[] sorted, double level) {
        double place = level * (sorted.length - 1);
        int below = (int) place;
        return sorted[below] + (place - below) * (sorted[Math.min(below + 1, sorted.length - 1)] - sorted[below]);
    }

    private static boolean isZero(double[] column) {
        return Arrays.stream(column).allMatch(x -> x == 0);
    }
}
