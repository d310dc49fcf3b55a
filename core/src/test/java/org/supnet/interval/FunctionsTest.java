package org.supnet.interval;

import static java.lang.Double.MAX_VALUE;
import static java.lang.Double.MIN_VALUE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.supnet.interval.Interval.EMPTY;
import static org.supnet.interval.Interval.ENTIRE;
import static org.supnet.interval.Interval.ONE;
import static org.supnet.interval.Interval.ZERO;

import java.util.List;
import java.util.Random;
import org.apache.commons.math3.dfp.Dfp;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.supnet.Oracle;
import org.supnet.internal.elementary.Elementary;

class FunctionsTest {
    private static final double INF = Double.POSITIVE_INFINITY;
    private static final Oracle ORACLE = Oracle.quick();

    /** Each function on a stretch where it is monotonic, with the accuracy that its Javadoc states. */
    @ParameterizedTest
    @CsvSource({
        "sin, -1.5, 1.5, 1", "cos, 0, 3.1, 1", "tan, 1.6, 4.7, 4", "asin, -1, 1, 1", "acos, -1, 1, 1",
        "atan, -50, 50, 1", "sinh, -700, 700, 6", "cosh, -700, 0, 6", "tanh, -20, 20, 6", "sech, 0, 740, 10",
        "exp, -745, 709, 1", "expm1, -40, 40, 1", "ln, 0, 9, 1", "log1p, -1, 9, 1", "log2, 0, 9, 8",
        "log10, 0, 9, 1", "cbrt, -9, 9, 1", "erf, -6, 6, 6", "erfc, -6, 27, 12", "normcdf, -38, 9, 16",
        "sigmoid, -740, 40, 8", "softplus, -740, 800, 10"
    })
    void endsAreOutsideTheTrueValuesAndWithinTheStatedUlps(String name, double from, double to, int ulps) {
        Elementary f = Elementary.byName(name).orElseThrow();
        Random random = new Random(name.hashCode());
        double middle = from <= 0 && 0 <= to ? 0 : (from + to) / 2;
        for (int i = 0; i < 40; i++) {
            double scale = i < 20 ? 1 : Math.scalb(1.0, 19 - i);
            double a = middle + scale * (from - middle + (to - from) * random.nextDouble());
            double b = i % 2 == 0 ? a : middle + scale * (from - middle + (to - from) * random.nextDouble());
            Interval range = f.enclose(Interval.of(Math.min(a, b), Math.max(a, b)));
            Dfp first = ORACLE.apply(name, ORACLE.of(a));
            Dfp second = ORACLE.apply(name, ORACLE.of(b));
            assertThat(range.isDefined() && ORACLE.isIn(first, range) && ORACLE.isIn(second, range))
                    .as("%s at %s and %s is in %s", name, a, b, range)
                    .isTrue();
            // The nearest double is at most one step from the tightest end.
            double low = Math.min(Oracle.toDouble(first), Oracle.toDouble(second));
            double high = Math.max(Oracle.toDouble(first), Oracle.toDouble(second));
            assertThat(low - range.lower()).isLessThanOrEqualTo((ulps + 1) * Math.ulp(range.lower()) + Math.ulp(low));
            assertThat(range.upper() - high).isLessThanOrEqualTo((ulps + 1) * Math.ulp(range.upper()) + Math.ulp(high));
            assertThat(Math.abs(f.value(a) - Oracle.toDouble(first)))
                    .isLessThanOrEqualTo((f.ulps() + 0.5) * Math.ulp(Oracle.toDouble(first)));
        }
        assertThat(f.enclose(EMPTY)).isEqualTo(EMPTY);
        assertThat(f.enclose(Interval.of(0.25, 0.5).undefined()))
                .isEqualTo(f.enclose(Interval.of(0.25, 0.5)).undefined());
    }

    @ParameterizedTest
    @CsvSource({
        "sin, 0, 0",
        "cos, 0, 1",
        "tan, 0, 0",
        "asin, 0, 0",
        "acos, 1, 0",
        "atan, 0, 0",
        "sinh, 0, 0",
        "cosh, 0, 1",
        "tanh, 0, 0",
        "sech, 0, 1",
        "exp, 0, 1",
        "expm1, 0, 0",
        "ln, 1, 0",
        "log1p, 0, 0",
        "log2, 0.125, -3",
        "log2, 536870912, 29",
        "log10, 1000, 3",
        "log10, 1e22, 22",
        "sqrt, 6.25, 2.5",
        "cbrt, -27, -3",
        "erf, 0, 0",
        "erfc, 0, 1",
        "normcdf, 0, 0.5",
        "sigmoid, 0, 0.5",
        "step, 0, 0.5",
        "step, -1, 0",
        "sign, 0, 0",
        "relu, -1, 0"
    })
    void exactResultsAreNotWidened(String name, double x, double y) {
        Elementary f = Elementary.byName(name).orElseThrow();
        assertThat(f.enclose(Interval.of(x))).isEqualTo(Interval.of(y));
        assertThat(f.value(x)).isEqualTo(y);
    }

    @Test
    void resultsThatOnlyRoundToAnExactValueKeepTheirSide() {
        assertThat(Interval.of(1e-30).exp()).isEqualTo(Interval.of(1, Math.nextUp(1.0)));
        assertThat(Interval.of(-1e-30).exp()).isEqualTo(Interval.of(Math.nextDown(1.0), 1));
        assertThat(Interval.of(1e-30).cos()).isEqualTo(Interval.of(Math.nextDown(1.0), 1));
        assertThat(Interval.of(MIN_VALUE).tanh().lower()).isZero();
        assertThat(Interval.of(50).tanh()).matches(y -> y.lower() < 1 && y.upper() == 1);
        assertThat(Interval.of(1e22 * 10).log10().isPoint()).isFalse();
        assertThat(Interval.of(Math.nextUp(27.0)).cbrt().isPoint()).isFalse();
    }

    @Test
    void overflowAndUnderflowStayEnclosed() {
        assertThat(Interval.of(1000).exp()).isEqualTo(Interval.of(MAX_VALUE, INF));
        assertThat(Interval.of(-1000).exp()).isEqualTo(Interval.of(0, MIN_VALUE));
        assertThat(Interval.of(-1000).sinh())
                .matches(y -> y.lower() == -INF && y.upper() < -1e308 && y.upper() > -MAX_VALUE);
        assertThat(Interval.of(30).erfc()).matches(y -> y.lower() == 0 && y.upper() > 0 && y.upper() < 1e-320);
        assertThat(List.of(ENTIRE.tanh(), ENTIRE.erf(), ENTIRE.sin(), ENTIRE.cos()))
                .containsOnly(Interval.of(-1, 1));
        assertThat(List.of(ENTIRE.sigmoid(), ENTIRE.normcdf(), ENTIRE.sech())).containsOnly(Interval.of(0, 1));
        assertThat(Interval.of(-1, 2).cosh()).isEqualTo(Interval.of(0, 2).cosh());
    }

    @Test
    void leavingADomainIsRecorded() {
        assertThat(Interval.of(-1, 4).sqrt()).isEqualTo(Interval.of(0, 2).undefined());
        assertThat(Interval.of(0, 4).sqrt()).isEqualTo(Interval.of(0, 2));
        assertThat(Interval.of(0, 1).log()).isEqualTo(Interval.of(-INF, 0).undefined());
        assertThat(Interval.of(-2, 0).log1p()).isEqualTo(Interval.of(-INF, 0).undefined());
        assertThat(Interval.of(0, 2).asin()).isEqualTo(Interval.of(0, 1).asin().undefined());
        assertThat(Interval.of(-1, 1).acos().isDefined()).isTrue();
        assertThat(List.of(
                        Interval.of(-2, -1).sqrt(),
                        Interval.of(-1, 0).log(),
                        ZERO.log2(),
                        Interval.of(2, 3).acos()))
                .containsOnly(EMPTY);
        assertThat(ONE.subtract(Interval.of(-1, 1).square()).sqrt()).isEqualTo(Interval.of(0, 1));
    }

    @Test
    void wavesReachAnExtremeExactlyWhenItIsInside() {
        assertThat(Interval.of(-0.2, 0.2).cos().upper()).isEqualTo(1);
        Random random = new Random(2);
        for (int i = 0; i < 2000; i++) {
            double low = 40 * random.nextDouble() - 20;
            Interval x = Interval.of(low, low + 7 * random.nextDouble());
            assertWave(
                    x,
                    x.sin(),
                    Interval.of(x.lower()).sin().hull(Interval.of(x.upper()).sin()),
                    Math.PI / 2);
            assertWave(
                    x,
                    x.cos(),
                    Interval.of(x.lower()).cos().hull(Interval.of(x.upper()).cos()),
                    0);
            assertThat(x.tan().isDefined()).isEqualTo(!holds(x, Math.PI / 2) && !holds(x, -Math.PI / 2));
        }
    }

    private static void assertWave(Interval x, Interval range, Interval atEnds, double crest) {
        assertThat(range.upper()).isEqualTo(holds(x, crest) ? 1 : atEnds.upper());
        assertThat(range.lower()).isEqualTo(holds(x, crest + Math.PI) ? -1 : atEnds.lower());
    }

    private static boolean holds(Interval x, double phase) {
        return Math.ceil((x.lower() - phase) / (2 * Math.PI)) <= (x.upper() - phase) / (2 * Math.PI);
    }

    @Test
    void wavesAtTheLimitsOfDoubles() {
        assertThat(Interval.of(0, Math.PI).sin()).isEqualTo(Interval.of(0, 1));
        assertThat(Interval.of(-Math.PI / 2, Math.PI / 2).tan().isDefined()).isTrue();
        assertThat(Interval.of(Math.PI / 2, Math.nextUp(Math.PI / 2)).tan()).isEqualTo(ENTIRE.undefined());
        assertThat(Interval.of(1e22).sin().contains(-0.8522008497671888)).isTrue();
        assertThat(Interval.of(1e22).sin().width()).isLessThan(1e-15);
        for (double x = 0x1p54; x < 0x1p54 + 16; x += 4) { // neighbours 4 apart have no double between them
            assertThat(Interval.of(x, x + 4).sin()).isEqualTo(Interval.of(-1, 1));
        }
    }
}
