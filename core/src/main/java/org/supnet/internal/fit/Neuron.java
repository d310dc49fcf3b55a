package org.supnet.internal.fit;

import java.util.Arrays;
import org.supnet.internal.linalg.Vectors;

/** The affine form z = w·x + b that a hidden neuron passes to its activation. Nobody changes the array. */
public final class Neuron {
    private final double[] weights;
    private final double bias;

    public Neuron(double[] weights, double bias) {
        this.weights = weights;
        this.bias = bias;
    }

    /** Returns the neuron with these weights whose argument at the point is z. */
    public static Neuron through(double[] point, double[] weights, double z) {
        return new Neuron(weights, z - Vectors.dot(weights, point));
    }

    public double[] weights() {
        return weights;
    }

    public double bias() {
        return bias;
    }

    /** Returns ‖w‖. */
    public double slope() {
        return Vectors.norm(weights);
    }

    public double argument(double[] point) {
        return bias + Vectors.dot(weights, point);
    }

    /** Writes z for many points, given as a column for each input. */
    public void arguments(double[][] inputs, double[] z) {
        Arrays.fill(z, bias);
        for (int k = 0; k < weights.length; k++) {
            Vectors.addScaled(z, weights[k], inputs[k]);
        }
    }
}
