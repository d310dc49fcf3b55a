package org.supnet.internal.minimax;

import static org.supnet.internal.linalg.Vectors.addScaled;
import static org.supnet.internal.minimax.LinearMinimax.divide;
import static org.supnet.internal.minimax.LinearMinimax.largest;

import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.supnet.internal.linalg.Vectors;
import org.supnet.internal.work.Meter;

/**
 * Stiefel's exchange algorithm, which is the simplex method on the dual problem.
 *
 * <p>A reference is n + 1 signed rows that carry an annihilating measure. The fit that has the same error h, with those
 * signs, on all of them is the best on the reference. The row where it is worst overall then replaces the one whose
 * mass reaches zero first, which raises h. The basis matrix has the column (sign × row of L, 1) for each reference row.
 */
final class Exchange {
    private static final double GAP = 1e-12;

    /** Random masses of this size are added at the start, so that ties cannot make the exchanges cycle. */
    private static final double PERTURBATION = 1e-10;

    private static final double SMALLEST_PIVOT = 1e-9;

    private final Meter meter;
    private final double[][] columns;
    private final double[] targets;
    private final double targetScale;
    private final int n;
    private final int[] rows;
    private final double[] signs;
    private final double[] perturbedMasses;
    private double[][] inverse;

    Exchange(Elimination basis, Meter meter) {
        this.meter = meter;
        columns = basis.lower();
        targets = basis.remainder();
        targetScale = basis.targetScale();
        n = basis.rank();
        rows = firstReference(basis.pivotRows());
        double[] masses = annihilator();
        double total = Arrays.stream(masses).map(Math::abs).sum();
        SplittableRandom random = new SplittableRandom(0);
        signs = Arrays.stream(masses).map(mass -> mass < 0 ? -1 : 1).toArray();
        perturbedMasses = Arrays.stream(masses)
                .map(mass -> Math.abs(mass) / total + PERTURBATION * random.nextDouble(1, 2))
                .toArray();
        inverse = new double[0][];
    }

    /** Returns the pivot rows and the row where interpolation on them is worst. */
    private int[] firstReference(int[] pivots) {
        int[] reference = Arrays.copyOf(pivots, n + 1);
        double[] misses =
                Arrays.stream(targets).map(y -> y == 0 ? Double.MIN_VALUE : y).toArray();
        Arrays.stream(pivots).forEach(row -> misses[row] = 0);
        reference[n] = largest(misses);
        return reference;
    }

    /** Solves Lᵀμ = 0 on the first reference, where L is triangular but for the last row. */
    private double[] annihilator() {
        double[] masses = new double[n + 1];
        masses[n] = targets[rows[n]] < 0 ? -1 : 1;
        for (int k = n - 1; k >= 0; k--) {
            for (int later = k + 1; later <= n; later++) {
                masses[k] -= masses[later] * columns[k][rows[later]];
            }
        }
        return masses;
    }

    /** Returns the best coefficients found. */
    double[] solve() {
        double[] fit = new double[n + 1]; // the coefficients, then h
        double[] residuals = targets;
        double[] best = new double[n];
        double leastError = Math.abs(targets[largest(targets)]);
        double noise = (n + 4) * Math.ulp(leastError);
        for (int exchanges = 0; exchanges < 100 * (n + 10) && !meter.exhausted(); exchanges++) {
            if (exchanges % (4 * n + 20) == 0 && !invert()) {
                break;
            }
            equalise(fit, residuals);
            residuals = LinearMinimax.residuals(columns, fit, targets);
            meter.spend((long) targets.length * (n + 6) / 3 + (long) n * n);
            int worst = largest(residuals);
            double error = Math.abs(residuals[worst]);
            if (error < leastError) {
                leastError = error;
                best = Arrays.copyOf(fit, n);
            }
            if (error <= fit[n] * (1 + GAP) + noise) {
                break;
            }
            admit(worst, Math.signum(residuals[worst]));
        }
        return best;
    }

    /** Makes the error h on the whole reference. As a correction to the last fit, it also removes that fit's drift. */
    private void equalise(double[] fit, double[] residuals) {
        double level = fit[n];
        for (int k = 0; k <= n; k++) {
            addScaled(fit, signs[k] * residuals[rows[k]] - level, inverse[k]);
        }
    }

    private void admit(int row, double sign) {
        double[] direction = Vectors.transposeTimes(inverse, column(row, sign));
        int leaving = firstToVanish(direction);
        double step = perturbedMasses[leaving] / direction[leaving];
        for (int k = 0; k <= n; k++) {
            perturbedMasses[k] = k == leaving ? step : Math.max(0, perturbedMasses[k] - step * direction[k]);
        }
        rows[leaving] = row;
        signs[leaving] = sign;
        pivot(inverse, direction, leaving);
    }

    /** The ratio test. The direction's entries sum to 1, so one of them is positive. */
    private int firstToVanish(double[] direction) {
        int leaving = 0;
        for (int k = 1; k <= n; k++) {
            leaving = direction[k] > direction[leaving] ? k : leaving;
        }
        double smallest = SMALLEST_PIVOT * direction[leaving];
        for (int k = 0; k <= n; k++) {
            if (direction[k] > smallest
                    && perturbedMasses[k] * direction[leaving] < perturbedMasses[leaving] * direction[k]) {
                leaving = k;
            }
        }
        return leaving;
    }

    /** Inverts the basis matrix afresh, by Gauss-Jordan steps with partial pivoting. Returns whether it finished. */
    private boolean invert() {
        double[][] fresh = new double[n + 1][n + 1];
        IntStream.rangeClosed(0, n).forEach(k -> fresh[k][k] = 1);
        for (int k = 0; k <= n; k++) {
            double[] direction = Vectors.transposeTimes(fresh, column(rows[k], signs[k]));
            int best = k + largest(Arrays.copyOfRange(direction, k, n + 1));
            meter.spend((long) n * n);
            if (direction[best] == 0 || meter.exhausted()) {
                return false;
            }
            pivot(fresh, direction, best);
            double[] row = fresh[best];
            fresh[best] = fresh[k];
            fresh[k] = row;
        }
        inverse = fresh;
        return true;
    }

    /** Returns the column that a signed row has in the basis matrix. */
    private double[] column(int row, double sign) {
        double[] column = new double[n + 1];
        Arrays.setAll(column, j -> j < n ? sign * columns[j][row] : 1);
        return column;
    }

    private static void pivot(double[][] basisInverse, double[] direction, int position) {
        divide(basisInverse[position], direction[position]);
        for (int k = 0; k < direction.length; k++) {
            if (k != position) {
                addScaled(basisInverse[k], -direction[k], basisInverse[position]);
            }
        }
    }

    int[] support() {
        return Arrays.copyOf(rows, inverse.length);
    }

    /** Returns the unperturbed masses: the last column of the inverse, refined once, with the reference's signs. */
    double[] masses() {
        double[] masses = new double[inverse.length];
        double[] defect = new double[n + 1];
        defect[n] = 1;
        for (int k = 0; k < masses.length; k++) {
            addScaled(defect, -inverse[k][n], column(rows[k], signs[k]));
        }
        double[] correction = Vectors.transposeTimes(inverse, defect);
        Arrays.setAll(masses, k -> signs[k] * (inverse[k][n] + correction[k]));
        divide(masses, Arrays.stream(masses).map(Math::abs).sum());
        return masses;
    }

    double level() {
        double[] masses = masses();
        return targetScale
                * IntStream.range(0, masses.length)
                        .mapToDouble(k -> masses[k] * targets[rows[k]])
                        .sum();
    }
}
