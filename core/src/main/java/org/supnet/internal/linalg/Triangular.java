package org.supnet.internal.linalg;

import java.util.Arrays;
import java.util.Optional;
import org.supnet.internal.work.Meter;

/** An upper triangular matrix R that stands for the symmetric matrix RᵀR. */
public final class Triangular {
    private final double[][] rows;

    Triangular(double[][] rows) {
        this.rows = rows;
    }

    /**
     * Returns the Cholesky factor of G + shift·I, or nothing if rounding leaves a pivot that is not positive or the
     * meter is cancelled. Only the entries {@code gram[i][j]} with j ≤ i are read.
     */
    public static Optional<Triangular> cholesky(double[][] gram, double shift, Meter meter) {
        int n = gram.length;
        meter.spend(work(n));
        double[][] lower = new double[n][n];
        double[][] rows = new double[n][n];
        for (int i = 0; i < n; i++) {
            for (int j = 0; j < i; j++) {
                lower[i][j] = (gram[i][j] - Vectors.dot(lower[i], lower[j], 0, j)) / rows[j][j];
                rows[j][i] = lower[i][j];
            }
            double pivot = gram[i][i] + shift - Vectors.dot(lower[i], lower[i], 0, i);
            if (!(pivot > 0) || meter.cancelled()) {
                return Optional.empty();
            }
            rows[i][i] = Math.sqrt(pivot);
        }
        return Optional.of(new Triangular(rows));
    }

    /**
     * Returns the factor of RᵀR + shift·I, or nothing if the meter is cancelled. It rotates the rows of √shift·I into
     * R, so nothing is squared.
     */
    public Optional<Triangular> shifted(double shift, Meter meter) {
        int n = rows.length;
        meter.spend(work(n));
        double[][] result = Arrays.stream(rows).map(double[]::clone).toArray(double[][]::new);
        for (int k = n - 1; k >= 0 && !meter.cancelled(); k--) {
            double[] extra = new double[n];
            extra[k] = Math.sqrt(shift);
            for (int j = k; j < n; j++) {
                rotate(result[j], extra, j);
            }
        }
        return meter.cancelled() ? Optional.empty() : Optional.of(new Triangular(result));
    }

    private static long work(long n) {
        return n * n * (n + 100) / 14;
    }

    /** The Givens rotation that zeroes {@code extra[j]} against {@code row[j]}. */
    private static void rotate(double[] row, double[] extra, int j) {
        double length = Math.sqrt(row[j] * row[j] + extra[j] * extra[j]);
        if (length > 0) {
            double cos = row[j] / length;
            double sin = extra[j] / length;
            for (int i = j; i < row.length; i++) {
                double a = row[i];
                double b = extra[i];
                row[i] = cos * a + sin * b;
                extra[i] = cos * b - sin * a;
            }
        }
    }

    /** Returns x with Rx = b. An unknown whose pivot is zero is set to zero. */
    public double[] solve(double[] b) {
        double[] x = new double[rows.length];
        for (int i = x.length - 1; i >= 0; i--) {
            x[i] = divide(b[i] - Vectors.dot(rows[i], x, i + 1, x.length), i);
        }
        return x;
    }

    /** Returns x with Rᵀx = b. An unknown whose pivot is zero is set to zero. */
    public double[] solveTransposed(double[] b) {
        double[] x = b.clone();
        for (int i = 0; i < x.length; i++) {
            x[i] = divide(x[i], i);
            Vectors.addScaled(x, -x[i], rows[i], i + 1, x.length);
        }
        return x;
    }

    /** Returns x with RᵀRx = b. */
    public double[] solveNormal(double[] b) {
        return solve(solveTransposed(b));
    }

    /** Returns the j-th diagonal entry of (RᵀR)⁻¹. */
    public double inverseDiagonal(int j) {
        double[] unit = new double[rows.length];
        unit[j] = 1;
        double[] column = solveTransposed(unit);
        return Vectors.dot(column, column);
    }

    private double divide(double value, int i) {
        return rows[i][i] == 0 ? 0 : value / rows[i][i];
    }
}
