package org.supnet.network;

import static java.lang.Double.MAX_VALUE;
import static java.lang.Double.MIN_VALUE;
import static java.lang.Double.NEGATIVE_INFINITY;
import static java.lang.Double.NaN;
import static java.lang.Double.POSITIVE_INFINITY;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;
import static org.supnet.network.Theorem.CYBENKO;
import static org.supnet.network.Theorem.HORNIK;
import static org.supnet.network.Theorem.LESHNO;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.DoubleStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;
import org.supnet.function.Formula;
import org.supnet.internal.rounding.Rounded;
import org.supnet.interval.Interval;

class ActivationTest {
    static final List<Activation> BUILT_IN = RandomNetworks.BUILT_IN;
    static final List<Activation> ALL = RandomNetworks.ALL;

    /** The relative errors that the Javadoc promises. */
    private static final Map<String, Double> RELATIVE = Map.of(
            "sigmoid", 1.1e-15,
            "tanh", 2.1e-15,
            "gelu", 2.5e-15,
            "softplus", 1.4e-15,
            "silu", 1.2e-15,
            "gaussian", 5e-16,
            "leaky_relu", 2.3e-16,
            "elu", 1.2e-15);

    /** Ordinary arguments, tails, tiny ones, and those half way between a table's nodes or at its ends. */
    private static double[] arguments(int count) {
        SplittableRandom random = new SplittableRandom(count);
        return DoubleStream.generate(() -> {
                    double x = random.nextDouble(-1, 1);
                    double spacing = Math.scalb(1.0, -random.nextInt(4, 9));
                    return switch (random.nextInt(8)) {
                        case 0 -> x;
                        case 1 -> 9 * x;
                        case 2 -> 70 * x;
                        case 3 -> 800 * x;
                        case 4 -> Math.scalb(x, -random.nextInt(random.nextBoolean() ? 20 : 1074));
                        case 5 -> (Math.rint(4 * x) + 0.5 + 1e-9 * random.nextDouble(-1, 1)) * spacing;
                        case 6 -> (Math.rint(2048 * x) + 0.5 + 1e-9 * random.nextDouble(-1, 1)) * spacing;
                        default -> Math.copySign(2047 + random.nextInt(-2, 4) * 0.5, x) * spacing;
                    };
                })
                .limit(count)
                .toArray();
    }

    /** Checks each value against its bound and its promise, and returns the largest error in ulps. */
    private static double checkAccuracy(Activation activation, int count) {
        double worst = 0;
        for (double z : arguments(count)) {
            BigDecimal exact = Exact.value(activation, new BigDecimal(z));
            double error = Exact.distance(activation.value(z), exact);
            double size = Math.abs(exact.doubleValue());
            assertThat(error)
                    .as("%s at %s", activation, z)
                    .isLessThanOrEqualTo(
                            activation.kernel().round(Rounded.exactly(z)).error());
            if (size > 1e-300 && RELATIVE.containsKey(activation.name())) {
                assertThat(error / size).as("%s at %s", activation, z).isLessThan(RELATIVE.get(activation.name()));
            }
            worst = Math.max(
                    worst, size > 1e-300 ? error / Math.ulp(activation.equals(Activation.SINE) ? 0.5 : size) : 0);
        }
        return worst;
    }

    @ParameterizedTest
    @FieldSource("ALL")
    void valuesAreWithinTheirBounds(Activation activation) {
        checkAccuracy(activation, 150);
    }

    @Test
    @Tag("slow")
    void valuesAreWithinAFewUlpsAtManyArguments() {
        StringBuilder line = new StringBuilder("largest errors in ulps:");
        for (Activation activation : BUILT_IN) {
            double ulps = checkAccuracy(activation, activation.isPolynomial() ? 1_000 : 10_000);
            assertThat(activation.isPolynomial() || ulps < 8)
                    .as("%s: %s", activation, ulps)
                    .isTrue();
            line.append(activation.isPolynomial() ? "" : String.format(Locale.ROOT, " %s %.2f", activation, ulps));
        }
        System.out.println(line);
    }

    @Test
    void knownValues() {
        assertThat(Activation.SOFTPLUS.value(1e10)).isEqualTo(1e10);
        assertThat(Activation.SOFTPLUS.value(-40)).isEqualTo(4.248354255291589e-18);
        assertThat(Activation.GELU.value(1)).isEqualTo(Double.parseDouble("0.84134474606854295"));
        assertThat(Activation.SIGMOID.value(0)).isEqualTo(0.5);
        assertThat(Activation.TANH.value(1e-300)).isEqualTo(1e-300);
        assertThat(Activation.STEP.value(0)).isEqualTo(0.5);
        assertThat(Activation.STEP.value(MIN_VALUE)).isEqualTo(1);
        assertThat(Activation.STEP.value(-MIN_VALUE)).isEqualTo(0);
        assertThat(Activation.RELU.value(MIN_VALUE)).isEqualTo(MIN_VALUE);
        assertThat(Activation.TANH.derivative(30)).isCloseTo(4 * Math.exp(-60), withinPercentage(1e-12));
        assertThat(Activation.SIGMOID.derivative(50)).isCloseTo(Math.exp(-50), withinPercentage(1e-12));
    }

    @Test
    void nothingOverflowsUnlessItsTrueValueDoes() {
        for (double huge : new double[] {1e10, 1e300, MAX_VALUE, POSITIVE_INFINITY}) {
            for (Activation ramp : List.of(Activation.RELU, Activation.GELU, Activation.SOFTPLUS, Activation.SILU)) {
                assertThat(new double[] {
                            ramp.value(huge), ramp.value(-huge), ramp.derivative(huge), ramp.derivative(-huge)
                        })
                        .as("%s at %s", ramp, huge)
                        .containsExactly(new double[] {huge, 0, 1, 0}, within(0.0));
            }
            assertThat(Activation.TANH.value(-huge)).isEqualTo(-1);
            assertThat(Activation.SIGMOID.value(huge)).isEqualTo(1);
            assertThat(Activation.SIGMOID.value(-huge)).isZero();
            assertThat(Activation.GAUSSIAN.value(huge)).isZero();
            assertThat(Activation.GAUSSIAN.derivative(huge)).isZero();
            assertThat(Activation.elu(2).value(-huge)).isEqualTo(-2);
            assertThat(Activation.elu(2).value(huge)).isEqualTo(huge);
            assertThat(Activation.leakyRelu(0.5).value(-huge)).isEqualTo(-huge / 2);
        }
    }

    @ParameterizedTest
    @FieldSource("ALL")
    void blocksAgreeWithSingleArguments(Activation activation) {
        double[] odd = {0, -0.0, NaN, MAX_VALUE, -MAX_VALUE, POSITIVE_INFINITY, NEGATIVE_INFINITY, -0x1p45, 0x1.8p46};
        double[] z = DoubleStream.concat(Arrays.stream(odd), Arrays.stream(arguments(1500)))
                .toArray();
        double[] expected = Arrays.stream(z).map(activation::value).toArray();
        double[] inPlace = z.clone();
        double[] values = new double[z.length];
        double[] slopes = z.clone();

        activation.apply(inPlace, inPlace, z.length);
        activation.apply(slopes, values, slopes, z.length);

        assertThat(inPlace).isEqualTo(expected);
        assertThat(values).isEqualTo(expected);
        assertThat(activation.value(NaN)).isNaN();
        for (int i = odd.length; i < z.length; i++) {
            double slope = activation.derivative(z[i]);
            if (Double.isFinite(slope)) {
                assertThat(slopes[i]).as("at %s", z[i]).isCloseTo(slope, within(1e-14 * Math.max(1, Math.abs(slope))));
            }
        }
    }

    @ParameterizedTest
    @FieldSource("ALL")
    void derivativesMatchExactDifferences(Activation activation) {
        BigDecimal h = new BigDecimal("1e-18");
        for (double z : new SplittableRandom(1).doubles(20, -12, 12).toArray()) {
            BigDecimal x = new BigDecimal(z);
            BigDecimal rise = Exact.value(activation, x.add(h)).subtract(Exact.value(activation, x.subtract(h)));
            double slope = rise.doubleValue() / 2e-18;
            assertThat(activation.derivative(z)).as("at %s", z).isCloseTo(slope, within(1e-14 * (1 + Math.abs(slope))));
        }
    }

    @ParameterizedTest
    @FieldSource("ALL")
    void enclosuresHoldTheExactValuesAndMatchTheFormula(Activation activation) {
        SplittableRandom random = new SplittableRandom(2);
        for (int i = 0; i < 40; i++) {
            double z = random.nextDouble(-3, 3);
            Interval y = activation.enclose(Interval.of(z - random.nextDouble(), z + random.nextDouble()));
            assertThat(Exact.value(activation, new BigDecimal(z)))
                    .isBetween(new BigDecimal(y.lower()), new BigDecimal(y.upper()));
            assertThat(activation.formula().value(z)).isCloseTo(activation.value(z), within(1e-14));
        }
    }

    @Test
    void gatedEnclosuresReachJustBelowTheMinimum() {
        assertThat(Activation.SILU.enclose(Interval.ENTIRE).lower()).isBetween(-0.278464542761076, -0.2784645427610738);
        assertThat(Activation.GELU.enclose(Interval.ENTIRE).lower()).isBetween(-0.169971207479905, -0.1699712074799037);
        // The slope changes sign inside each interval that the enclosures take to hold the minimum.
        assertThat(exactSlope(Activation.SILU, -1.278464542761075)).isNegative();
        assertThat(exactSlope(Activation.SILU, -1.278464542761073)).isPositive();
        assertThat(exactSlope(Activation.GELU, -0.751791524693565)).isNegative();
        assertThat(exactSlope(Activation.GELU, -0.751791524693564)).isPositive();
    }

    private static int exactSlope(Activation activation, double z) {
        BigDecimal x = new BigDecimal(z);
        return Exact.value(activation, x.add(new BigDecimal("1e-20"))).compareTo(Exact.value(activation, x));
    }

    @Test
    void theoremsFollowFromTheShape() {
        assertThat(Activation.SIGMOID.theorems()).containsExactly(CYBENKO, HORNIK, LESHNO);
        assertThat(Activation.TANH.theorems()).containsExactly(CYBENKO, HORNIK, LESHNO);
        assertThat(Activation.SINE.theorems()).containsExactly(HORNIK, LESHNO);
        assertThat(Activation.RELU.theorems()).containsExactly(LESHNO);
        assertThat(Activation.STEP.theorems()).containsExactly(LESHNO);
        assertThat(Activation.IDENTITY.theorems()).isEmpty();
        assertThat(Activation.leakyRelu(1).theorems()).isEmpty();
        assertThat(Activation.polynomial(3).theorems()).isEmpty();
        assertThat(Activation.polynomial(1, 0, 2, 0).degree()).isEqualTo(2);
    }

    @Test
    void theShapeOfAFormulaIsThatOfTheBuiltInActivation() {
        for (Activation builtIn : BUILT_IN) {
            Activation own = Activation.of("own", builtIn.formula());
            assertThat(List.of(own.isBounded(), own.isSigmoidal(), own.isSmooth(), own.isPolynomial(), own.theorems()))
                    .as("%s", builtIn)
                    .isEqualTo(List.of(
                            builtIn.isBounded(),
                            builtIn.isSigmoidal(),
                            builtIn.isSmooth(),
                            builtIn.isPolynomial(),
                            builtIn.theorems()));
        }
        assertThat(Activation.of("own", "(x - 1)^3/2 + sin(1)*x").degree()).isEqualTo(3);
        assertThat(Activation.of("own", "exp(x)/(1 + exp(x))").isSigmoidal()).isTrue();
        assertThat(Activation.of("own", "atan(t)").isSigmoidal()).isTrue();
        assertThat(Activation.of("own", "ln(1 + x^2)").isBounded()).isFalse();
        assertThat(Activation.of("own", "exp(x)").isBounded()).isFalse();
        assertThat(Activation.of("own", "cbrt(x)").isSmooth()).isFalse();
    }

    @Test
    void namesReadBack() {
        for (Activation activation : BUILT_IN) {
            assertThat(Activation.named(activation.toString())).isEqualTo(activation);
        }
        assertThat(Activation.named(" Leaky-ReLU ")).isEqualTo(Activation.leakyRelu(0.01));
        assertThat(Activation.named("ELU(1/2)")).isEqualTo(Activation.elu(0.5));
    }

    @Test
    void badActivationsAreRefusedWithTheCause() {
        Map<String, Runnable> refusals = Map.of(
                "must be one of sigmoid, tanh", () -> Activation.named("tahn"),
                "takes no parameter", () -> Activation.named("tanh(2)"),
                "needs its coefficients", () -> Activation.named("polynomial"),
                "reserved", () -> Activation.of("LeakyRelu", "x"),
                "must have one variable", () -> Activation.of("own", "x*y"),
                "must use one variable", () -> Activation.of("own", Formula.parse("tanh(e)", "e")),
                "defined everywhere", () -> Activation.of("own", "ln(x)"),
                "slope must be finite", () -> Activation.leakyRelu(NaN),
                "coefficient must be finite", () -> Activation.polynomial(1, NaN),
                "n must be between 0 and 2", () -> Activation.TANH.apply(new double[3], new double[2], 3));
        refusals.forEach((message, call) ->
                assertThatIllegalArgumentException().isThrownBy(call::run).withMessageContaining(message));
    }
}
