package org.supnet.internal.fit;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.supnet.internal.linalg.Qr;
import org.supnet.internal.linalg.Vectors;
import org.supnet.internal.work.Meter;

/**
 * Hidden neurons together with the output weights that are best for them (Golub and Pereyra, 1973). The output weights
 * enter linearly, so QR finds them exactly and Levenberg-Marquardt has only the hidden weights to move.
 */
public final class VariableProjection implements LeastSquares<VariableProjection> {
    /** The work of one neuron at one sample, apart from the factorisation. */
    private static final int EVALUATION = 5;

    private final Problem problem;
    private final List<Neuron> neurons;
    private final Meter meter;
    private final double[][] values;
    private final double[][] slopes;
    private final Qr basis;
    private final double[] residuals;
    private final double cost;

    /** The output bias, then an output weight for each neuron. */
    private final double[] coefficients;

    public VariableProjection(Problem problem, List<Neuron> neurons, Meter meter) {
        this.problem = problem;
        this.neurons = List.copyOf(neurons);
        this.meter = meter;
        int m = problem.size();
        int n = neurons.size();
        this.values = new double[n][m];
        this.slopes = new double[n][m];

        // Below the samples stands a row for each neuron, which holds its ridge penalty.
        double[][] columns = new double[n + 1][];
        columns[0] = Arrays.copyOf(problem.weights(), m + n);
        double[] z = new double[m];
        for (int j = 0; j < n; j++) {
            neurons.get(j).arguments(problem.inputs(), z);
            problem.activation().apply(z, values[j], slopes[j], m);
            columns[j + 1] = problem.weighted(values[j], m + n);
            columns[j + 1][m + j] = problem.ridge();
        }
        meter.spend((long) n * (m + 20) * (EVALUATION + problem.dimension() / 3));
        this.basis = Qr.of(columns, meter);
        this.residuals = problem.weighted(problem.targets(), m + n);
        this.coefficients = basis.solve(residuals);
        this.cost = Vectors.dot(residuals, residuals);
    }

    /** Returns the same neurons with the output weights that are best for another problem. */
    public VariableProjection on(Problem other) {
        return new VariableProjection(other, neurons, meter);
    }

    /** Returns the best fit of other neurons to the same problem. */
    public VariableProjection with(List<Neuron> others) {
        return new VariableProjection(problem, others, meter);
    }

    public Problem problem() {
        return problem;
    }

    public List<Neuron> neurons() {
        return neurons;
    }

    public int width() {
        return neurons.size();
    }

    public double[] outputWeights() {
        return Arrays.copyOfRange(coefficients, 1, coefficients.length);
    }

    public double outputBias() {
        return coefficients[0];
    }

    /** Returns y − N(x) at each sample, without the samples' weights. */
    public double[] errors() {
        double[] errors = problem.targets().clone();
        for (int i = 0; i < errors.length; i++) {
            errors[i] -= coefficients[0];
        }
        for (int j = 0; j < values.length; j++) {
            Vectors.addScaled(errors, -coefficients[j + 1], values[j]);
        }
        return errors;
    }

    /** Returns the weighted errors, then the ridge penalty of each neuron. */
    public double[] residuals() {
        return residuals;
    }

    @Override
    public double cost() {
        return cost;
    }

    /** Returns by how much the cost rises if a neuron is removed and the other output weights make up for it. */
    public double saliency(int neuron) {
        return coefficients[neuron + 1] * coefficients[neuron + 1] / basis.r().inverseDiagonal(neuron + 1);
    }

    /** Overwrites columns as long as the residuals with the part of each that the neurons cannot express. */
    public void project(double[][] columns) {
        basis.project(columns, meter);
    }

    @Override
    public Linearisation tangent() {
        return new Linearisation();
    }

    /** Kaufman's Jacobian: the derivatives at fixed output weights, less what those weights can absorb. */
    public final class Linearisation implements Tangent<VariableProjection> {
        private final int each = problem.dimension() + 1;
        private final Frame[] frames = new Frame[width()];
        private final double[][] jacobian = new double[each * width()][];

        private Linearisation() {
            for (int j = 0; j < frames.length; j++) {
                frames[j] = new Frame(problem, neurons.get(j), slopes[j]);
                double[][] columns = frames[j].derivatives(-coefficients[j + 1], residuals.length);
                System.arraycopy(columns, 0, jacobian, each * j, each);
            }
            meter.spend(3L * jacobian.length * residuals.length);
            project(jacobian);
        }

        /** Returns the Jacobian's columns, d + 1 for each neuron. */
        public double[][] jacobian() {
            return jacobian;
        }

        @Override
        public DampedSystem system() {
            return DampedSystem.ofJacobian(jacobian);
        }

        @Override
        public double[] gradient() {
            return transposeTimes(residuals);
        }

        @Override
        public Optional<double[]> gradientAt(VariableProjection point) {
            return Optional.of(transposeTimes(point.residuals));
        }

        private double[] transposeTimes(double[] vector) {
            meter.spend((long) jacobian.length * (vector.length + jacobian.length) / 2);
            return Vectors.transposeTimes(jacobian, vector);
        }

        @Override
        public VariableProjection at(double[] step) {
            Neuron[] moved = new Neuron[frames.length];
            Arrays.setAll(moved, j -> frames[j].moved(step, each * j));
            return with(Arrays.asList(moved));
        }
    }
}
