package org.supnet.network;

import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.supnet.internal.check.Require;
import org.supnet.internal.kernel.Dense;
import org.supnet.internal.kernel.Pointwise;

/** A stack of layers, each with its own activation, that ends in one neuron. */
public final class DeepNetwork implements Network {
    private final List<Layer> layers;
    private final Dense[] dense;

    private DeepNetwork(List<Layer> layers) {
        this.layers = layers;
        this.dense = layers.stream().map(Layer::dense).toArray(Dense[]::new);
    }

    /**
     * Returns the network in which each layer feeds the next.
     *
     * @throws IllegalArgumentException if a layer has not one input for each neuron of the layer before, or the last
     *     has more than one neuron
     */
    public static DeepNetwork of(List<Layer> layers) {
        List<Layer> stack = List.copyOf(layers);
        Require.atLeast("the number of layers", stack.size(), 1);
        int width = Require.inputs(stack.get(0).inputs());
        long neurons = -1;
        for (int l = 0; l < stack.size(); l++) {
            Require.that(
                    stack.get(l).inputs() == width,
                    "layer %s must have an input for each neuron of the layer before (%s), but had %s",
                    l + 1,
                    width,
                    stack.get(l).inputs());
            width = stack.get(l).width();
            neurons += width;
        }
        Require.that(width == 1, "the last layer must have one neuron, but had %s", width);
        Require.that(
                neurons <= Require.MAX_NEURONS,
                "a network may have at most %,d neurons, but had %,d",
                Require.MAX_NEURONS,
                neurons);
        return new DeepNetwork(stack);
    }

    /** Returns the number of hidden layers. */
    public int depth() {
        return layers.size() - 1;
    }

    @Override
    public List<Layer> layers() {
        return layers;
    }

    @Override
    public int inputs() {
        return dense[0].inputs();
    }

    @Override
    public double value(double x) {
        Require.coordinates(1, inputs());
        return Pointwise.deep(dense, x);
    }

    @Override
    public double value(double[] point) {
        Require.coordinates(point.length, inputs());
        return Pointwise.deep(dense, point);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof DeepNetwork that && layers.equals(that.layers);
    }

    @Override
    public int hashCode() {
        return layers.hashCode();
    }

    @Override
    public String toString() {
        return layers.stream()
                .map(Layer::toString)
                .collect(Collectors.joining(" -> ", "DeepNetwork[" + inputs() + " -> ", "]"));
    }
}
