package org.supnet.network;

import java.util.Arrays;
import org.supnet.function.RealFunction;
import org.supnet.internal.check.Require;

/** One term v·σ(w·x + b) of a shallow network. Its value is its share of the network's value. */
public final class Neuron implements RealFunction {
    private final Layer layer;
    private final int index;
    private final double outputWeight;

    Neuron(Layer layer, int index, double outputWeight) {
        this.layer = layer;
        this.index = index;
        this.outputWeight = outputWeight;
    }

    /** Returns a copy of w. */
    public double[] weights() {
        return layer.row(index);
    }

    /** Returns b. */
    public double bias() {
        return layer.bias(index);
    }

    /** Returns v. */
    public double outputWeight() {
        return outputWeight;
    }

    @Override
    public int inputs() {
        return layer.inputs();
    }

    @Override
    public double value(double[] point) {
        Require.coordinates(point.length, inputs());
        return outputWeight * layer.activation().value(layer.dense().argument(index, point));
    }

    @Override
    public String toString() {
        return outputWeight + " * " + layer.activation().name() + "(" + Arrays.toString(weights()) + " . x + " + bias()
                + ")";
    }
}
