package org.supnet.interval;

import static java.lang.Double.MAX_VALUE;
import static java.lang.Double.MIN_VALUE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.supnet.interval.Interval.EMPTY;
import static org.supnet.interval.Interval.ENTIRE;
import static org.supnet.interval.Interval.ONE;
import static org.supnet.interval.Interval.ZERO;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.Random;
import java.util.function.BinaryOperator;
import org.junit.jupiter.api.Test;
import org.supnet.Oracle;

class ArithmeticTest {
    private static final double INF = Double.POSITIVE_INFINITY;

    /** Enough digits that a quotient or root of doubles is rounded to a double only if it is one. */
    private static final MathContext WIDE = new MathContext(800);

    private final Random random = new Random(1);

    private double number() {
        double size = switch (random.nextInt(6)) {
            case 0 -> random.nextInt(5);
            case 1 -> MIN_VALUE * random.nextInt(100);
            case 2 -> MAX_VALUE / (1 + random.nextInt(3));
            case 3 -> Math.scalb(1 + random.nextDouble(), random.nextInt(2090) - 1070);
            default -> 4 * random.nextDouble();
        };
        return random.nextBoolean() ? size : -size;
    }

    private Interval interval() {
        double a = number();
        double b = random.nextInt(3) == 0 ? a : number();
        return Interval.of(Math.min(a, b), Math.max(a, b));
    }

    private static Interval corners(Interval x, Interval y, BinaryOperator<BigDecimal> exact) {
        return List.of(x.lower(), x.upper()).stream()
                .flatMap(a -> List.of(y.lower(), y.upper()).stream()
                        .map(b -> Interval.of(exact.apply(new BigDecimal(a), new BigDecimal(b)))))
                .reduce(Interval::hull)
                .orElseThrow();
    }

    @Test
    void theFourOperationsAreTheTightestPossibleAtEveryScale() {
        for (int i = 0; i < 600; i++) {
            Interval x = interval();
            Interval y = interval();
            assertThat(x.add(y)).as("%s + %s", x, y).isEqualTo(corners(x, y, BigDecimal::add));
            assertThat(x.subtract(y)).as("%s - %s", x, y).isEqualTo(corners(x, y, BigDecimal::subtract));
            assertThat(x.multiply(y)).as("%s * %s", x, y).isEqualTo(corners(x, y, BigDecimal::multiply));
            assertThat(x.square()).as("%s^2", x).isEqualTo(x.abs().multiply(x.abs()));
            if (!y.contains(0)) {
                assertThat(x.divide(y)).as("%s / %s", x, y).isEqualTo(corners(x, y, (a, b) -> a.divide(b, WIDE)));
            }
        }
    }

    @Test
    void squareRootsAreTheTightestPossible() {
        for (int i = 0; i < 300; i++) {
            double x = Math.abs(number());
            Interval root = Interval.of(x).sqrt();
            int below = new BigDecimal(root.lower()).pow(2).compareTo(new BigDecimal(x));
            int above = new BigDecimal(root.upper()).pow(2).compareTo(new BigDecimal(x));
            assertThat(List.of(below, above)).isEqualTo(root.isPoint() ? List.of(0, 0) : List.of(-1, 1));
            assertThat(root.upper()).isLessThanOrEqualTo(Math.nextUp(root.lower()));
        }
    }

    @Test
    void decimalsAndConstantsLieBetweenNeighbouringDoubles() {
        assertThat(Interval.of(new BigDecimal("0.1"))).isEqualTo(Interval.of(Math.nextDown(0.1), 0.1));
        assertThat(Interval.of(new BigDecimal("0.3"))).isEqualTo(Interval.of(0.3, Math.nextUp(0.3)));
        assertThat(Interval.of(new BigDecimal("0.5"))).isEqualTo(Interval.of(0.5));
        assertThat(Interval.of(new BigDecimal("1e400"))).isEqualTo(Interval.of(MAX_VALUE, INF));
        assertThat(Interval.of(new BigDecimal("-1e400"))).isEqualTo(Interval.of(-INF, -MAX_VALUE));
        assertThat(Interval.of(new BigDecimal("1e-400"))).isEqualTo(Interval.of(0, MIN_VALUE));
        Oracle oracle = Oracle.quick();
        assertThat(Interval.PI).isEqualTo(Interval.of(new BigDecimal(oracle.pi().toString())));
        assertThat(Interval.E)
                .isEqualTo(Interval.of(
                        new BigDecimal(oracle.apply("exp", oracle.of(1)).toString())));
    }

    @Test
    void aTenthSquaredHasWidth() {
        assertThat(Interval.of(0.1).multiply(0.1).width()).isPositive();
    }

    @Test
    void divisionBySetsWithZeroIsNotDefined() {
        assertThat(Interval.of(1, 2).divide(Interval.of(0, 4)))
                .isEqualTo(Interval.of(0.25, INF).undefined());
        assertThat(Interval.of(1, 2).divide(Interval.of(-4, 0)))
                .isEqualTo(Interval.of(-INF, -0.25).undefined());
        assertThat(Interval.of(0, 2).divide(Interval.of(0, 4)))
                .isEqualTo(Interval.of(0, INF).undefined());
        assertThat(Interval.of(-2, 0).divide(Interval.of(0, 4)))
                .isEqualTo(Interval.of(-INF, 0).undefined());
        assertThat(Interval.of(1, 2).divide(Interval.of(-1, 1))).isEqualTo(ENTIRE.undefined());
        assertThat(ZERO.divide(Interval.of(-1, 1))).isEqualTo(ZERO.undefined());
        assertThat(ONE.divide(0)).isEqualTo(EMPTY);
        assertThat(ONE.divide(4)).isEqualTo(Interval.of(0.25));
    }

    @Test
    void infinityIsAnEndAndNotAMember() {
        assertThat(ENTIRE.multiply(0)).isEqualTo(ZERO);
        assertThat(Interval.of(0, INF).multiply(Interval.of(-1, 0))).isEqualTo(Interval.of(-INF, 0));
        assertThat(Interval.of(1, INF).divide(Interval.of(1, INF))).isEqualTo(Interval.of(0, INF));
        assertThat(Interval.of(1, INF).add(1)).isEqualTo(Interval.of(2, INF));
        assertThat(Interval.of(4, INF).sqrt()).isEqualTo(Interval.of(2, INF));
    }

    @Test
    void beingUndefinedOrEmptyIsPassedOn() {
        List<BinaryOperator<Interval>> operations = List.of(
                Interval::add,
                Interval::subtract,
                Interval::multiply,
                Interval::divide,
                Interval::pow,
                Interval::min,
                Interval::max,
                Interval::intersect);
        for (BinaryOperator<Interval> operation : operations) {
            for (Interval x : List.of(Interval.of(1, 2), Interval.of(2))) {
                Interval expected = operation.apply(x, x).undefined();
                assertThat(operation.apply(x.undefined(), x)).isEqualTo(expected);
                assertThat(operation.apply(x, x.undefined())).isEqualTo(expected);
            }
            assertThat(operation.apply(EMPTY, ZERO)).isEqualTo(EMPTY);
            assertThat(operation.apply(ZERO, EMPTY)).isEqualTo(EMPTY);
        }
        assertThat(EMPTY.hull(ONE)).isEqualTo(ONE.hull(EMPTY)).isEqualTo(ONE.undefined());
    }

    @Test
    void setOperations() {
        assertThat(Interval.of(0, 2).hull(Interval.of(3, 4))).isEqualTo(Interval.of(0, 4));
        assertThat(Interval.of(0, 2).intersect(Interval.of(1, 4))).isEqualTo(Interval.of(1, 2));
        assertThat(Interval.of(0, 2).intersect(Interval.of(3, 4)).isEmpty()).isTrue();
        assertThat(Interval.of(0, 5).min(Interval.of(1, 4))).isEqualTo(Interval.of(0, 4));
        assertThat(Interval.of(0, 5).max(Interval.of(1, 4))).isEqualTo(Interval.of(1, 5));
        assertThat(Interval.of(-3, 2).abs()).isEqualTo(Interval.of(0, 3));
        assertThat(Interval.of(-3, -2).abs()).isEqualTo(Interval.of(2, 3));
        assertThat(Interval.of(-3, 0).sign()).isEqualTo(Interval.of(-1, 0));
        assertThat(List.of(0.5, 1.0, 2.0, 2.5, Double.NaN))
                .map(x -> Interval.of(1, 2).contains(x))
                .containsExactly(false, true, true, false, false);
        assertThat(List.of(Interval.of(1, 2), Interval.of(0, 2), Interval.of(1, 3), EMPTY))
                .map(x -> Interval.of(1, 2).contains(x))
                .containsExactly(true, false, false, true);
        assertThat(List.of(ONE, Interval.of(0, 1), Interval.of(0, INF), EMPTY))
                .map(x -> List.of(x.isPoint(), x.isBounded(), x.isEmpty(), x.isDefined()))
                .containsExactly(
                        List.of(true, true, false, true),
                        List.of(false, true, false, true),
                        List.of(false, false, false, true),
                        List.of(false, false, true, false));
    }

    @Test
    void measuresAreRoundedUpAndDoNotOverflow() {
        assertThat(Interval.of(-1e-30, 1).width()).isEqualTo(Math.nextUp(1.0));
        assertThat(Interval.of(-1e-30, 1).radius()).isEqualTo(Math.nextUp(0.5));
        assertThat(Interval.of(-1, 1e-30).radius()).isEqualTo(Math.nextUp(0.5));
        assertThat(Interval.of(1, 4).midpoint()).isEqualTo(2.5);
        assertThat(Interval.of(1, 4).radius()).isEqualTo(1.5);
        assertThat(Interval.of(MIN_VALUE).midpoint()).isEqualTo(MIN_VALUE);
        assertThat(Interval.of(MAX_VALUE).midpoint()).isEqualTo(MAX_VALUE);
        assertThat(ENTIRE.midpoint()).isZero();
        assertThat(Interval.of(-INF, 0).midpoint()).isEqualTo(-MAX_VALUE / 2);
    }

    @Test
    void valuesCompareAndPrint() {
        assertThat(Interval.of(-0.0, -0.0))
                .isEqualTo(ZERO)
                .hasSameHashCodeAs(ZERO)
                .hasToString("[0.0, 0.0]");
        assertThat(Interval.of(1, 2))
                .isNotIn(Interval.of(0, 2), Interval.of(1, 3), Interval.of(1, 2).undefined(), "[1.0, 2.0]");
        assertThat(Interval.of(1, 2)).doesNotHaveSameHashCodeAs(Interval.of(1, 3));
        assertThat(Interval.of(1, 2).undefined()).hasToString("[1.0, 2.0] where defined");
        assertThat(EMPTY).hasToString("[empty]");
    }

    @Test
    void endsMustHoldARealNumber() {
        for (double[] ends : new double[][] {{2, 1}, {Double.NaN, 1}, {0, Double.NaN}, {INF, INF}, {-INF, -INF}}) {
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> Interval.of(ends[0], ends[1]))
                    .withMessageContaining(ends[0] + " and " + ends[1]);
        }
        assertThatIllegalArgumentException().isThrownBy(() -> Interval.of(INF)).withMessageContaining("finite");
    }
}
