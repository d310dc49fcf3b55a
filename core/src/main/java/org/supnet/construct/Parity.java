package org.supnet.construct;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.supnet.internal.check.Require;
import org.supnet.network.Activation;
import org.supnet.network.DeepNetwork;
import org.supnet.network.Layer;
import org.supnet.network.ShallowNetwork;

/**
 * Networks that give 1 when an odd number of their n inputs are 1 and the rest 0, and 0 for an even number. They are
 * exact in doubles too.
 *
 * <p>Parity depends only on the sum of the bits, so one hidden layer of n neurons is enough. The well-known exponential
 * bound is for AND/OR circuits of depth two.
 */
public final class Parity {
    private final int bits;

    private Parity(int bits) {
        this.bits = bits;
    }

    /** Returns the parity of this many bits, from 1 to 64. */
    public static Parity of(int bits) {
        return new Parity(Require.between("bits", bits, 1, Require.MAX_INPUTS));
    }

    /** Returns the parity itself of a point whose coordinates are 0 or 1. */
    public double value(double[] point) {
        Require.coordinates(point.length, bits);
        for (double bit : point) {
            Require.that(bit == 0 || bit == 1, "a bit must be 0 or 1, but was %s", bit);
        }
        return Arrays.stream(point).sum() % 2;
    }

    /**
     * Returns one hidden layer of n neurons on the sum s of the bits. With ReLU it is relu(s) - 2 relu(s - 1) + 2
     * relu(s - 2) - ..., and with the step it is step(s - ½) - step(s - 3/2) + ....
     */
    public ShallowNetwork shallow(Activation activation) {
        boolean relu = activation.equals(Activation.RELU);
        Require.that(
                relu || activation.equals(Activation.STEP),
                "activation must be relu or step, but was %s",
                activation.name());
        double[][] weights = new double[bits][bits];
        double[] biases = new double[bits];
        double[] outputWeights = new double[bits];
        for (int k = 0; k < bits; k++) {
            Arrays.fill(weights[k], 1);
            biases[k] = relu ? -k : -k - 0.5;
            outputWeights[k] = (k % 2 == 0 ? 1 : -1) * (relu && k > 0 ? 2 : 1);
        }
        return ShallowNetwork.of(activation, weights, biases, outputWeights, 0);
    }

    /**
     * Returns a balanced tree of gates a XOR b = relu(a + b) - 2 relu(a + b - 1). It has ⌈log₂ n⌉ hidden layers (one
     * for a single bit) and about 2n neurons.
     */
    public DeepNetwork tree() {
        // Each signal is a bit, written as a linear form in the outputs of the layer before.
        double[][] signals = new double[bits][bits];
        for (int k = 0; k < bits; k++) {
            signals[k][k] = 1;
        }
        List<Layer> layers = new ArrayList<>();
        do {
            layers.add(gates(signals));
            signals = gateOutputs(signals.length);
        } while (signals.length > 1);
        layers.add(Layer.of(Activation.IDENTITY, signals, new double[1]));
        return DeepNetwork.of(layers);
    }

    /** Gives each pair of signals two neurons, and one left over a neuron that passes it on. */
    private static Layer gates(double[][] signals) {
        double[][] weights = new double[signals.length][];
        double[] biases = new double[signals.length];
        for (int k = 0; k < signals.length; k++) {
            double[] own = signals[k];
            double[] partner = (k ^ 1) < signals.length ? signals[k ^ 1] : new double[own.length];
            weights[k] = new double[own.length];
            Arrays.setAll(weights[k], j -> own[j] + partner[j]);
            biases[k] = -(k % 2);
        }
        return Layer.of(Activation.RELU, weights, biases);
    }

    private static double[][] gateOutputs(int neurons) {
        double[][] signals = new double[(neurons + 1) / 2][neurons];
        for (int k = 0; k < neurons; k++) {
            signals[k / 2][k] = k % 2 == 0 ? 1 : -2;
        }
        return signals;
    }
}
