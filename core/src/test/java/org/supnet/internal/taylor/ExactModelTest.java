package org.supnet.internal.taylor;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.supnet.internal.elementary.Elementary;
import org.supnet.interval.Interval;

/** Polynomials within the order are not truncated, so their remainders hold nothing but the bounds on rounding. */
class ExactModelTest {
    private static final Cell CELL = Cell.of(new double[] {-1}, new double[] {1}, 4);

    private static BigDecimal exact(double x) {
        return new BigDecimal(x);
    }

    private static TaylorModel line(double constant, double slope) {
        Polynomial p = new Polynomial(CELL.monomials(), new double[] {constant, slope, 0, 0, 0}, 0);
        return TaylorModel.of(CELL, p, Interval.ENTIRE, false, Shares.NONE);
    }

    private static void assertEnclosesAtOne(TaylorModel model, BigDecimal value) {
        BigDecimal miss = value;
        for (int k = 0; k <= 4; k++) {
            miss = miss.subtract(exact(model.coefficient(k)));
        }
        assertThat(miss.abs()).isLessThanOrEqualTo(exact(model.remainder()));
        assertThat(value)
                .isBetween(exact(model.range().lower()), exact(model.range().upper()));
    }

    @Test
    void sumsProductsAndNeuronsCoverTheirRounding() {
        Random random = new Random(8);
        for (int trial = 0; trial < 500; trial++) {
            double a = Math.scalb(1 + random.nextDouble(), random.nextInt(-8, 9));
            double b = 1 + random.nextDouble();
            double w = 1 + random.nextDouble();
            BigDecimal value = exact(a).add(exact(b));
            assertEnclosesAtOne(line(a, b), value);
            assertEnclosesAtOne(line(a, b).multiply(line(w, a)), value.multiply(exact(w).add(exact(a))));
            assertEnclosesAtOne(
                    line(a, b).scale(w).add(line(b, 0)),
                    value.multiply(exact(w)).add(exact(b)));
            assertEnclosesAtOne(
                    new TaylorSum(CELL)
                            .addRidge(w, Elementary.RELU, new double[] {b}, 2)
                            .model(),
                    exact(b).add(exact(2)).multiply(exact(w)));
        }
    }
}
