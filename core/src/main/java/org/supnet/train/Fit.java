package org.supnet.train;

import java.util.Arrays;
import java.util.Optional;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;
import org.supnet.internal.backprop.Rows;
import org.supnet.internal.fit.DampedSystem;
import org.supnet.internal.fit.LeastSquares;
import org.supnet.internal.linalg.Gram;
import org.supnet.internal.linalg.Vectors;
import org.supnet.internal.work.Memory;

/**
 * A network of any depth as a point of a least-squares problem in all of its parameters. The cost is twice the loss.
 *
 * <p>The cost and the gradient come from every row. On a long table the Hessian JᵀJ comes from a fresh subsample: it
 * only steers the steps, so they still converge to the minimum for the whole table, at a cost linear in its rows.
 */
final class Fit implements LeastSquares<Fit>, LeastSquares.Tangent<Fit> {
    private static final int LEAST_HESSIAN_ROWS = 4000;
    private static final int HESSIAN_ROWS_PER_PARAMETER = 12;

    /** Square matrices that a step holds at once. */
    private static final int MATRICES = 5;

    final Objective objective;
    final double[] parameters;
    final double[] residuals;
    private final SplittableRandom random;
    private final double cost;
    private double @Nullable [][] gram;

    private Fit(Objective objective, double[] parameters, double[] residuals, SplittableRandom random) {
        this.objective = objective;
        this.parameters = parameters;
        this.residuals = residuals;
        this.random = random;
        this.cost = 2 * objective.loss(parameters, residuals);
    }

    static Fit of(Objective objective, double[] start, SplittableRandom random) {
        Memory.require(
                8.0 * MATRICES * start.length * start.length,
                "Levenberg-Marquardt on " + start.length + " parameters (Adam and L-BFGS need far less)");
        return new Fit(objective, start, objective.residualsAt(start), random);
    }

    /** Returns the number of rows from which the Hessian is formed. */
    static int hessianRows(int rows, int parameters) {
        return (int) Math.min(rows, Math.max(LEAST_HESSIAN_ROWS, (long) HESSIAN_ROWS_PER_PARAMETER * parameters));
    }

    /** Returns the same network on other rows. */
    Fit on(Rows rows) {
        return of(objective.on(rows), parameters, random);
    }

    /** Returns the same network under another decay. */
    Fit withDecay(double[] decay) {
        Fit fit = new Fit(objective.withDecay(decay), parameters, residuals, random);
        fit.gram = gram;
        return fit;
    }

    boolean isSubsampled() {
        return hessianRows(residuals.length, parameters.length) < residuals.length;
    }

    /** Returns the lower triangle of JᵀJ/n + diag(decay), the Gauss-Newton Hessian of the loss. */
    double[][] hessian() {
        Rows rows = objective.rows;
        if (gram == null) {
            double[][] sum = new double[parameters.length][parameters.length];
            objective.residuals.jacobian(
                    parameters,
                    isSubsampled() ? subsample() : rows,
                    (columns, from) -> Gram.add(columns, sum, objective.meter()));
            gram = sum;
        }
        double[][] hessian = new double[parameters.length][];
        for (int k = 0; k < hessian.length; k++) {
            hessian[k] = Arrays.copyOf(gram[k], k + 1);
            Vectors.scale(hessian[k], 1.0 / rows.size());
            hessian[k][k] += objective.decay[k];
        }
        return hessian;
    }

    /** Cuts the rows into strata of equal weight and draws one from each, which then stands for all of it. */
    private Rows subsample() {
        double[] factors = objective.rows.factors();
        int[] chosen = new int[hessianRows(factors.length, parameters.length)];
        double stratum = Vectors.dot(factors, factors) / chosen.length;
        double passed = 0;
        int row = -1;
        for (int i = 0; i < chosen.length; i++) {
            double mark = (i + random.nextDouble()) * stratum;
            while (passed <= mark && row < factors.length - 1) {
                row++;
                passed += factors[row] * factors[row];
            }
            chosen[i] = row;
        }
        double[] equal = new double[chosen.length];
        Arrays.fill(equal, Math.sqrt(stratum));
        return objective.rows.select(chosen).withFactors(equal);
    }

    @Override
    public double cost() {
        return cost;
    }

    @Override
    public Tangent<Fit> tangent() {
        return this;
    }

    @Override
    public DampedSystem system() {
        return DampedSystem.ofNormalEquations(hessian());
    }

    @Override
    public double[] gradient() {
        return gradientOf(this);
    }

    @Override
    public Optional<double[]> gradientAt(Fit point) {
        return Optional.of(gradientOf(point));
    }

    private double[] gradientOf(Fit point) {
        double[] gradient = objective.residuals.pullBack(parameters, objective.rows, point.residuals);
        objective.completeGradient(point.parameters, residuals.length, gradient);
        return gradient;
    }

    @Override
    public Fit at(double[] step) {
        double[] moved = parameters.clone();
        Vectors.addScaled(moved, 1, step);
        return new Fit(objective, moved, objective.residualsAt(moved), random);
    }
}
