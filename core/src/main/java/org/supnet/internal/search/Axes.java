package org.supnet.internal.search;

import java.util.stream.IntStream;
import org.supnet.function.Box;
import org.supnet.internal.fit.Neuron;

/**
 * The search's coordinates u, in which each side of the box has length 2. Sides that are a single point are left out.
 * The origin is the point of the box nearest to 0, so that doubles are as dense in u as they are in x.
 */
final class Axes {
    /** Weights across a shorter side than this could overflow. */
    private static final double SHORTEST = 1e-250;

    private final Box box;
    private final int[] inputs;

    Axes(Box box) {
        this.box = box;
        this.inputs = IntStream.range(0, box.dimension())
                .filter(i -> box.width(i) > SHORTEST)
                .toArray();
    }

    int dimension() {
        return inputs.length;
    }

    /** Returns a number that the points on the axes do not exceed, as coordinates are doubles. */
    double doubles() {
        return IntStream.range(0, inputs.length)
                .mapToDouble(axis -> 1 + box.width(inputs[axis]) / Math.ulp(origin(axis)))
                .reduce(1, (a, b) -> a * b);
    }

    /** Returns the user's input that an axis stands for. */
    int input(int axis) {
        return inputs[axis];
    }

    /** Returns the point that lies these fractions of the way along the axes, moved into the box if need be. */
    double[] point(double... fractions) {
        double[] x = box.center();
        for (int k = 0; k < inputs.length; k++) {
            x[inputs[k]] = box.along(inputs[k], Math.max(0, Math.min(1, fractions[k])));
        }
        return x;
    }

    double fraction(double[] x, int axis) {
        return (x[inputs[axis]] / 2 - box.low(inputs[axis]) / 2) / radius(axis);
    }

    double coordinate(double[] x, int axis) {
        return (x[inputs[axis]] - origin(axis)) / radius(axis);
    }

    /** Returns the same affine form as a function of x, multiplied by a factor. */
    Neuron inUserUnits(Neuron neuron, double factor) {
        double[] weights = new double[box.dimension()];
        double bias = factor * neuron.bias();
        for (int k = 0; k < inputs.length; k++) {
            weights[inputs[k]] = factor * neuron.weights()[k] / radius(k);
            bias -= weights[inputs[k]] * origin(k);
        }
        return new Neuron(weights, bias);
    }

    private double origin(int axis) {
        return Math.max(box.low(inputs[axis]), Math.min(box.high(inputs[axis]), 0));
    }

    private double radius(int axis) {
        return box.high(inputs[axis]) / 2 - box.low(inputs[axis]) / 2;
    }
}
