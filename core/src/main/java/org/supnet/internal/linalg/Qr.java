package org.supnet.internal.linalg;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import org.supnet.internal.work.Meter;

/**
 * A = QR by modified Gram-Schmidt, four columns of Q at a time.
 *
 * <p>Q may lose orthogonality, but R, least-squares solutions and residuals are as accurate as Householder's, provided
 * that a right-hand side is swept like one more column (Björck and Paige, 1992), as it is here.
 */
public final class Qr {
    private static final int PANEL = 4;
    private static final long PROMPT_WORK = 30_000_000;

    private final double[][] r;
    private final List<Panel> panels = new ArrayList<>();
    private final int rows;

    private Qr(double[][] columns, Meter meter, BooleanSupplier abandoned) {
        int n = columns.length;
        this.rows = n == 0 ? 0 : columns[0].length;
        this.r = new double[n][n];
        for (int first = 0; first < n && !abandoned.getAsBoolean(); first += PANEL) {
            int next = Math.min(n, first + PANEL);
            Panel panel = orthonormalise(columns, first, next);
            panels.add(panel);
            Pairs.forEach(next, n, (long) PANEL * rows, meter, (j, k) -> {
                double[] taken = panel.remove(columns[j], columns[k]);
                for (int i = 0; i < PANEL; i++) {
                    r[panel.first + i][j] = taken[i];
                    r[panel.first + i][k] = taken[PANEL + i];
                }
            });
        }
        meter.spend(work(rows, n));
    }

    private static long work(long rows, long columns) {
        return rows * columns * (columns + 10) / 6;
    }

    /**
     * Factors a matrix, and overwrites it with Q. If the matrix is large and the meter is cancelled, the columns not yet
     * reached get zero pivots, and so no part in a solution.
     */
    public static Qr of(double[][] columns, Meter meter) {
        boolean slow = columns.length > 0 && work(columns[0].length, columns.length) > PROMPT_WORK;
        return new Qr(columns, meter, () -> slow && meter.cancelled());
    }

    /** Returns R alone and leaves the matrix as it is; or nothing, as soon as the meter is cancelled. */
    public static Optional<Triangular> triangle(double[][] columns, Meter meter) {
        double[][] copy = Arrays.stream(columns).map(double[]::clone).toArray(double[][]::new);
        Qr qr = new Qr(copy, meter, meter::cancelled);
        return meter.cancelled() ? Optional.empty() : Optional.of(qr.r());
    }

    public Triangular r() {
        return new Triangular(r);
    }

    /** Returns the x that minimises ‖Ax − b‖, and overwrites b with the residual b − Ax. */
    public double[] solve(double[] b) {
        double[] coordinates = new double[r.length];
        for (Panel panel : panels) {
            for (int i = panel.first; i < Math.min(r.length, panel.first + PANEL); i++) {
                coordinates[i] = remove(panel.q[i - panel.first], b);
            }
        }
        return r().solve(coordinates);
    }

    /** Overwrites each vector with its part orthogonal to A's columns. Stops half done if the meter is cancelled. */
    public void project(double[][] vectors, Meter meter) {
        Pairs.forEach(0, vectors.length, (long) rows * r.length, meter, (j, k) -> {
            if (!meter.cancelled()) {
                for (Panel panel : panels) {
                    panel.remove(vectors[j], vectors[k]);
                }
            }
        });
        meter.spend((long) rows * r.length * vectors.length / 3);
    }

    private Panel orthonormalise(double[][] columns, int first, int next) {
        double[][] q = new double[PANEL][];
        for (int j = first; j < next; j++) {
            for (int i = first; i < j; i++) {
                r[i][j] = remove(columns[i], columns[j]);
            }
            r[j][j] = Vectors.norm(columns[j]);
            Vectors.scale(columns[j], r[j][j] > 0 ? 1 / r[j][j] : 0);
            q[j - first] = columns[j];
        }
        if (next - first < PANEL) {
            Arrays.fill(q, next - first, PANEL, new double[rows]);
        }
        return new Panel(first, q);
    }

    private static double remove(double[] unit, double[] vector) {
        double coordinate = Vectors.dot(unit, vector);
        Vectors.addScaled(vector, -coordinate, unit);
        return coordinate;
    }

    /** Four columns of Q, padded with zeros at the end of the matrix. */
    private static final class Panel {
        final int first;
        final double[][] q;
        private final double[][] overlaps = new double[PANEL][];

        Panel(int first, double[][] q) {
            this.first = first;
            this.q = q;
            Arrays.setAll(overlaps, i -> Vectors.transposeTimes(Arrays.copyOf(q, i), q[i]));
        }

        /**
         * Removes the four directions from y and z, which may be the same array, and returns the amounts. Correcting
         * the inner products by the overlaps gives what removing the directions one after another would.
         */
        double[] remove(double[] y, double[] z) {
            double[] c = new double[2 * PANEL];
            Vectors.dots(q, y, z, c);
            for (int i = 1; i < PANEL; i++) {
                for (int j = 0; j < i; j++) {
                    c[i] -= overlaps[i][j] * c[j];
                    c[PANEL + i] -= overlaps[i][j] * c[PANEL + j];
                }
            }
            Vectors.combine(y, q, -c[0], -c[1], -c[2], -c[3], y.length);
            if (y != z) {
                Vectors.combine(z, q, -c[4], -c[5], -c[6], -c[7], z.length);
            }
            return c;
        }
    }
}
