package org.supnet.internal.minimax;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.Random;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.supnet.budget.Budget;
import org.supnet.internal.minimax.LinearMinimax.Solution;
import org.supnet.internal.work.Meter;

class LinearMinimaxTest {
    private static double[] sample(DoubleUnaryOperator f) {
        return IntStream.rangeClosed(0, 1200)
                .mapToDouble(i -> f.applyAsDouble(Math.cos(Math.PI * i / 1200)))
                .toArray();
    }

    private static double[][] powers(int count) {
        return IntStream.range(0, count)
                .mapToObj(k -> sample(x -> Math.pow(x, k)))
                .toArray(double[][]::new);
    }

    private static Solution solve(double[][] columns, double[] targets) {
        return LinearMinimax.solve(columns, targets, Meter.start(Budget.standard()));
    }

    /** Weak duality makes a feasible dual with the primal's value a proof that both are optimal. */
    private static void assertOptimal(double[][] columns, double[] targets, double accuracy) {
        Solution solution = solve(columns, targets);
        for (double[] column : columns) {
            double size = Arrays.stream(column).map(Math::abs).max().orElseThrow();
            assertThat(integral(solution, column)).isCloseTo(0, within(1e-10 * size));
        }
        assertThat(integral(solution, targets)).isCloseTo(solution.error(), within(accuracy));
        assertThat(solution.level()).isCloseTo(solution.error(), within(accuracy));
        assertThat(Arrays.stream(solution.masses()).map(Math::abs).sum()).isLessThan(1 + 1e-12);
    }

    private static double integral(Solution solution, double[] values) {
        return IntStream.range(0, solution.support().length)
                .mapToDouble(k -> solution.masses()[k] * values[solution.support()[k]])
                .sum();
    }

    @Test
    void findsChebyshevsPolynomial() {
        Solution solution = solve(powers(20), sample(x -> Math.pow(x, 20)));
        assertThat(solution.error()).isCloseTo(0x1p-19, within(1e-13));
        assertThat(solution.support()).hasSize(21);
    }

    @Property(tries = 300, seed = "1")
    void closesTheGapOnDegenerateSystemsOfAnyScale(
            @ForAll long seed, @ForAll @IntRange(min = 1, max = 60) int rows, @ForAll @IntRange(max = 20) int count) {
        Random random = new Random(seed);
        double[][] columns = new double[count][];
        for (int j = 0; j < count; j++) {
            double scale = Math.pow(10, random.nextInt(-100, 100));
            columns[j] = j > 0 && random.nextInt(5) == 0
                    ? columns[j - 1]
                    : random.ints(rows, -1, 2)
                            .mapToDouble(entry -> entry * scale)
                            .toArray();
        }
        assertOptimal(columns, random.ints(rows, -2, 3).asDoubleStream().toArray(), 1e-8);
    }

    @Test
    void solvesSystemsWithoutTheHaarConditionOrGoodConditioning() {
        double[][] hinges = new double[100][];
        Arrays.setAll(hinges, k -> sample(x -> k == 0 ? 1 : Math.max(0, x + 1.02 - k / 50.0)));
        assertOptimal(hinges, sample(x -> Math.sin(9 * x)), 1e-9);
        double[][] sigmoids = new double[60][];
        Arrays.setAll(sigmoids, k -> sample(x -> Math.tanh(8 * (x + 1.2 - k / 25.0))));
        assertOptimal(sigmoids, sample(Math::abs), 1e-6);
    }

    @Test
    void returnsATrueErrorWhateverTheBudget() {
        double[][] columns = powers(12);
        double[] targets = sample(Math::abs);
        double least = solve(columns, targets).error();
        for (long work = 0; work < 300_000; work += 7_000) {
            Solution cut = LinearMinimax.solve(
                    columns, targets, Meter.start(Budget.standard().withWork(work)));
            assertThat(cut.error()).isBetween(least - 1e-12, 1.0);
            assertThat(cut.level()).isLessThan(least + 1e-12);
        }
    }
}
