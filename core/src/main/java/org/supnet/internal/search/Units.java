package org.supnet.internal.search;

import java.util.List;
import org.supnet.internal.fit.Neuron;
import org.supnet.internal.fit.Problem;
import org.supnet.internal.linalg.Vectors;
import org.supnet.network.Activation;
import org.supnet.network.ShallowNetwork;
import org.supnet.norm.Tolerance;

/**
 * The translation between the user's terms and the search's. In the search, inputs and targets are about one in size,
 * an error of 1 is the error allowed, and a sigmoid is a tanh: tanh(z) = 2·sigmoid(2z) − 1.
 */
final class Units {
    private final Job job;
    private final Axes axes;
    private final boolean viaTanh;
    private final double offset;
    private final double scale;
    private final double grain;
    private final Tolerance tolerance;

    Units(Job job, Axes axes, List<Sample> samples) {
        this.job = job;
        this.axes = axes;
        this.viaTanh = job.activation().equals(Activation.SIGMOID);
        double low = Double.POSITIVE_INFINITY;
        double high = Double.NEGATIVE_INFINITY;
        for (Sample sample : samples) {
            low = Math.min(low, sample.y);
            high = Math.max(high, sample.y);
        }
        double radius = high / 2 - low / 2;
        Tolerance asked = job.tolerance();
        this.tolerance = asked != null ? asked : Tolerance.absolute(radius > 0 ? radius : 1);
        job.requireRoom(samples);
        this.grain = Math.ulp(Math.max(-low, high));
        this.offset = low + radius;
        this.scale = Math.max(radius, Math.min(tolerance.at(offset), Double.MAX_VALUE));
    }

    /** Returns the spacing of doubles at the target's largest value. */
    double grain() {
        return grain;
    }

    /** Returns the error that counts as 1 at a sample. It is never less than the samples can tell. */
    double allowed(Sample sample) {
        double allowed = Math.max(tolerance.at(sample.y), grain);
        return job.tolerance() != null && sample.doubt > 16 * grain ? Math.max(allowed, 2 * sample.doubt) : allowed;
    }

    Problem problem(List<Sample> samples, double ridge) {
        int m = samples.size();
        double[][] inputs = new double[axes.dimension()][m];
        double[] targets = new double[m];
        double[] weights = new double[m];
        for (int i = 0; i < m; i++) {
            Sample sample = samples.get(i);
            for (int k = 0; k < inputs.length; k++) {
                inputs[k][i] = axes.coordinate(sample.x, k);
            }
            targets[i] = (sample.y - offset) / scale;
            weights[i] = scale / allowed(sample);
        }
        Activation activation = viaTanh ? Activation.TANH : job.activation();
        return new Problem(activation::apply, inputs, targets, weights, ridge);
    }

    /** Returns a fit as the user's network, before rounding to their precision; or a constant if it overflows. */
    ShallowNetwork network(List<Neuron> neurons, double[] outputWeights, double outputBias) {
        double factor = viaTanh ? 2 : 1;
        double[][] weights = new double[neurons.size()][];
        double[] biases = new double[neurons.size()];
        double[] outputs = outputWeights.clone();
        double constant = outputBias;
        double size = 0;
        for (int j = 0; j < outputs.length; j++) {
            Neuron neuron = axes.inUserUnits(neurons.get(j), factor);
            weights[j] = neuron.weights();
            biases[j] = neuron.bias();
            constant -= viaTanh ? outputs[j] : 0;
            outputs[j] *= factor * scale;
            size = Math.max(size, Math.abs(outputs[j]) + Math.abs(biases[j]));
            size = Math.max(size, Vectors.maxAbs(weights[j], weights[j].length));
        }
        constant = offset + scale * constant;
        int inputs = job.box().dimension();
        if (!(Math.max(size, Math.abs(constant)) <= job.largestWeight())) {
            return ShallowNetwork.constant(job.activation(), inputs, offset);
        }
        return outputs.length == 0
                ? ShallowNetwork.constant(job.activation(), inputs, constant)
                : ShallowNetwork.of(job.activation(), weights, biases, outputs, constant);
    }
}
