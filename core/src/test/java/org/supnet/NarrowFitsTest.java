package org.supnet;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.supnet.function.Box;
import org.supnet.function.Formula;
import org.supnet.network.Activation;
import org.supnet.network.Precision;
import org.supnet.norm.SupNorm;
import org.supnet.norm.Tolerance;
import org.supnet.train.Samples;

/** Formulas that the approximator must meet, with a proof and within a width. */
class NarrowFitsTest {
    private static final Approximator TANH = Approximator.of(Activation.TANH);
    private static final String FRANKE = "0.75*exp(-((9*x-2)^2+(9*y-2)^2)/4) + 0.75*exp(-(9*x+1)^2/49-(9*y+1)/10)"
            + " + 0.5*exp(-((9*x-7)^2+(9*y-3)^2)/4) - 0.2*exp(-(9*x-4)^2-(9*y-7)^2)";

    private static Box range(String low, String high) {
        return Box.of(Formula.constant(low), Formula.constant(high));
    }

    /** Checks the promise twice: by the certificate, and by what the network really returns. */
    private static int provenWidth(Approximator approximator, Formula f, Box box, double tolerance) {
        Approximation fit = approximator.approximate(f, box, tolerance);
        assertThat(fit.status()).isEqualTo(Approximation.Status.PROVEN);
        assertThat(fit.certificate().orElseThrow().upper() + fit.rounding()).isLessThanOrEqualTo(tolerance);
        assertThat(Samples.random(f, box, 5000, 1).maxError(fit.network())).isLessThanOrEqualTo(tolerance);
        return fit.network().width();
    }

    private static Stream<Arguments> cells(String table, double... tolerances) {
        return Cases.rows(table).stream()
                .flatMap(row -> IntStream.range(0, tolerances.length)
                        .mapToObj(i -> Arguments.of(
                                Formula.parse(row[0]),
                                range(row[1], row[2]),
                                tolerances[i],
                                Integer.parseInt(row[3 + i]))));
    }

    static Stream<Arguments> widths() {
        return cells("widths.tsv", 1e-3, 1e-6, 1e-9);
    }

    static Stream<Arguments> pieces() {
        return cells("relu-pieces.tsv", 0.1, 0.05, 0.01, 0.005);
    }

    @ParameterizedTest
    @MethodSource("widths")
    void tanhAndSigmoidMeetTheReferenceWidths(Formula f, Box box, double tolerance, int width) {
        assertThat(provenWidth(TANH, f, box, tolerance)).isLessThanOrEqualTo(width);
        assertThat(provenWidth(Approximator.of(Activation.SIGMOID), f, box, tolerance))
                .isLessThanOrEqualTo(width);
    }

    @ParameterizedTest
    @MethodSource("pieces")
    void reluNeedsNoMoreNeuronsThanTheFewestPieces(Formula f, Box box, double tolerance, int pieces) {
        assertThat(provenWidth(Approximator.of(Activation.RELU), f, box, tolerance))
                .isLessThanOrEqualTo(pieces);
    }

    @ParameterizedTest
    @CsvSource({
        "abs(x), -1, 1, 1e-4, 20",
        "sqrt(x), 0, 1, 1e-4, 16",
        "x^x, 0, 1, 1e-4, 10",
        "sin(50*x), -1, 1, 1e-8, 50",
        "sin(x), 1000, 1006, 1e-8, 9",
        "x^4, -100, 100, 1, 8",
        "1e-9*sin(x), 0, 1, 1e-15, 4",
        "exp(-x^2), -3, 3, 1e-12, 16",
        "(1-cos(x))/x^2, -1, 1, 1e-6, 4",
        "sin(x)+exp(-1e10*(x-0.3137)^2), 0, 1, 1e-4, 10",
        "0, 0, 1, 1e-9, 0",
        "7, 0, 1, 1e-9, 0",
        "sin(x), 2, 2, 1e-9, 0"
    })
    void awkwardTargetsNeedNoSettings(String formula, double low, double high, double tolerance, int width) {
        assertThat(provenWidth(TANH, Formula.parse(formula), Box.of(low, high), tolerance))
                .isLessThanOrEqualTo(width);
    }

    @Tag("slow")
    @Test
    void aTargetWithTooManyWavesToOptimiseStillGetsANetwork() {
        assertThat(provenWidth(TANH, Formula.parse("sin(500*x)"), Box.of(-1, 1), 1e-8))
                .isGreaterThan(512);
    }

    @ParameterizedTest
    @CsvSource({
        "tanh, sin(x)*cos(y), 2, -pi, pi, 1e-5, 24",
        "relu, sin(x)*cos(y), 2, -pi, pi, 0.05, 40",
        "tanh, 10*sin(pi*x1*x2)+20*(x3-0.5)^2+10*x4+5*x5, 5, 0, 1, 0.05, 30"
    })
    void severalInputsAreProven(
            String activation, String formula, int inputs, String low, String high, double tolerance, int width) {
        Box box = Box.cube(inputs, Formula.constant(low), Formula.constant(high));
        assertThat(provenWidth(Approximator.of(Activation.named(activation)), Formula.parse(formula), box, tolerance))
                .isLessThanOrEqualTo(width);
    }

    @Tag("slow")
    @Test
    void wideFitsInSeveralInputsAreProven() {
        assertThat(provenWidth(TANH, Formula.parse(FRANKE), Box.cube(2, 0, 1), 1e-4))
                .isLessThanOrEqualTo(80);
        assertThat(provenWidth(TANH, Formula.parse("exp(-(x^2+y^2+z^2))"), Box.cube(3, -1, 1), 1e-4))
                .isLessThanOrEqualTo(80);
    }

    @Test
    void aSideThatIsAPointIsHeldFixed() {
        Box slice = Box.of(new double[] {0.5, -1}, new double[] {0.5, 2});
        assertThat(provenWidth(TANH, Formula.parse("sin(x*y)"), slice, 1e-8)).isLessThanOrEqualTo(4);
    }

    @ParameterizedTest
    @CsvSource({"tanh, exp(x)+x^2, 0, 10, 1e-6", "tanh, 1/x, 0.01, 100, 1e-6", "relu, 1/x, 0.01, 100, 1e-3"})
    void aRelativeToleranceHoldsAtEveryPoint(
            String activation, String formula, double low, double high, double relative) {
        Formula f = Formula.parse(formula);
        Box box = Box.of(low, high);
        Approximation fit =
                Approximator.of(Activation.named(activation)).approximate(f, box, Tolerance.relative(relative));
        assertThat(fit.isProven()).isTrue();
        assertThat(List.of(Samples.chebyshev(f, box, 5000).points()))
                .allSatisfy(
                        x -> assertThat(Math.abs(fit.value(x) / f.value(x) - 1)).isLessThanOrEqualTo(relative));
    }

    @ParameterizedTest
    @CsvSource({
        "tanh, float32, 1e-4",
        "tanh, 4 digits, 1e-2",
        "relu, float32, 1e-3",
        "relu, 4 digits, 3e-2",
        "step, 6 digits, 3e-2"
    })
    void theProofIsOfTheRoundedWeights(String activation, String name, double tolerance) {
        Precision precision = Precision.named(name);
        Formula f = Formula.parse("sin(3*x)*cos(x)");
        Approximation fit = Approximator.of(Activation.named(activation))
                .withPrecision(precision)
                .approximate(f, Box.of(-2, 2), tolerance);
        assertThat(precision.round(fit.network())).isEqualTo(fit.network());
        assertThat(SupNorm.certify(f, fit.network(), fit.box()).upper()
                        + precision.roundingBound(fit.network(), fit.box()))
                .isLessThanOrEqualTo(tolerance);
    }

    @Test
    void aKinkIsFollowedCloseToTheFloorOfFloat32() {
        Approximator single = Approximator.of(Activation.SIGMOID).withPrecision(Precision.FLOAT32);
        assertThat(provenWidth(single, Formula.parse("x^2*exp(-x) + abs(x-1)/4"), Box.of(0, 6), 1e-4))
                .isLessThan(30);
    }

    @Test
    void theBestOfAWidthMatchesClosedForms() {
        // x² on [0, L] with n pieces has error L²/(8n²).
        Approximation relu = Approximator.of(Activation.RELU).bestOfWidth(Formula.parse("x^2"), Box.of(0, 80000), 20);
        assertThat(relu.certificate().orElseThrow().upper()).isLessThanOrEqualTo(2.002e6);
        Approximation quadratic =
                Approximator.of(Activation.polynomial(0, 0, 1)).bestOfWidth(Formula.parse("|x|"), Box.of(-1, 1), 30);
        assertThat(quadratic.error()).isBetween(0.125, 0.1253);
    }

    @Test
    void moreWidthGivesLessError() {
        double[] errors = IntStream.of(0, 2, 4, 8)
                .mapToDouble(width -> TANH.bestOfWidth(Formula.parse("exp(sin(2*x))"), Box.of(0, 3), width)
                        .error())
                .toArray();
        for (int i = 1; i < errors.length; i++) {
            assertThat(errors[i]).as(Arrays.toString(errors)).isLessThan(errors[i - 1] / 3);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"3*x^2-x+1", "x*y+z"})
    void aPolynomialActivationMeetsWhatIsWithinItsReach(String formula) {
        Formula f = Formula.parse(formula);
        assertThat(provenWidth(Approximator.of(Activation.polynomial(0, 0, 1)), f, Box.cube(f.inputs(), -1, 2), 1e-9))
                .isLessThanOrEqualTo(4);
    }
}
