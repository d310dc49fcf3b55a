package org.supnet.norm;

import java.util.Arrays;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.math3.linear.Array2DRowRealMatrix;
import org.apache.commons.math3.linear.DecompositionSolver;
import org.apache.commons.math3.linear.LUDecomposition;
import org.supnet.internal.work.Meter;
import org.supnet.interval.Interval;

/**
 * Encloses exact masses, near given ones, under which every function of a span integrates to exactly zero.
 *
 * <p>With one point more than there are functions, the masses solve a square system Mμ = e: a row for each function,
 * and a last row of signs that fixes their scale. Take any matrix R. If ‖I - RM‖ ≤ α &lt; 1 for every M within the
 * enclosures, then the exact M is invertible, and its solution is within ‖R(e - Mμ̃)‖ / (1 - α) of the rounded μ̃.
 */
final class Annihilator {
    /** The inverse is found in one step that cannot be interrupted, which limits its size. */
    private static final int MAX_POINTS = 302;

    private Annihilator() {}

    /** Returns the enclosures, or nothing if they cannot be verified. */
    static Optional<Interval[]> near(double[] masses, double[][] points, Span<?> span, Meter meter) {
        int n = masses.length;
        if (n == 0 || n > MAX_POINTS || meter.exhausted()) {
            return Optional.empty();
        }
        Interval[][] matrix = system(masses, points, span);
        if (matrix.length != n || !isBounded(matrix)) {
            return Optional.empty();
        }
        double[][] midpoints = Arrays.stream(matrix)
                .map(row -> Arrays.stream(row).mapToDouble(Interval::midpoint).toArray())
                .toArray(double[][]::new);
        DecompositionSolver solver =
                new LUDecomposition(new Array2DRowRealMatrix(midpoints, false), Double.MIN_NORMAL).getSolver();
        return solver.isNonSingular() ? verify(matrix, solver.getInverse().getData(), masses, meter) : Optional.empty();
    }

    /** A function that is exactly zero at all the points is annihilated by any masses, and needs no row. */
    private static Interval[][] system(double[] masses, double[][] points, Span<?> span) {
        Interval[][] values = Arrays.stream(points).map(span::enclose).toArray(Interval[][]::new);
        Interval[] signs = Arrays.stream(masses)
                .mapToObj(mass -> Interval.of(mass < 0 ? -1 : 1))
                .toArray(Interval[]::new);
        return Stream.concat(
                        Arrays.stream(transpose(values))
                                .filter(row -> !Arrays.stream(row).allMatch(Annihilator::isZero)),
                        Stream.<Interval[]>of(signs))
                .toArray(Interval[][]::new);
    }

    private static boolean isZero(Interval value) {
        return value.isDefined() && value.magnitude() == 0;
    }

    private static Interval[][] transpose(Interval[][] matrix) {
        Interval[][] columns = new Interval[matrix[0].length][];
        Arrays.setAll(columns, k -> Arrays.stream(matrix).map(row -> row[k]).toArray(Interval[]::new));
        return columns;
    }

    private static boolean isBounded(Interval[][] matrix) {
        return Arrays.stream(matrix).flatMap(Arrays::stream).allMatch(entry -> entry.isDefined() && entry.isBounded());
    }

    private static Optional<Interval[]> verify(Interval[][] matrix, double[][] inverse, double[] masses, Meter meter) {
        int n = masses.length;
        Interval[] defect = new Interval[n];
        Arrays.setAll(defect, j -> dot(masses, matrix[j]).add(j == n - 1 ? -1 : 0));
        Interval[][] columns = transpose(matrix);
        double alpha = 0;
        double correction = 0;
        for (int i = 0; i < n; i++) {
            meter.spend(30L * n * n);
            if (meter.exhausted() || !Arrays.stream(inverse[i]).allMatch(Double::isFinite)) {
                return Optional.empty();
            }
            Interval rowSum = Interval.ZERO;
            for (int k = 0; k < n; k++) {
                rowSum = rowSum.add(
                        dot(inverse[i], columns[k]).add(i == k ? -1 : 0).abs());
            }
            alpha = Math.max(alpha, rowSum.upper());
            correction = Math.max(correction, dot(inverse[i], defect).magnitude());
        }
        if (!(alpha < 1 && Double.isFinite(correction))) {
            return Optional.empty();
        }
        double radius = Interval.of(correction).divide(Interval.ONE.add(-alpha)).upper();
        return Optional.of(Arrays.stream(masses)
                .mapToObj(Interval.of(-radius, radius)::add)
                .toArray(Interval[]::new));
    }

    static Interval dot(double[] factors, Interval[] terms) {
        Interval sum = Interval.ZERO;
        for (int j = 0; j < factors.length; j++) {
            sum = sum.add(terms[j].multiply(factors[j]));
        }
        return sum;
    }
}
