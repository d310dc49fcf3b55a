package org.supnet.internal.fit;

import org.supnet.internal.linalg.Vectors;

/**
 * Local coordinates for one neuron, in which a unit step changes z by about the same amount where the neuron is
 * active. A steep neuron at a kink and a flat one across the box then move equally well under one damping.
 *
 * <p>The step changes z by {@code step[d] + Σ step[k] · (x[k] − centre[k]) / spread[k]}, where the centre and
 * spread are those of the samples weighted by σ′(z)².
 */
final class Frame {
    private final Problem problem;
    private final Neuron neuron;
    private final double[] slopes;
    private final double[] centre;
    private final double[] spread;

    Frame(Problem problem, Neuron neuron, double[] slopes) {
        this.problem = problem;
        this.neuron = neuron;
        this.slopes = slopes;
        this.centre = new double[problem.dimension()];
        this.spread = new double[problem.dimension()];
        double mass = Vectors.dot(slopes, slopes) + Double.MIN_NORMAL;
        double narrowest = Math.min(0.1, 0.3 / neuron.slope());
        double[] moment = new double[slopes.length];
        for (int k = 0; k < centre.length; k++) {
            double[] x = problem.inputs()[k];
            for (int i = 0; i < moment.length; i++) {
                moment[i] = slopes[i] * x[i];
            }
            centre[k] = Vectors.dot(moment, slopes) / mass;
            Vectors.addScaled(moment, -centre[k], slopes);
            spread[k] = Math.max(narrowest, Math.sqrt(Vectors.dot(moment, moment) / mass));
        }
    }

    /** Returns the derivatives of the weighted samples of v·σ(z), as columns padded with zeros to the length. */
    double[][] derivatives(double v, int length) {
        double[] influence = problem.weighted(slopes, length);
        Vectors.scale(influence, v);
        int d = centre.length;
        double[][] columns = new double[d + 1][];
        for (int k = 0; k < d; k++) {
            double[] x = problem.inputs()[k];
            double[] column = new double[length];
            double origin = centre[k];
            double scale = 1 / spread[k];
            for (int i = 0; i < x.length; i++) {
                column[i] = influence[i] * (x[i] - origin) * scale;
            }
            columns[k] = column;
        }
        columns[d] = influence;
        return columns;
    }

    /** Returns the neuron after the step whose coordinates start at the offset. */
    Neuron moved(double[] step, int offset) {
        double[] weights = neuron.weights().clone();
        double bias = neuron.bias() + step[offset + weights.length];
        for (int k = 0; k < weights.length; k++) {
            double change = step[offset + k] / spread[k];
            weights[k] += change;
            bias -= change * centre[k];
        }
        return new Neuron(weights, bias);
    }
}
