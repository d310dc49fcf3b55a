package org.supnet.internal.fit;

/**
 * What a shallow network N = c + Σ vⱼ σ(zⱼ) is fitted to: minimise Σ (weightᵢ·(yᵢ − N(xᵢ)))² + ridge²·Σ vⱼ².
 *
 * <p>The inputs should be centred and about one in size. Nobody changes the arrays.
 */
public final class Problem {
    private final BlockActivation activation;
    private final double[][] inputs;
    private final double[] targets;
    private final double[] weights;
    private final double ridge;

    /** Creates a problem from samples, whose inputs are given as a column for each input. */
    public Problem(BlockActivation activation, double[][] inputs, double[] targets, double[] weights, double ridge) {
        this.activation = activation;
        this.inputs = inputs;
        this.targets = targets;
        this.weights = weights;
        this.ridge = ridge;
    }

    public Problem withWeights(double[] newWeights) {
        return new Problem(activation, inputs, targets, newWeights, ridge);
    }

    public Problem withRidge(double newRidge) {
        return new Problem(activation, inputs, targets, weights, newRidge);
    }

    public BlockActivation activation() {
        return activation;
    }

    public double[][] inputs() {
        return inputs;
    }

    public double[] targets() {
        return targets;
    }

    public double[] weights() {
        return weights;
    }

    public double ridge() {
        return ridge;
    }

    /** Returns the number of samples. */
    public int size() {
        return targets.length;
    }

    public int dimension() {
        return inputs.length;
    }

    /** Returns the coordinates of one sample. */
    public double[] point(int sample) {
        double[] point = new double[inputs.length];
        for (int k = 0; k < point.length; k++) {
            point[k] = inputs[k][sample];
        }
        return point;
    }

    /** Returns a neuron's weighted value at each sample, followed by zeros up to the given length. */
    public double[] column(Neuron neuron, int length) {
        double[] z = new double[size()];
        double[] values = new double[size()];
        neuron.arguments(inputs, z);
        activation.apply(z, values, new double[size()], size());
        return weighted(values, length);
    }

    /** Returns the samples' weights times these values, followed by zeros up to the given length. */
    public double[] weighted(double[] values, int length) {
        double[] column = new double[length];
        for (int i = 0; i < weights.length; i++) {
            column[i] = weights[i] * values[i];
        }
        return column;
    }
}
