package org.supnet.train;

import java.util.Arrays;
import java.util.Optional;
import java.util.SplittableRandom;
import org.supnet.internal.backprop.Architecture;
import org.supnet.internal.fit.LevenbergMarquardt;
import org.supnet.internal.linalg.Triangular;
import org.supnet.internal.linalg.Vectors;
import org.supnet.internal.work.Meter;

/**
 * Levenberg-Marquardt that chooses its own weight decay, by MacKay's evidence maximisation.
 *
 * <p>The noise is normal with precision β, and the parameters of group g have a normal prior of precision α_g, so their
 * decay is α_g/(nβ). With H the Hessian of the loss, the data determine γ_g = Σ (1 − decayₖ·(H⁻¹)ₖₖ) of the group's
 * parameters. The evidence is stationary where α_g = γ_g/Σ θₖ² and β = (n − Σ γ_g)/Σ rᵢ², and those two updates alternate
 * with the descent. Each input's weights are a group, so an input that does not matter is switched off.
 */
final class Evidence implements Optimizer {
    private static final int STEPS_PER_UPDATE = 3;

    /** Training starts by trusting the data. The other way round, it can settle on calling everything noise. */
    private static final double FIRST_NOISE_PRECISION = 400;

    /** The updates assume a minimum of the loss, so away from one they are only followed by this factor at a time. */
    private static final double MOST_CHANGE = 3;

    private static final double LEAST_PRECISION = 1e-12;
    private static final double MOST_PRECISION = 1e8;

    /** The share of the Hessian's trace that hides its rounding. */
    private static final double JITTER = 1e-15;

    /** With fewer rows than this for each input, fitting moves the decays too far for a linear model to follow. */
    private static final int ROWS_PER_INPUT = 30;

    private final Objective objective;
    private final double[] start;
    private final SplittableRandom random;
    private final Meter meter;
    private final int rows;
    private final int[] groups;
    private final double[] priorPrecisions;
    private double noisePrecision = FIRST_NOISE_PRECISION;
    private final LevenbergMarquardt<Fit> descent;
    private int steps;

    /** What was last added to the diagonal of the Hessian. */
    private double jitter;

    Evidence(Objective objective, double[] start, SplittableRandom random) {
        this.objective = objective;
        this.start = start;
        this.random = random;
        this.meter = objective.meter();
        this.rows = objective.rows.size();
        this.groups = groups(objective.shape());
        double[] ones = new double[start.length];
        Arrays.fill(ones, 1);
        double[] sizes = byGroup(ones);
        double[] squares = squaresByGroup(start);
        this.priorPrecisions = new double[sizes.length];
        Arrays.setAll(priorPrecisions, g -> Math.max(LEAST_PRECISION, sizes[g] / Math.max(sizes[g], squares[g])));
        // The output bias, alone in the last group, is left free.
        priorPrecisions[sizes.length - 1] = LEAST_PRECISION;
        this.descent = new LevenbergMarquardt<>(Fit.of(objective.withDecay(decay()), start, random), meter);
    }

    /** Numbers the groups: the first layer's weights by input, and otherwise each layer's weights and its biases. */
    private static int[] groups(Architecture shape) {
        int[] groups = new int[shape.parameters()];
        for (int l = 0; l < shape.depth(); l++) {
            int biases = shape.fanIn(0) + 2 * l;
            for (int j = 0; j < shape.width(l); j++) {
                for (int k = 0; k < shape.fanIn(l); k++) {
                    groups[shape.weights(l, j) + k] = l == 0 ? k : biases - 1;
                }
                groups[shape.bias(l, j)] = biases;
            }
        }
        return groups;
    }

    @Override
    public boolean step() {
        boolean updated = ++steps % STEPS_PER_UPDATE == 0;
        if (updated) {
            update();
        }
        if (descent.step()) {
            return true;
        }
        if (!updated) {
            update();
        }
        return !updated && descent.step();
    }

    private void update() {
        Fit fit = descent.current();
        factor(fit).ifPresent(hessian -> {
            double[] determined = byGroup(determined(hessian, fit.objective.decay));
            double[] squares = squaresByGroup(fit.parameters);
            for (int g = 0; g < squares.length - 1; g++) {
                double wanted = squares[g] > 0 ? determined[g] / squares[g] : priorPrecisions[g];
                priorPrecisions[g] = clamp(toward(wanted, priorPrecisions[g]), LEAST_PRECISION, MOST_PRECISION);
            }
            double freedom = Math.max(0, rows - Arrays.stream(determined).sum());
            double misfit = Vectors.dot(fit.residuals, fit.residuals) + Double.MIN_NORMAL;
            noisePrecision = Math.min(1e30, Math.max(freedom / misfit, noisePrecision / (MOST_CHANGE * MOST_CHANGE)));
            descent.continueFrom(fit.withDecay(decay()));
        });
    }

    /**
     * In the linearised network, leaving row i out turns its residual into rᵢ/(1 − hᵢ), with the leverage hᵢ =
     * JᵢH⁻¹Jᵢᵀ/n. On a long table all leverages are small, and their mean γ/n stands for each. A short one is
     * cross-validated in earnest.
     */
    @Override
    public Optional<double[]> leftOutResiduals() {
        if (rows < ROWS_PER_INPUT * (objective.shape().fanIn(0) + 1)) {
            return CrossValidation.residuals(objective, fold -> new Evidence(fold, start, random).advance(steps));
        }
        Fit fit = descent.current();
        return factor(fit)
                .map(hessian -> {
                    double[] leverages = fit.isSubsampled() ? meanLeverages(fit, hessian) : leverages(fit, hessian);
                    double[] leftOut = new double[rows];
                    Arrays.setAll(leftOut, i -> fit.residuals[i] / Math.max(1e-9, 1 - leverages[i]));
                    return leftOut;
                })
                .filter(leftOut -> !meter.cancelled());
    }

    private double[] leverages(Fit fit, Triangular hessian) {
        double[] leverages = new double[rows];
        double[] row = new double[groups.length];
        fit.objective.residuals.jacobian(fit.parameters, fit.objective.rows, (columns, from) -> {
            for (int i = 0; i < Math.min(columns[0].length, rows - from) && !meter.cancelled(); i++) {
                for (int k = 0; k < row.length; k++) {
                    row[k] = columns[k][i];
                }
                double[] whitened = hessian.solveTransposed(row);
                leverages[from + i] = Vectors.dot(whitened, whitened) / rows;
            }
        });
        meter.spend((long) rows * row.length * row.length / 5);
        return leverages;
    }

    private double[] meanLeverages(Fit fit, Triangular hessian) {
        double[] leverages = new double[rows];
        Arrays.fill(
                leverages,
                Arrays.stream(determined(hessian, fit.objective.decay)).sum() / rows);
        return leverages;
    }

    /** Returns, for each parameter, the share of it that the data determine and the prior does not. */
    private double[] determined(Triangular hessian, double[] decay) {
        double[] shares = new double[decay.length];
        for (int k = 0; k < shares.length && !meter.cancelled(); k++) {
            shares[k] = Math.max(0, 1 - (decay[k] + jitter) * hessian.inverseDiagonal(k));
        }
        meter.spend((long) shares.length * shares.length * shares.length / 6);
        return shares;
    }

    private Optional<Triangular> factor(Fit fit) {
        double[][] hessian = fit.hessian();
        jitter = 0;
        for (int k = 0; k < hessian.length; k++) {
            jitter += JITTER * hessian[k][k];
        }
        return Triangular.cholesky(hessian, jitter, meter);
    }

    private double[] decay() {
        return Arrays.stream(groups)
                .mapToDouble(g -> priorPrecisions[g] / (rows * noisePrecision))
                .toArray();
    }

    private double[] squaresByGroup(double[] parameters) {
        return byGroup(Arrays.stream(parameters).map(x -> x * x).toArray());
    }

    private double[] byGroup(double[] values) {
        double[] sums = new double[groups[groups.length - 1] + 1];
        for (int k = 0; k < values.length; k++) {
            sums[groups[k]] += values[k];
        }
        return sums;
    }

    private static double toward(double wanted, double present) {
        return clamp(wanted, present / MOST_CHANGE, present * MOST_CHANGE);
    }

    private static double clamp(double x, double low, double high) {
        return Math.max(low, Math.min(high, x));
    }

    @Override
    public double[] parameters() {
        return descent.current().parameters;
    }

    /** Leaves the decay term out, since it changes along the way. */
    @Override
    public double loss() {
        double[] residuals = descent.current().residuals;
        return Vectors.dot(residuals, residuals) / rows / 2;
    }
}
