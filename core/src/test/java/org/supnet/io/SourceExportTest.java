package org.supnet.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.supnet.Cases;
import org.supnet.budget.Budget;
import org.supnet.function.Box;
import org.supnet.function.Formula;
import org.supnet.network.Activation;
import org.supnet.network.Network;
import org.supnet.network.Precision;
import org.supnet.network.ShallowNetwork;

/** What an export says. The examples module compiles and runs what it computes. */
class SourceExportTest {
    private static final double WIGGLE_ERROR = 2.503589609407e-10;
    private static final Network NETWORK =
            NetworkJson.read(Cases.text("/cases/networks/wiggle-9.json")).network();
    private static final SavedNetwork BOXED = SavedNetwork.of(NETWORK).withBox(Box.of(-3, 3));
    private static final SavedNetwork WIGGLE = BOXED.withTarget(Formula.parse("sin(3x)cos(x) + 0.3sin(7x)"));

    @Test
    void aStatedErrorIsNeverTakenOnTrust() {
        SourceExport export = SourceExport.of(WIGGLE.withError(1.25e-20));
        assertThat(export.errorBound().orElseThrow()).isBetween(WIGGLE_ERROR, 1.5 * WIGGLE_ERROR);
        assertThat(export.toC()).contains("network_error = ").doesNotContain("e-20");

        SourceExport unknown = SourceExport.of(BOXED.withError(0.5));
        assertThat(unknown.errorBound()).isEmpty();
        assertThat(unknown.errorStatement()).contains("no bound is proven", "0.5, which has not been checked");
        assertThat(unknown.toJava()).contains("inside").doesNotContain("ERROR");
        assertThat(SourceExport.of(SavedNetwork.of(NETWORK)).toPython()).doesNotContain("ERROR", "inside");
    }

    @Test
    void fewerDigitsGetTheirOwnBound() {
        SourceExport export = SourceExport.of(WIGGLE.withError(3e-10));
        assertThat(export.withPrecision(Precision.FLOAT32).errorBound().orElseThrow())
                .isBetween(1e-3, 0.1);
        assertThat(export.withPrecision(Precision.digits(4)).errorBound().orElseThrow())
                .isBetween(1.0, 1.2);
        assertThat(export.withPrecision(Precision.FLOAT32)
                        .withPrecision(Precision.FLOAT64)
                        .network())
                .isEqualTo(NETWORK);
    }

    @Test
    void roundingWithoutATargetDropsTheClaimAndShowsTheDamage() {
        assertThat(SourceExport.of(BOXED.withError(3e-10))
                        .withPrecision(Precision.digits(4))
                        .errorStatement())
                .contains("moved the network by about 1.1")
                .doesNotContain("states an error");
    }

    @Test
    void aProofThatFailsIsSaidToHaveFailed() {
        assertThat(SourceExport.of(BOXED.withTarget(Formula.parse("ln(x)"))).errorStatement())
                .contains("no bound is proven", "x = ");
        SourceExport hurried =
                SourceExport.of(WIGGLE).withBudget(Budget.standard().withWork(1));
        assertThat(hurried.errorBound().orElse(Double.POSITIVE_INFINITY)).isGreaterThan(WIGGLE_ERROR);
        assertThat(hurried.errorStatement()).containsAnyOf("may be loose", "no bound is proven");
    }

    @Test
    void theBoxOfFloatsIsRoundedInward() {
        SavedNetwork saved = SavedNetwork.of(NETWORK).withBox(Box.of(0.7, Math.PI));
        assertThat(SourceExport.of(saved).withPrecision(Precision.FLOAT32).toC())
                .contains("x >= 0.70000005f && x <= 3.1415925f");
    }

    @Test
    void latexShowsTheDigitsThatWereProven() {
        ShallowNetwork network = ShallowNetwork.of(
                Activation.SILU, new double[][] {{1.23456}}, new double[] {-2e-7}, new double[] {-3}, 0.5);
        SourceExport export = SourceExport.of(SavedNetwork.of(network)).withPrecision(Precision.digits(3));
        assertThat(export.toLatex())
                .contains("N(x) &= -3\\,\\sigma(1.23\\,x - 2 \\times 10^{-7}) + 0.5")
                .contains("\\sigma(u) &= u \\cdot \\frac{1}{1 + \\exp\\left(-u\\right)}");
    }

    @Test
    void whatATargetCannotExpressIsRefusedByName() {
        SourceExport export = SourceExport.of(SavedNetwork.of(ShallowNetwork.constant(Activation.TANH, 1, 1e300)));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> export.withGradient().toLatex())
                .withMessageContaining("gradient");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> export.withPrecision(Precision.FLOAT32))
                .withMessageContaining("float32");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> export.withPackage("a.int"))
                .withMessageContaining("package");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> SourceExport.of(
                        SavedNetwork.of(ShallowNetwork.constant(Activation.of("sinc", "sin(x)/x"), 1, 0))))
                .withMessageContaining("0/0 at 0.0");
    }

    @Test
    void theSuppliedErrorFunctionsAreWithinTheSixUlpsThatBoundsAssume() {
        Formula erf = SourceExport.substitute("erf").orElseThrow();
        Formula erfc = SourceExport.substitute("erfc").orElseThrow();
        Random random = new Random(1);
        for (int i = 0; i < 400; i++) {
            double x = i % 2 == 0 ? random.nextDouble(-2, 8) : Math.exp(random.nextDouble(-6, 0));
            BigDecimal exact = erf(x);
            assertThat(ulps(erf.value(x), exact)).as("erf(%s)", x).isLessThan(6);
            assertThat(ulps(erfc.value(x), BigDecimal.ONE.subtract(exact)))
                    .as("erfc(%s)", x)
                    .isLessThan(6);
        }
        assertThat(erfc.values(new double[] {-1e300, 0, 1e300})).containsExactly(2, 1, 0);
    }

    private static double ulps(double computed, BigDecimal exact) {
        return new BigDecimal(computed).subtract(exact).abs().doubleValue() / Math.ulp(exact.doubleValue());
    }

    /** The Maclaurin series, to 50 places for |x| up to 8. */
    private static BigDecimal erf(double x) {
        MathContext digits = new MathContext(90);
        BigDecimal pi = new BigDecimal("3.14159265358979323846264338327950288419716939937510582097494459");
        BigDecimal minusSquare = new BigDecimal(x).pow(2).negate();
        BigDecimal term = new BigDecimal(x);
        BigDecimal sum = BigDecimal.ZERO;
        for (int n = 0; term.abs().compareTo(new BigDecimal("1e-55")) > 0; n++) {
            sum = sum.add(term.divide(BigDecimal.valueOf(2L * n + 1), digits), digits);
            term = term.multiply(minusSquare).divide(BigDecimal.valueOf(n + 1L), digits);
        }
        return sum.add(sum).divide(pi.sqrt(digits), digits);
    }
}
