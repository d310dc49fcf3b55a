package org.supnet.internal.elementary;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.util.Random;
import org.apache.commons.math3.dfp.Dfp;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.supnet.Oracle;
import org.supnet.interval.Interval;

class ExpansionTest {

    private static Expansion expand(Univariate f, double center, double radius, int order) {
        return f.expand(new Argument(center, radius, Interval.of(center - radius, center + radius), false), order);
    }

    /** The centre and radius must be short enough in binary for the ends to be exact. */
    private static Expansion checked(Elementary f, double center, double radius, int order) {
        Expansion q = expand(f, center, radius, order);
        for (double s : new double[] {-1, 0.25, 1}) {
            assertThat(Oracle.confirms(o -> holds(o, q, s, o.apply(f.label(), o.of(center + radius * s)))))
                    .as("%s at %s + %s * %s, order %s: within %s", f, center, radius, s, order, q.error())
                    .isTrue();
        }
        return q;
    }

    private static boolean holds(Oracle oracle, Expansion q, double s, Dfp y) {
        Dfp sum = oracle.of(0);
        for (int k = q.degree(); k >= 0; k--) {
            sum = sum.multiply(oracle.of(s)).add(oracle.of(q.coefficient(k)));
        }
        Dfp error = oracle.of(q.error());
        return oracle.atMost(y, sum.add(error)) && oracle.atMost(sum, y.add(error));
    }

    @ParameterizedTest
    @CsvSource({"1, true", "1.7, true", "-0.3, true", "0.01, false", "-3, false", "2.5, false"})
    void rectifiersAreEnclosedOnBothSidesAndAcrossZero(String alpha, boolean exponential) {
        Rectifier f = new Rectifier(Interval.of(new BigDecimal(alpha)), exponential);
        Random random = new Random(5);
        for (int i = 0; i < 100; i++) {
            double radius = Math.scalb(1.0, 4 - random.nextInt(16));
            double center = radius * random.nextInt(-12, 13) / 8;
            Expansion q = expand(f, center, radius, 1 + random.nextInt(8));
            for (double s : new double[] {-1, -0.5, 0.25, 1, Math.max(-1, Math.min(1, -center / radius))}) {
                double x = center + radius * s;
                assertThat(Oracle.confirms(o -> {
                            Dfp left = o.of(alpha).multiply(exponential ? o.apply("expm1", o.of(x)) : o.of(x));
                            return holds(o, q, s, x < 0 ? left : o.of(x));
                        }))
                        .as("%s at %s + %s * %s", f, center, radius, s)
                        .isTrue();
            }
        }
    }

    @Test
    void aSmoothEluCostsTheSquareOfTheRadius() {
        assertThat(expand(new Rectifier(Interval.ONE, true), 0, 0x1p-10, 4).error())
                .isLessThan(0x1p-21);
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

        // The bound is attained at the left end, to more digits than the quick oracle has.
        Expansion q = checked(Elementary.RELU, 1 - 0x1p-20, 1, 4);
        assertThat(q.error()).isLessThan(0x1p-20);
        assertThat(new BigDecimal(q.coefficient(0))
                        .subtract(new BigDecimal(q.coefficient(1)))
                        .abs())
                .isLessThanOrEqualTo(new BigDecimal(q.error()));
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
