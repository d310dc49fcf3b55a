package org.supnet.construct;

import java.util.ArrayList;
import java.util.List;
import org.supnet.internal.check.Require;
import org.supnet.network.Activation;
import org.supnet.network.DeepNetwork;
import org.supnet.network.Layer;

/**
 * Yarotsky's ReLU network for x² on [0, 1]: x - Σ gₛ(x) / 4ˢ for s = 1..m, where gₛ is the {@link Sawtooth} of depth s.
 * The sum interpolates x² at the multiples of 2⁻ᵐ, so each layer of three neurons divides the error by four.
 */
public final class YarotskySquare {
    /** Beyond this depth the error is under the rounding of a double. */
    private static final int MAX_DEPTH = 26;

    private final int depth;

    private YarotskySquare(int depth) {
        this.depth = depth;
    }

    /** Returns the construction with this many hidden layers, m, from 1 to 26. */
    public static YarotskySquare of(int depth) {
        return new YarotskySquare(Require.between("depth", depth, 1, MAX_DEPTH));
    }

    /** Returns the largest error on [0, 1] in exact arithmetic, which is 4^-(m+1). */
    public double error() {
        return Math.scalb(1.0, -2 * (depth + 1));
    }

    /** Returns the network. Two neurons of a layer make the next tent, and the third carries the sum so far. */
    public DeepNetwork network() {
        List<Layer> layers = new ArrayList<>();
        double[] tent = {1};
        double[] sum = {1};
        for (int s = 1; s <= depth; s++) {
            // The sum is at least x², so its ReLU passes it unchanged.
            layers.add(Layer.of(Activation.RELU, new double[][] {tent, tent, sum}, new double[] {0, -0.5, 0}));
            tent = new double[] {2, -4, 0};
            sum = new double[] {Math.scalb(-2.0, -2 * s), Math.scalb(4.0, -2 * s), 1};
        }
        layers.add(Layer.of(Activation.IDENTITY, new double[][] {sum}, new double[1]));
        return DeepNetwork.of(layers);
    }
}
