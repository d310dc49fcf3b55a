package org.supnet.norm;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.within;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.supnet.Cases;
import org.supnet.budget.StopReason;
import org.supnet.function.Box;
import org.supnet.function.Enclosable;
import org.supnet.function.Formula;
import org.supnet.function.RealFunction;
import org.supnet.function.UndefinedException;
import org.supnet.interval.Interval;
import org.supnet.io.NetworkJson;
import org.supnet.network.Activation;
import org.supnet.network.ShallowNetwork;

/** Bounds against known answers, and refusals of what has none. */
class SupNormTest {
    private static final Box UNIT = Box.of(0, 1);
    private static final Formula X = Formula.parse("x");

    static List<String[]> networks() {
        return Cases.rows("networks.tsv");
    }

    static List<String[]> norms() {
        return Cases.rows("norms.tsv");
    }

    private static ShallowNetwork neuron(Activation activation, double outputBias) {
        return ShallowNetwork.of(activation, new double[][] {{1}}, new double[] {0}, new double[] {1}, outputBias);
    }

    private static void assertTightAround(Certificate certificate, double truth) {
        assertThat(truth).isBetween(certificate.lower(), certificate.upper());
        assertThat(certificate.upper() - certificate.lower()).isLessThanOrEqualTo(1e-3 * certificate.upper());
        assertThat(certificate.isTight()).isTrue();
    }

    @ParameterizedTest
    @MethodSource("networks")
    void boundsTheErrorOfEachReferenceNetwork(String file, String formula, double low, double high, double truth) {
        ShallowNetwork network = (ShallowNetwork)
                NetworkJson.read(Cases.text("/cases/networks/" + file)).network();
        Formula f = Formula.parse(formula);
        Box box = Box.of(low, high);
        double size = SupNorm.estimate(f, box).value()
                + Math.abs(network.outputBias())
                + Arrays.stream(network.outputWeights()).map(Math::abs).sum();

        Certificate error = SupNorm.certify(f, network, box);

        assertThat(truth).isBetween(error.lower(), error.upper());
        assertThat(error.upper() - error.lower()).isLessThanOrEqualTo(Math.max(1e-3 * error.upper(), 1e-14 * size));
        assertThat(error.stopReason()).isEqualTo(StopReason.COMPLETED);
        assertThat(error.assumptions()).isEmpty();
        assertThat(SupNorm.estimate(f, network, box).value()).isLessThanOrEqualTo(truth * (1 + 1e-12));
    }

    @ParameterizedTest
    @MethodSource("norms")
    void boundsEachReferenceNorm(String formula, String low, String high, double truth) {
        Formula f = Formula.parse(formula);
        Box box = Box.of(Formula.constant(low), Formula.constant(high));
        assertTightAround(SupNorm.certify(f, box), truth);
        assertThat(SupNorm.estimate(f, box).value()).isBetween(truth * (1 - 1e-9), truth);
    }

    @ParameterizedTest
    @CsvSource({
        "sin(1/x), 1e-6, 1, 1",
        "x^x, 0, 1, 1",
        "1 - x^x, 0, 1, 0.30779937244465365",
        "step(x - 0.1) - step(x - 0.1000001), 0, 1, 1",
        "exp(-1e18*(x - 0.123)^2), 0, 1, 1",
        "exp(-1e12*((x - 0.123)^2 + (y - 0.77)^2)), 0, 1, 1",
        "x*y*z*(1 - x - y - z), 0, 0.3125, 0.00390625"
    })
    void boundsHardTargets(String formula, double low, double high, double truth) {
        Formula f = Formula.parse(formula);
        assertTightAround(SupNorm.certify(f, Box.cube(f.inputs(), low, high)), truth);
    }

    @Test
    void boundsAFormulaOfTwentyInputs() {
        String product = IntStream.rangeClosed(1, 20)
                .mapToObj(i -> "cos(x" + i + " - 0.3)")
                .collect(Collectors.joining("*"));
        assertTightAround(SupNorm.certify(Formula.parse(product), Box.cube(20, 0, 1)), 1);
    }

    @Test
    void anOverflowLeavesTheUpperBoundInfinite() {
        Certificate norm = SupNorm.certify(Formula.parse("exp(x)"), Box.of(0, 1000));
        assertThat(norm.lower()).isEqualTo(Double.MAX_VALUE);
        assertThat(norm.upper()).isInfinite();
        assertThat(norm.isTight()).isFalse();
        assertThat(norm.stopReason()).isEqualTo(StopReason.NO_PROGRESS);
        assertThat(norm.toString()).contains("not tight");
    }

    @ParameterizedTest
    @ValueSource(strings = {"0.3", "0.01"})
    void aLeakIsTheDecimalThatItsFormulaShows(String decimal) {
        double slope = Double.parseDouble(decimal);
        BigDecimal truth =
                new BigDecimal(decimal).subtract(new BigDecimal(slope)).abs();
        Certificate norm = SupNorm.certify(neuron(Activation.leakyRelu(slope), slope), Box.of(-1, -1));
        assertThat(truth).isBetween(new BigDecimal(norm.lower()), new BigDecimal(norm.upper()));
    }

    @ParameterizedTest
    @CsvSource({"1/x, -1, 1, 0", "ln(x), 0, 1, 0", "sqrt(x), -1, 1, -1", "tan(x), 0, 2, 1.5707963267948966"})
    void namesThePointWhereAFormulaIsUndefined(String formula, double low, double high, double point) {
        assertThatExceptionOfType(UndefinedException.class)
                .isThrownBy(() -> SupNorm.certify(Formula.parse(formula), Box.of(low, high)))
                .withMessageStartingWith("could not prove defined near x = " + point)
                .satisfies(e -> assertThat(e.point()).containsExactly(point));
    }

    @Test
    void namesThePointWhereALambdaFails() {
        assertThatExceptionOfType(UndefinedException.class)
                .isThrownBy(() -> SupNorm.estimate(RealFunction.of(x -> x < 1 ? x : Double.NaN), UNIT))
                .withMessage("the function returned NaN at x = 1.0");
        RuntimeException own = new ArithmeticException("mine");
        RealFunction throwing = RealFunction.of(x -> {
            throw own;
        });
        assertThatExceptionOfType(ArithmeticException.class)
                .isThrownBy(() -> SupNorm.estimate(throwing, UNIT))
                .isSameAs(own);
    }

    @Test
    void refusesFunctionsAndBoxesThatDoNotMatch() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> SupNorm.certify(X, Formula.parse("x*y"), UNIT))
                .withMessageContaining("same number of inputs");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> SupNorm.estimate(X, Box.cube(2, 0, 1)))
                .withMessageContaining("box");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> SupNorm.check(X, X, UNIT, Tolerance.absolute(1), -1))
                .withMessageContaining("slack");
    }

    @Test
    void estimatesALambdaWithAJumpOrWithNoise() {
        Estimate jump = SupNorm.estimate(RealFunction.of(x -> x < 0.7 ? x : 0), UNIT);
        assertThat(jump.value()).isBetween(0.7 - 1e-9, 0.7);
        assertThat(jump.worstPoint()).containsExactly(jump.value());
        assertThat(jump.worstPoints().get(0)).isEqualTo(jump.worstPoint());
        assertThat(jump.stopReason()).isEqualTo(StopReason.COMPLETED);
        assertThat(jump.work()).isPositive();
        assertThat(jump.toString()).contains("(sampled)");

        Random noise = new Random(1);
        assertThat(SupNorm.estimate(RealFunction.of(x -> x + 0.01 * noise.nextDouble()), UNIT)
                        .value())
                .isBetween(1.0, 1.01);
    }

    @Test
    void aRelativeToleranceWeighsEachPoint() {
        // The ratio is 1/(1 + x), although the error itself is largest at the other end.
        Formula f = Formula.parse("exp(20x)");
        Formula g = Formula.parse("exp(20x)*(1 + 1e-6/(1 + x))");
        Certificate ratio = SupNorm.certify(f, g, UNIT, Tolerance.relative(0x1p-20));
        assertTightAround(ratio, 1.048576);
        assertThat(ratio.worstPoint()[0]).isCloseTo(0, within(1e-3));
        assertThat(SupNorm.estimate(f, g, UNIT, Tolerance.relative(0x1p-20)).value())
                .isBetween(1.0485, 1.048576);

        assertTightAround(SupNorm.certify(X, Formula.parse("2x"), UNIT, Tolerance.of(1, 3)), 0.25);
    }

    @Test
    void aPurelyRelativeToleranceAllowsNoErrorAtAZero() {
        Verdict verdict = SupNorm.check(X, Formula.parse("x + 1e-30"), Box.of(-1, 2), Tolerance.relative(0.5));
        assertThat(verdict.isRefuted()).isTrue();
    }

    @Test
    void checkProvesRefutesOrSaysThatItCannot() {
        Formula square = Formula.parse("x^2");
        Verdict met = SupNorm.check(X, square, UNIT, Tolerance.absolute(0.2501));
        assertThat(met.isProven()).isTrue();
        assertThat(met.isRefuted()).isFalse();
        assertThat(met.toString()).startsWith("proven");

        Verdict missed = SupNorm.check(X, square, UNIT, Tolerance.absolute(0.2501), 0.001);
        assertThat(missed.isProven()).isFalse();
        assertThat(missed.ratio().lower()).isBetween(1.0, 0.251 / 0.2501);
        assertThat(missed.worstPoints().get(0)[0]).isCloseTo(0.5, within(0.04));
        assertThat(missed.toString()).startsWith("refuted");

        Verdict exact = SupNorm.check(X, Formula.parse("0"), UNIT, Tolerance.absolute(1));
        assertThat(exact.isProven()).isTrue();
        assertThat(exact.isRefuted()).isFalse();

        assertThat(SupNorm.check(Formula.parse("sin(x)^2"), Formula.parse("-cos(x)^2"), UNIT, Tolerance.absolute(1))
                        .toString())
                .startsWith("undecided");
    }

    @Test
    void aLipschitzConstantIsListedAndAFalseOneIsCaught() {
        RealFunction hill = RealFunction.of(x -> x * (1 - x));
        Certificate norm = SupNorm.certify(Enclosable.lipschitz(hill, 1), UNIT);
        assertTightAround(norm, 0.25);
        assertThat(norm.assumptions()).hasSize(1);
        assertThat(norm.toString()).contains("(proven if the function has the Lipschitz constant 1.0)");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> SupNorm.certify(Enclosable.lipschitz(X, 0.1), UNIT))
                .withMessageStartingWith("it is not true that the function has the Lipschitz constant 0.1");
    }

    @Test
    void boundsThatCrossWithoutAnAssumptionAreAFault() {
        Enclosable broken = new Enclosable() {
            @Override
            public int inputs() {
                return 1;
            }

            @Override
            public double value(double[] point) {
                return 1;
            }

            @Override
            public Interval enclose(Box box) {
                return Interval.of(box.width(0) == 0 ? 1 : Math.nextDown(1.0));
            }

            @Override
            public List<String> assumptions() {
                return List.of();
            }
        };
        assertThatIllegalStateException()
                .isThrownBy(() -> SupNorm.certify(broken, UNIT))
                .withMessageContaining("crossed");
    }
}
