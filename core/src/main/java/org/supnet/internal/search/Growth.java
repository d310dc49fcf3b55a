package org.supnet.internal.search;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import org.supnet.internal.fit.Neuron;
import org.supnet.internal.fit.Problem;
import org.supnet.internal.fit.VariableProjection;
import org.supnet.internal.linalg.Vectors;
import org.supnet.internal.work.Meter;

/**
 * Adds neurons by orthogonal least squares: of many random neurons, placed where the error is, it takes one after
 * another the one that lowers the cost most.
 */
final class Growth {
    private static final int CANDIDATES = 40;
    private static final int CANDIDATES_EACH = 8;

    private final VariableProjection fit;
    private final Problem problem;
    private final SplittableRandom random;
    private final double[] cumulativeCost;

    private Growth(VariableProjection fit, SplittableRandom random) {
        this.fit = fit;
        this.problem = fit.problem();
        this.random = random;
        this.cumulativeCost = new double[problem.size()];
        double sum = 0;
        for (int i = 0; i < cumulativeCost.length; i++) {
            sum += fit.residuals()[i] * fit.residuals()[i];
            cumulativeCost[i] = sum;
        }
    }

    /** Returns the fit with this many more neurons. */
    static VariableProjection add(VariableProjection fit, int count, SplittableRandom random, Meter meter) {
        Growth growth = new Growth(fit, random);
        Neuron[] candidates = new Neuron[CANDIDATES * fit.problem().dimension() + CANDIDATES_EACH * count];
        Arrays.setAll(candidates, i -> growth.candidate());
        meter.spend((long) candidates.length * fit.residuals().length * (8 + count));
        return fit.with(growth.choose(candidates, count, meter));
    }

    private List<Neuron> choose(Neuron[] candidates, int count, Meter meter) {
        double[][] columns = Arrays.stream(candidates)
                .map(neuron -> problem.column(neuron, fit.residuals().length))
                .toArray(double[][]::new);
        fit.project(columns);
        double[] residuals = fit.residuals().clone();
        double penalty = problem.ridge() * problem.ridge() + 1e-4 * fit.cost();
        List<Neuron> neurons = new ArrayList<>(fit.neurons());
        for (int k = 0; k < count && !meter.cancelled(); k++) {
            int best = k;
            double bestGain = -1;
            for (int j = k; j < columns.length; j++) {
                double product = Vectors.dot(columns[j], residuals);
                double gain = product * product / (Vectors.dot(columns[j], columns[j]) + penalty);
                if (gain > bestGain) {
                    best = j;
                    bestGain = gain;
                }
            }
            double[] chosen = columns[best];
            neurons.add(candidates[best]);
            columns[best] = columns[k];
            candidates[best] = candidates[k];
            double square = Vectors.dot(chosen, chosen) + penalty;
            Vectors.addScaled(residuals, -Vectors.dot(chosen, residuals) / square, chosen);
            for (int j = k + 1; j < columns.length && k + 1 < count; j++) {
                Vectors.addScaled(columns[j], -Vectors.dot(chosen, columns[j]) / square, chosen);
            }
        }
        return neurons;
    }

    /** Returns a neuron that bends near a sample drawn by its squared error, at any scale that samples resolve there. */
    private Neuron candidate() {
        int drawn = Arrays.binarySearch(cumulativeCost, random.nextDouble() * cumulativeCost[problem.size() - 1]);
        double[] point = problem.point(Math.min(problem.size() - 1, drawn < 0 ? -drawn - 1 : drawn));
        double[] weights = direction();
        double flattest = 0.5;
        double steepest = Math.max(2, 1 / distanceToNeighbour(point));
        double slope = flattest * Math.pow(steepest / flattest, random.nextDouble());
        Vectors.scale(weights, slope / Vectors.norm(weights));
        return Neuron.through(point, weights, random.nextDouble(-1, 1));
    }

    /** Returns a random direction, an axis, or nearly the direction of a neuron that is already there. */
    private double[] direction() {
        double[] direction = new double[problem.dimension()];
        Arrays.setAll(direction, k -> random.nextGaussian());
        int kind = random.nextInt(6);
        if (kind == 0) {
            Vectors.scale(direction, 1e-2);
            direction[random.nextInt(direction.length)] = random.nextBoolean() ? 1 : -1;
        } else if (kind <= 2 && fit.width() > 0) {
            Neuron model = fit.neurons().get(random.nextInt(fit.width()));
            Vectors.scale(direction, 1e-2 * model.slope() + 1e-100);
            Vectors.addScaled(direction, random.nextBoolean() ? 1 : -1, model.weights());
        }
        return direction;
    }

    private double distanceToNeighbour(double[] point) {
        double[] squares = new double[problem.size()];
        for (int k = 0; k < point.length; k++) {
            double[] x = problem.inputs()[k];
            for (int i = 0; i < squares.length; i++) {
                squares[i] += (x[i] - point[k]) * (x[i] - point[k]);
            }
        }
        double least = 1;
        for (double square : squares) {
            least = square > 0 && square < least ? square : least;
        }
        return Math.sqrt(least);
    }
}
