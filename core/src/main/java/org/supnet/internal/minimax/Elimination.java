package org.supnet.internal.minimax;

import static org.supnet.internal.linalg.Vectors.addScaled;
import static org.supnet.internal.minimax.LinearMinimax.divide;
import static org.supnet.internal.minimax.LinearMinimax.largest;

import java.util.Arrays;
import org.supnet.internal.check.Require;
import org.supnet.internal.work.Meter;

/**
 * Gaussian elimination with complete pivoting, A = LU. However nearly dependent the columns of A are, those of L are a
 * good basis of their span, and the pivot rows are good points at which to interpolate.
 */
final class Elimination {
    /** A column is dependent once this fraction of it is left: any use of it would be lost to cancellation. */
    private static final double DEPENDENT = 1e-13;

    /** The columns, and last the targets. Each becomes a column of L or what interpolation leaves of it. */
    private final double[][] columns;

    private final double[] scales;
    private final double[][] upper;
    private final int[] pivotRows;
    private final int[] pivotColumns;
    private final boolean[] used;
    private int rank;

    Elimination(double[][] matrix, double[] targets, Meter meter) {
        int n = matrix.length;
        columns = new double[n + 1][];
        scales = new double[n + 1];
        upper = new double[n][];
        pivotRows = new int[n];
        pivotColumns = new int[n];
        used = new boolean[n + 1];
        for (int j = 0; j <= n && !meter.cancelled(); j++) {
            columns[j] = (j < n ? matrix[j] : targets).clone();
            Require.that(columns[j].length == targets.length, "every column must have one entry for each target");
            Arrays.stream(columns[j]).forEach(entry -> Require.finite("an entry of a minimax problem", entry));
            scales[j] = Math.scalb(1.0, Math.getExponent(columns[j][largest(columns[j])]));
            divide(columns[j], scales[j]);
        }
        while (!meter.exhausted() && eliminate()) {
            meter.spend((long) targets.length * (n - rank + 2));
        }
    }

    private boolean eliminate() {
        int row = -1;
        int column = -1;
        double size = DEPENDENT;
        for (int j = 0; j < upper.length; j++) {
            int i = used[j] ? -1 : largest(columns[j]);
            if (i >= 0 && Math.abs(columns[j][i]) > size) {
                size = Math.abs(columns[j][i]);
                row = i;
                column = j;
            }
        }
        if (row < 0) {
            return false;
        }
        double[] factors = new double[columns.length];
        factors[column] = columns[column][row];
        divide(columns[column], factors[column]);
        used[column] = true;
        for (int j = 0; j < columns.length; j++) {
            if (!used[j]) {
                factors[j] = columns[j][row];
                addScaled(columns[j], -factors[j], columns[column]);
            }
        }
        upper[rank] = factors;
        pivotRows[rank] = row;
        pivotColumns[rank++] = column;
        return true;
    }

    int rank() {
        return rank;
    }

    /** Returns L. Column k is 1 in pivot row k, 0 in the pivot rows before it, and at most 1 in magnitude. */
    double[][] lower() {
        return Arrays.stream(pivotColumns, 0, rank).mapToObj(j -> columns[j]).toArray(double[][]::new);
    }

    int[] pivotRows() {
        return Arrays.copyOf(pivotRows, rank);
    }

    /** Returns what interpolation at the pivot rows leaves of the targets, in units of {@link #targetScale}. */
    double[] remainder() {
        return columns[upper.length];
    }

    double targetScale() {
        return scales[upper.length];
    }

    /** Returns the coefficients in A of the interpolant plus L times the correction. */
    double[] coefficients(double[] correction) {
        double[] coefficients = new double[upper.length];
        for (int k = rank - 1; k >= 0; k--) {
            double sum = upper[k][upper.length] + correction[k];
            for (int later = k + 1; later < rank; later++) {
                sum -= upper[k][pivotColumns[later]] * coefficients[pivotColumns[later]];
            }
            coefficients[pivotColumns[k]] = sum / upper[k][pivotColumns[k]];
        }
        for (int k = 0; k < rank; k++) {
            coefficients[pivotColumns[k]] *= targetScale() / scales[pivotColumns[k]];
        }
        return coefficients;
    }
}
