package org.supnet.internal.elementary;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import org.apache.commons.math3.dfp.Dfp;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.supnet.Oracle;
import org.supnet.interval.Interval;

class ExpansionTest {
    private static final Oracle ORACLE = Oracle.quick();

    private static Expansion expand(Univariate f, double center, double radius, int order) {
        return f.expand(new Argument(center, radius, Interval.of(center - radius, center + radius), false), order);
    }

    /** The centre and radius must be short enough in binary for the ends to be exact. */
    private static Expansion checked(Elementary f, double center, double radius, int order) {
        Expansion q = expand(f, center, radius, order);
        for (double s : new double[] {-1, 0.25, 1}) {
            Dfp sum = ORACLE.of(0);
            for (int k = q.degree(); k >= 0; k--) {
                sum = sum.multiply(ORACLE.of(s)).add(ORACLE.of(q.coefficient(k)));
            }
            Dfp y = ORACLE.apply(f.label(), ORACLE.of(center + radius * s));
            Dfp error = ORACLE.of(q.error());
            assertThat(ORACLE.atMost(y, sum.add(error)) && ORACLE.atMost(sum, y.add(error)))
                    .as("%s at %s + %s * %s, order %s: within %s", f, center, radius, s, order, q.error())
                    .isTrue();
        }
        return q;
    }

    @ParameterizedTest
    @EnumSource(Elementary.class)
    void everyRuleIsRightAndConvergesToRoundingLevel(Elementary f) {
        assertThat(checked(f, 0.375, 0x1p-7, 12).error()).isLessThan(1e-15);
        assertThat(checked(f, 0.375, 0x1p-7, 3).error()).isLessThan(1e-7);
        checked(f, 0.375, 0.25, 6);
    }

    /** Small radii test the bound on rounding, and large ones that on truncation. */
    @ParameterizedTest
    @EnumSource(names = {"SIN", "COS", "EXP", "TANH", "SIGMOID", "SOFTPLUS", "ERFC", "NORMCDF", "RELU", "ABS"})
    void neuronsAreEnclosedAtEveryScale(Elementary f) {
        Random random = new Random(4);
        for (int i = 0; i < 200; i++) {
            double center = Math.rint(64 * random.nextGaussian() * (i % 4 == 0 ? 15 : 1)) / 64;
            checked(f, center, Math.scalb(1.0, 4 - random.nextInt(i % 2 == 0 ? 8 : 40)), 1 + random.nextInt(16));
        }
    }

    @ParameterizedTest
    @CsvSource({
        "TANH, 30, 8, 1e-15",
        "TANH, 6, 1, 1e-8",
        "TANH, 0, 0.5, 1e-3",
        "TANH, 0, 1000, 1",
        "SIGMOID, -100, 0.5, 1e-53",
        "SOFTPLUS, 50, 1, 1e-13",
        "NORMCDF, 12, 3, 1e-15",
        "NORMCDF, -20, 4, 1e-57"
    })
    void saturationAndWideRangesStayTight(Elementary f, double center, double radius, double error) {
        assertThat(checked(f, center, radius, 10).error()).isLessThanOrEqualTo(error);
    }

    @Test
    void aKinkCostsAQuarterOfTheRadiusAndNothingAtAnEnd() {
        assertThat(checked(Elementary.RELU, 0, 1, 4).error()).isEqualTo(0.25);
        assertThat(checked(Elementary.RELU, 1, 1, 4).error()).isZero();
        assertThat(checked(Elementary.ABS, -1, 1, 4).error()).isZero();
        assertThat(checked(Elementary.RELU, 1 - 0x1p-20, 1, 4).error()).isLessThan(0x1p-20);
    }

    @Test
    void coefficientsAreScaledSoThatTinyRangesDoNotOverflow() {
        assertThat(expand(Elementary.LOG, 0x1p-900, 0x1p-905, 12).error()).isLessThan(1e-12);
        assertThat(expand(Power.RECIPROCAL, 0x1p-900, 0x1p-905, 12).error()).isLessThan(1e-15 * 0x1p900);
    }

    @Test
    void aSeriesEndsWhereDerivativesDo() {
        Series x = Series.line(Interval.of(0, 1), 1, 5);
        assertThat(Elementary.SQRT.series(x).order()).isZero();
        assertThat(Elementary.ABS.series(x).multiply(x).order()).isZero();
        assertThat(Power.of(9).series(x).coefficient(2)).isEqualTo(Interval.of(0, 36));
        assertThat(Power.of(Long.MAX_VALUE).exponent()).isEqualTo(Interval.of(Math.nextDown(0x1p63), 0x1p63));
    }
}
