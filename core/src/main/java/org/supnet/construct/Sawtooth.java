package org.supnet.construct;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.supnet.internal.check.Require;
import org.supnet.network.Activation;
import org.supnet.network.DeepNetwork;
import org.supnet.network.Layer;

/**
 * Telgarsky's sawtooth on [0, 1]: the tent g(x) = 2 relu(x) - 4 relu(x - ½) composed with itself k times. It has 2ᵏ
 * pieces from 2k neurons, where one hidden layer needs a neuron for each kink.
 */
public final class Sawtooth {
    /** Beyond this depth the teeth are narrower than the gaps between doubles. */
    private static final int MAX_DEPTH = 52;

    private final int depth;

    private Sawtooth(int depth) {
        this.depth = depth;
    }

    /** Returns the sawtooth with this many hidden layers, from 1 to 52. */
    public static Sawtooth of(int depth) {
        return new Sawtooth(Require.between("depth", depth, 1, MAX_DEPTH));
    }

    /** Returns the number of hidden layers, k. */
    public int depth() {
        return depth;
    }

    /** Returns the number of linear pieces on [0, 1], which is 2ᵏ. */
    public long pieces() {
        return 1L << depth;
    }

    /** Returns the network, which has two ReLU neurons in each hidden layer and is exact. */
    public DeepNetwork network() {
        List<Layer> layers = new ArrayList<>();
        double[] tent = {1};
        for (int k = 0; k < depth; k++) {
            layers.add(Layer.of(Activation.RELU, new double[][] {tent, tent}, new double[] {0, -0.5}));
            tent = new double[] {2, -4};
        }
        layers.add(Layer.of(Activation.IDENTITY, new double[][] {tent}, new double[1]));
        return DeepNetwork.of(layers);
    }

    /** Returns the breakpoints j / 2ᵏ, whose heights are 0 and 1 in turn. The depth must be 19 or less. */
    public PiecewiseLinear toPiecewiseLinear() {
        Require.that(pieces() <= Require.MAX_NEURONS, "depth must be at most 19 to list the pieces, but was %s", depth);
        double[] xs = new double[(1 << depth) + 1];
        double[] ys = new double[xs.length];
        Arrays.setAll(xs, j -> Math.scalb((double) j, -depth));
        Arrays.setAll(ys, j -> j % 2);
        return new PiecewiseLinear(xs, ys);
    }

    /**
     * Returns a width that every ReLU network with one hidden layer needs to be within this error on all of [0, 1].
     *
     * <p>With an error under ½ it must rise and fall with all 2ᵏ pieces, so it has 2ᵏ - 1 kinks, and a neuron makes one
     * kink. From ½ on, a constant is enough.
     */
    public long shallowWidthBound(double error) {
        return Require.nonNegative("error", error) < 0.5 ? pieces() - 1 : 0;
    }

    /**
     * Returns a lower bound on the mean of |sawtooth - N| over [0, 1], for every ReLU network N with one hidden layer
     * of this width n: (2ᵏ⁻¹ - n - 2) / 2ᵏ⁺², or zero. It tends to 1/8 with the depth.
     *
     * <p>The level ½ cuts the sawtooth into 2ᵏ⁻¹ - 1 pairs of triangles, one above and one below, of area 2⁻ᵏ⁻² each. N
     * changes sides at most once in each of its n + 1 pieces, and misses a whole triangle of each pair where it does
     * not.
     */
    public double shallowMeanErrorBound(int width) {
        long missed = pieces() / 2 - 1 - (Require.atLeast("width", width, 0) + 1L);
        return Math.scalb((double) Math.max(0, missed), -depth - 2);
    }
}
