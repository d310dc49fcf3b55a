package org.supnet.construct;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.Tag;
import net.jqwik.api.constraints.DoubleRange;
import net.jqwik.api.constraints.IntRange;
import org.supnet.Approximation;
import org.supnet.Approximator;
import org.supnet.network.Activation;
import org.supnet.norm.SupNorm;
import org.supnet.norm.Witness;

/** The theorem of section 19.1 and both directions of its extension in 19.6, over random targets and boxes. */
class UniversalityClaimsTest {
    private static final List<Activation> NOT_POLYNOMIAL = List.of(
            Activation.SIGMOID,
            Activation.TANH,
            Activation.RELU,
            Activation.GELU,
            Activation.SOFTPLUS,
            Activation.SILU,
            Activation.SINE,
            Activation.GAUSSIAN,
            Activation.STEP,
            Activation.leakyRelu(0.01),
            Activation.elu(1));

    @Provide
    Arbitrary<Problem> problems() {
        return Problem.any();
    }

    @Provide
    Arbitrary<Problem> smoothProblems() {
        return Problem.smooth();
    }

    private static void assertReached(Activation activation, Problem problem, double tolerance) {
        Approximation fit = Approximator.of(activation).approximate(problem.f(), problem.box(), tolerance);
        assertThat(fit.certificate().orElseThrow().upper()).as("%s", activation).isLessThanOrEqualTo(tolerance);
        assertThat(SupNorm.estimate(problem.f(), fit.network(), problem.box()).value())
                .isLessThanOrEqualTo(tolerance);
    }

    @Property(tries = 3, seed = "19", shrinking = ShrinkingMode.OFF)
    void section19_1_everyNonPolynomialActivationReachesARandomTolerance(
            @ForAll("problems") Problem problem, @ForAll @DoubleRange(min = 1, max = 2.5) double digits) {
        NOT_POLYNOMIAL.forEach(activation -> assertReached(activation, problem, Math.pow(10, -digits)));
    }

    /** Activations with kinks or jumps converge only algebraically, so they are asked for half the digits. */
    @Tag("slow")
    @Property(tries = 6, seed = "19", shrinking = ShrinkingMode.OFF)
    void section19_6_everyNonPolynomialActivationReachesAFineTolerance(
            @ForAll("smoothProblems") Problem problem, @ForAll @DoubleRange(min = 4, max = 8) double digits) {
        for (Activation activation : NOT_POLYNOMIAL) {
            assertReached(activation, problem, Math.pow(10, activation.isSmooth() ? -digits : -digits / 2));
        }
    }

    @Property(tries = 8, seed = "19", shrinking = ShrinkingMode.OFF)
    void section19_6_noWidthTakesAPolynomialActivationPastItsFloor(
            @ForAll("problems") Problem problem,
            @ForAll @IntRange(min = 1, max = 4) int degree,
            @ForAll @IntRange(min = 1, max = 50) int width) {
        double[] power = new double[degree + 1];
        power[degree] = 1;
        Approximation best =
                Approximator.of(Activation.polynomial(power)).bestOfWidth(problem.f(), problem.box(), width);
        Witness<?> floor = Witness.forDegree(problem.f(), problem.box(), degree);
        assertThat(floor.isProven()).isTrue();
        assertThat(best.certificate().orElseThrow().upper()).isGreaterThanOrEqualTo(floor.lowerBound());
    }
}
