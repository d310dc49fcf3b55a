package org.supnet.internal.kernel;

/** Evaluates a stack of layers that ends in one neuron at a single point, with the same roundings as {@link Forward}. */
public final class Pointwise {
    /** The values of the layer before and of this one, kept so that a call allocates nothing. */
    private static final ThreadLocal<double[][]> VALUES = ThreadLocal.withInitial(() -> new double[2][64]);

    private Pointwise() {}

    /** Returns c + Σ vⱼσ(bⱼ + wⱼx) for one input. */
    public static double shallow(Dense hidden, Dense output, double x) {
        double sum = hidden.kernel().sum(output.biases()[0], output.weights(), hidden.biases(), hidden.weights(), x);
        return sum + 0.0; // as the identity's kernel does, which turns −0 into 0
    }

    /** Returns c + Σ vⱼσ(bⱼ + wⱼ·x). */
    public static double shallow(Dense hidden, Dense output, double[] x) {
        Kernel kernel = hidden.kernel();
        double[] v = output.weights();
        double sum = output.biases()[0];
        for (int j = 0; j < v.length; j++) {
            sum += v[j] * kernel.value(hidden.argument(j, x));
        }
        return sum + 0.0;
    }

    public static double deep(Dense[] layers, double x) {
        double[] point = VALUES.get()[1];
        point[0] = x;
        return deep(layers, point);
    }

    public static double deep(Dense[] layers, double[] point) {
        double[][] buffers = VALUES.get();
        double[] x = point;
        for (int l = 0; l < layers.length; l++) {
            Dense layer = layers[l];
            if (buffers[l % 2].length < layer.width()) {
                buffers[l % 2] = new double[layer.width()];
            }
            double[] y = buffers[l % 2];
            for (int j = 0; j < layer.width(); j++) {
                y[j] = layer.kernel().value(layer.argument(j, x));
            }
            x = y;
        }
        return x[0];
    }

    /** Returns the derivative by each input, by the chain rule from the output back. */
    public static double[] gradient(Dense[] layers, double[] point) {
        double[][] slopes = new double[layers.length][];
        double[] x = point;
        for (int l = 0; l < layers.length; l++) {
            double[] y = new double[layers[l].width()];
            slopes[l] = new double[y.length];
            for (int j = 0; j < y.length; j++) {
                double z = layers[l].argument(j, x);
                y[j] = layers[l].kernel().value(z);
                slopes[l][j] = layers[l].kernel().slope(z);
            }
            x = y;
        }
        double[] byOutput = {1};
        for (int l = layers.length - 1; l >= 0; l--) {
            double[] byInput = new double[layers[l].inputs()];
            for (int j = 0; j < byOutput.length; j++) {
                for (int k = 0; k < byInput.length; k++) {
                    byInput[k] += byOutput[j] * slopes[l][j] * layers[l].weights()[j * byInput.length + k];
                }
            }
            byOutput = byInput;
        }
        return byOutput;
    }
}
