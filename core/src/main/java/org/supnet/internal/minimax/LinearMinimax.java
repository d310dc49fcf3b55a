package org.supnet.internal.minimax;

import java.util.Arrays;
import org.supnet.internal.check.Require;
import org.supnet.internal.linalg.Vectors;
import org.supnet.internal.work.Memory;
import org.supnet.internal.work.Meter;

/**
 * Minimises max |y - Ac| over the coefficients c.
 *
 * <p>The dual problem maximises Σ μᵢyᵢ over the masses μ with Aᵀμ = 0 and Σ|μᵢ| = 1, and has the same value. The
 * columns may be dependent and of any scale, and need not satisfy the Haar condition. To weight a row, scale it.
 */
public final class LinearMinimax {
    private LinearMinimax() {}

    /**
     * A primal and a dual solution.
     *
     * @param coefficients one for each column; zero for a column that depends on the others to rounding
     * @param error max |y - Ac| for these coefficients
     * @param support the rows that carry mass: one more than the rank, or none if the columns span every target
     * @param masses the signed mass on each of those rows, of which some may be zero
     * @param level Σ μᵢyᵢ: up to rounding, no coefficients have a smaller error
     */
    @SuppressWarnings("ArrayRecordComponent") // handed over, and never compared
    public record Solution(double[] coefficients, double error, int[] support, double[] masses, double level) {}

    /** Solves the problem, or returns the best found when the meter runs out. The arguments are not changed. */
    public static Solution solve(double[][] columns, double[] targets, Meter meter) {
        Require.atLeast("the number of rows", targets.length, 1);
        Memory.require(8.0 * columns.length * (targets.length + 2.0 * columns.length), "the minimax problem");
        Elimination basis = new Elimination(columns, targets, meter);
        if (basis.rank() == targets.length || meter.exhausted()) {
            // Interpolation, when cut short, can be worse than doing nothing.
            boolean spans = basis.rank() == targets.length;
            double[] coefficients = spans ? basis.coefficients(new double[basis.rank()]) : new double[columns.length];
            return new Solution(coefficients, error(columns, coefficients, targets), new int[0], new double[0], 0);
        }
        Exchange exchange = new Exchange(basis, meter);
        double[] coefficients = basis.coefficients(exchange.solve());
        return new Solution(
                coefficients,
                error(columns, coefficients, targets),
                exchange.support(),
                exchange.masses(),
                exchange.level());
    }

    private static double error(double[][] columns, double[] coefficients, double[] targets) {
        return Vectors.maxAbs(residuals(columns, coefficients, targets), targets.length);
    }

    /** Returns y - Ac. */
    public static double[] residuals(double[][] columns, double[] coefficients, double[] targets) {
        double[] residuals = Arrays.copyOf(targets, targets.length);
        for (int j = 0; j < columns.length; j++) {
            Vectors.addScaled(residuals, -coefficients[j], columns[j]);
        }
        return residuals;
    }

    static void divide(double[] vector, double divisor) {
        for (int i = 0; i < vector.length; i++) {
            vector[i] /= divisor;
        }
    }

    /** Returns the index of the entry of largest magnitude. */
    static int largest(double[] vector) {
        int index = 0;
        double largest = 0;
        for (int i = 0; i < vector.length; i++) {
            if (Math.abs(vector[i]) > largest) {
                largest = Math.abs(vector[i]);
                index = i;
            }
        }
        return index;
    }
}
