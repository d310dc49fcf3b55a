package org.supnet.internal.taylor;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.apache.commons.math3.dfp.Dfp;
import org.junit.jupiter.api.Test;
import org.supnet.Oracle;
import org.supnet.internal.elementary.Elementary;
import org.supnet.interval.Interval;

class TaylorModelTest {
    private static final Oracle ORACLE = Oracle.quick();

    private static Cell line(double low, double high) {
        return Cell.of(new double[] {low}, new double[] {high}, 8);
    }

    @Test
    void productsOfMonomialsAddTheirExponents() {
        Monomials m = Monomials.of(4, 5);
        Set<List<Integer>> distinct = new HashSet<>();
        for (int i = 0; i < m.size(); i++) {
            int monomial = i;
            distinct.add(
                    IntStream.range(0, 4).mapToObj(v -> m.exponent(monomial, v)).toList());
            assertThat(m.product[i].length).isEqualTo(m.start(6 - m.degree(i)));
            for (int j = 0; j < m.product[i].length; j++) {
                for (int v = 0; v < 4; v++) {
                    assertThat(m.exponent(m.product[i][j], v)).isEqualTo(m.exponent(i, v) + m.exponent(j, v));
                }
            }
        }
        assertThat(distinct).hasSize(126);
    }

    @Test
    void sumsOfNeuronsAreWithinTheirRemainderAtEveryScale() {
        Random random = new Random(5);
        for (int trial = 0; trial < 200; trial++) {
            int d = 1 + trial % 3;
            double radius = Math.scalb(1.0, -random.nextInt(14));
            double[] lows = random.doubles(d, -3, 3).toArray();
            double[] highs = Arrays.stream(lows).map(low -> low + radius).toArray();
            double[] x = IntStream.range(0, d)
                    .mapToDouble(i -> (random.nextBoolean() ? lows : highs)[i])
                    .toArray();
            TaylorSum sum = new TaylorSum(Cell.of(lows, highs, 9 - 2 * d));
            Dfp exact = ORACLE.of(0);
            for (Elementary sigma : List.of(Elementary.TANH, Elementary.SIGMOID, Elementary.SIN)) {
                double[] w = random.doubles(d, -2, 2).toArray();
                double b = random.nextGaussian();
                double v = random.nextGaussian();
                sum = sum.addRidge(v, sigma, w, b);
                Dfp z = ORACLE.of(b);
                for (int i = 0; i < d; i++) {
                    z = z.add(ORACLE.of(w[i]).multiply(ORACLE.of(x[i])));
                }
                exact = exact.add(ORACLE.apply(sigma.label(), z).multiply(ORACLE.of(v)));
            }
            Dfp miss = exact.subtract(Polynomials.value(ORACLE, sum.model(), x)).abs();
            assertThat(ORACLE.atMost(miss, sum.model().remainder()))
                    .as("trial %s", trial)
                    .isTrue();
        }
    }

    @Test
    void atAPointEachNeuronCostsAFewUnitsOfRoundoffHoweverManyThereAre() {
        Random random = new Random(6);
        TaylorSum sum = new TaylorSum(line(1000.3, 1000.3));
        for (int j = 0; j < 5000; j++) {
            double w = 100 * random.nextGaussian();
            sum.addRidge(1, Elementary.TANH, new double[] {w}, random.nextDouble() - w * 1000.3);
        }
        assertThat(sum.model().remainder()).isLessThan(5000 * 4 * 0x1p-53);
    }

    @Test
    void aDifferenceOfEqualFunctionsCancels() {
        TaylorModel x = line(0.5, 0.5625).variable(0);
        TaylorModel product = x.compose(Elementary.SIN).multiply(x.compose(Elementary.COS));
        TaylorModel difference = product.scale(2).subtract(x.scale(2).compose(Elementary.SIN));
        assertThat(difference.range().magnitude()).isLessThan(3e-15);
    }

    @Test
    void anOpenCellDoesNotSeeAJumpOnItsBoundary() {
        Cell closed = line(1, 2);
        for (Cell cell : List.of(closed, closed.open())) {
            TaylorModel step = new TaylorSum(cell)
                    .addRidge(1, Elementary.STEP, new double[] {-1}, 1)
                    .model();
            assertThat(step.range()).isEqualTo(cell == closed ? Interval.of(0, 0.5) : Interval.ZERO);
        }
        TaylorModel x = line(0, 0).open().variable(0);
        assertThat(x.compose(Elementary.STEP).range()).isEqualTo(Interval.of(0.5));
    }

    @Test
    void overflowGivesAnInfiniteRemainderAndNoNaN() {
        TaylorModel huge = line(1, 1000).variable(0).compose(Elementary.EXP);
        for (TaylorModel f : List.of(huge, huge.multiply(huge), huge.subtract(huge), huge.scale(1e300))) {
            assertThat(f.remainder()).isInfinite();
            assertThat(f.coefficient(0)).isZero();
            assertThat(f.range().isDefined()).isTrue();
        }
        assertThat(huge.compose(Elementary.TANH).remainder()).isLessThan(0.01);
    }

    @Test
    void theInputAcrossAKinkIsBlamed() {
        Cell cell = Cell.of(new double[] {-1, -0.1}, new double[] {1, 0.1}, 8);
        TaylorModel f =
                cell.variable(0).compose(Elementary.SIN).add(cell.variable(1).compose(Elementary.ABS));
        assertThat(f.blame(1)).isGreaterThan(0.99);
    }
}
