package org.supnet.internal.linalg;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.supnet.budget.Budget;
import org.supnet.internal.work.Meter;

class LinearAlgebraTest {
    private final Meter meter = Meter.start(Budget.standard().withThreads(1));
    private final Random random = new Random(1);

    private double[][] matrix(int rows, int columns) {
        double[][] a = new double[columns][];
        Arrays.setAll(a, j -> random.doubles(rows, -1, 1).toArray());
        return a;
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 5, 8, 11, 101})
    void choleskyAndRotationsBothSolveTheShiftedNormalEquations(int n) {
        double[][] a = matrix(2 * n + 3, n);
        double[] b = matrix(n, 1)[0];
        double[][] gram = new double[n][n];
        Gram.add(a, gram, meter);
        Triangular cholesky = Triangular.cholesky(gram, 0.5, meter).orElseThrow();
        Triangular rotated =
                Qr.triangle(a, meter).flatMap(r -> r.shifted(0.5, meter)).orElseThrow();
        for (Triangular factor : new Triangular[] {cholesky, rotated}) {
            double[] x = factor.solveNormal(b);
            for (int i = 0; i < n; i++) {
                double row = Vectors.dot(Vectors.transposeTimes(a, a[i]), x) + 0.5 * x[i];
                assertThat(row).isCloseTo(b[i], within(1e-12));
            }
        }
    }

    @Test
    void leastSquaresIsStableWhereTheNormalEquationsFail() {
        double[][] powers = new double[18][200];
        double[] b = new double[200];
        for (int i = 0; i < b.length; i++) {
            for (int j = 0; j < powers.length; j++) {
                powers[j][i] = Math.pow(i / 199.0, j);
            }
            b[i] = Math.exp(i / 199.0);
        }
        double[][] copies = {b.clone(), b.clone(), b.clone()};
        Qr qr = Qr.of(powers, meter);
        double[] x = qr.solve(b);
        qr.project(copies, meter);
        assertThat(Arrays.stream(x).sum()).isCloseTo(Math.E, within(1e-13));
        assertThat(Vectors.norm(b)).isLessThan(1e-13);
        assertThat(Arrays.stream(copies).mapToDouble(Vectors::norm)).allMatch(norm -> norm < 1e-13);
    }

    @Test
    void aZeroColumnGetsAZeroCoefficient() {
        double[] x = Qr.of(new double[][] {{0, 0}, {1, 1}}, meter).solve(new double[] {1, 3});
        assertThat(x).containsExactly(new double[] {0, 2}, within(1e-15));
    }

    @Test
    void threadsDoNotChangeTheBits() {
        double[][] a = matrix(4001, 130);
        Meter three = Meter.start(Budget.standard().withThreads(3));
        double[][] alone = new double[130][130];
        double[][] shared = new double[130][130];
        Gram.add(a, alone, meter);
        Gram.add(a, shared, three);
        assertThat(shared).isDeepEqualTo(alone);
        assertThat(Qr.triangle(a, three).orElseThrow().solve(a[0]))
                .isEqualTo(Qr.triangle(a, meter).orElseThrow().solve(a[0]));
    }
}
