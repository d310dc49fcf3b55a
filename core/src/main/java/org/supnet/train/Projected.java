package org.supnet.train;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.supnet.internal.backprop.Architecture;
import org.supnet.internal.backprop.Rows;
import org.supnet.internal.fit.Lawson;
import org.supnet.internal.fit.LevenbergMarquardt;
import org.supnet.internal.fit.Neuron;
import org.supnet.internal.fit.Problem;
import org.supnet.internal.fit.VariableProjection;
import org.supnet.internal.linalg.Vectors;

/**
 * Levenberg-Marquardt with variable projection, for one hidden layer. It needs far fewer steps than moving all the
 * parameters together, and QR lets it go on to errors near rounding.
 */
final class Projected implements SecondOrder {
    private static final double MOST_JACOBIAN_ENTRIES = 2e6;

    /** Keeps the QR of the neurons' values, which cannot be interrupted, to some tens of milliseconds. */
    private static final double MOST_QR_WORK = 1e8;

    /** The ridge follows the error down. A fixed small one lets neurons flatten, with huge output weights that cancel. */
    private static final double RIDGE_PER_ERROR = 1e-2;

    private static final double LEAST_RIDGE = 1e-14;

    private final Objective objective;
    private final Architecture shape;
    private final LevenbergMarquardt<VariableProjection> descent;
    private double[] parameters;
    private double loss;

    Projected(Objective objective, double[] start) {
        this.objective = objective;
        this.shape = objective.shape();
        this.parameters = start;
        this.loss = objective.loss(start, objective.residualsAt(start));
        Rows rows = objective.rows;
        Problem problem = new Problem(
                shape.activation(0)::apply, rows.inputs(), rows.targets(), rows.factors(), ridge(Math.min(loss, 1)));
        List<Neuron> neurons = IntStream.range(0, shape.width(0))
                .mapToObj(j -> new Neuron(
                        Arrays.copyOfRange(start, shape.weights(0, j), shape.bias(0, j)), start[shape.bias(0, j)]))
                .toList();
        this.descent = new LevenbergMarquardt<>(
                new VariableProjection(problem, neurons, objective.meter()), objective.meter());
    }

    static boolean suits(Objective objective) {
        Architecture shape = objective.shape();
        double width = shape.width(0);
        double rows = objective.rows.size() + width;
        return shape.depth() == 2
                && shape.hasLinearOutput()
                && Vectors.norm(objective.decay) == 0
                && rows * shape.parameters() <= MOST_JACOBIAN_ENTRIES
                && rows * width * width <= MOST_QR_WORK;
    }

    @Override
    public boolean step() {
        VariableProjection before = descent.current();
        if (ridge(loss) < before.problem().ridge() / 2 && !objective.meter().exhausted()) {
            descent.continueFrom(before.on(before.problem().withRidge(ridge(loss))));
        }
        boolean moved = descent.step();
        double[] residuals = Arrays.copyOf(descent.current().residuals(), objective.rows.size());
        double reached = Vectors.dot(residuals, residuals) / residuals.length / 2;
        // Even without a step, as for an activation with no slope, solving for the output weights may have helped.
        if (!(moved || reached < loss)) {
            return false;
        }
        parameters = parametersOf(descent.current());
        loss = reached;
        return true;
    }

    private static double ridge(double loss) {
        return Math.max(LEAST_RIDGE, RIDGE_PER_ERROR * Math.sqrt(2 * loss));
    }

    private double[] parametersOf(VariableProjection fit) {
        double[] flat = new double[shape.parameters()];
        for (int j = 0; j < fit.width(); j++) {
            Neuron neuron = fit.neurons().get(j);
            System.arraycopy(neuron.weights(), 0, flat, shape.weights(0, j), shape.fanIn(0));
            flat[shape.bias(0, j)] = neuron.bias();
        }
        System.arraycopy(fit.outputWeights(), 0, flat, shape.weights(1, 0), fit.width());
        flat[shape.bias(1, 0)] = fit.outputBias();
        return flat;
    }

    @Override
    public double[] parameters() {
        return parameters;
    }

    @Override
    public double loss() {
        return loss;
    }

    @Override
    public Minimax.Finish<VariableProjection> finish() {
        return new Minimax.Finish<>(Lawson.of(descent.current(), objective.meter()), this::parametersOf);
    }
}
