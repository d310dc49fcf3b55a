package org.supnet;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.supnet.budget.Budget;
import org.supnet.budget.StopReason;
import org.supnet.function.Box;
import org.supnet.function.Formula;
import org.supnet.function.UndefinedException;
import org.supnet.network.Activation;
import org.supnet.network.ShallowNetwork;
import org.supnet.norm.Tolerance;
import org.supnet.train.Samples;

/** What the approximator does when it cannot succeed, or may not go on. */
class ApproximatorTest {
    private static final Approximator TANH = Approximator.of(Activation.TANH);
    private static final Formula WIGGLE = Formula.parse("sin(3*x)*cos(x) + 0.3*sin(7*x)");
    private static final Box RANGE = Box.of(-3, 3);

    @ParameterizedTest
    @CsvSource({
        "1/x, -1, 1, x = 0.0",
        "1/(x-0.3), -1, 1, x = 0.",
        "ln(x), 0, 1, x = 0.0",
        "sqrt(x), -1, 1, x = -1.0",
        "tan(x), 0, 2, x = 1.570796",
        "exp(x), 0, 1000, Infinity"
    })
    void anUndefinedTargetIsRefusedWithThePoint(String formula, double low, double high, String words) {
        for (Activation activation : List.of(Activation.TANH, Activation.RELU)) {
            assertThatThrownBy(() ->
                            Approximator.of(activation).approximate(Formula.parse(formula), Box.of(low, high), 1e-3))
                    .isInstanceOf(UndefinedException.class)
                    .hasMessageContaining(words);
        }
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, -1e-3, Double.NaN})
    void aToleranceMustBePositive(double tolerance) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> TANH.approximate(WIGGLE, RANGE, tolerance))
                .withMessageContaining("tolerance must be positive");
    }

    @Test
    void impossibleRequestsAreRefusedAtOnce() {
        for (Activation activation : List.of(Activation.TANH, Activation.RELU, Activation.STEP)) {
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> Approximator.of(activation).approximate(WIGGLE, RANGE, Tolerance.relative(1e-3)))
                    .withMessageContaining("add an absolute part");
        }
        assertThatIllegalArgumentException()
                .isThrownBy(() ->
                        Approximator.of(Activation.RELU).approximate(Formula.parse("1.7e308*sin(x)"), RANGE, 1e307))
                .withMessageContaining("slope overflows");
        assertThatIllegalArgumentException()
                .isThrownBy(() ->
                        Approximator.of(Activation.STEP).approximate(Formula.parse("x*y"), Box.cube(2, 0, 1), 0.1))
                .withMessageContaining("one input");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "tanh; sin(x); 0; 3; 1e-18; double precision",
                "tanh; 1e6+sin(x); 0; 3; 1e-11; double precision",
                "relu; 1e6+x; 0; 3; 1e-11; double precision",
                "tanh; sign(x-0.25); 0; 1; 1e-3; jumps at x = 0.25",
                "relu; sign(x-0.25); 0; 1; 1e-3; jumps at x = 0.25",
                "relu; 9*x^2+step(x-0.25)/50; 0; 1; 1e-3; jumps at x = 0.25",
                "step; step(x-0.3); 0; 1; 1e-3; jumps at x = 0.3",
                "tanh; 1e300*x; 0; 1e-300; 1e-3; no longer helped",
                "tanh; sin(1/x); 1e-6; 1; 1e-3; oscillates too fast",
                "polynomial(0,0,1); abs(x); -1; 1; 1e-3; none is closer to the target than 0.12",
                "identity; x^2; 0; 1; 1e-3; polynomial activation of degree 1"
            })
    void aMissNamesItsCauseAndCarriesATrueError(
            String activation, String formula, double low, double high, double tolerance, String words) {
        Formula f = Formula.parse(formula);
        Box box = Box.of(low, high);
        ToleranceNotMetException miss = assertThrows(
                ToleranceNotMetException.class,
                () -> Approximator.of(Activation.named(activation)).approximate(f, box, tolerance));
        assertThat(miss).hasMessageContaining(words);
        assertThat(miss.best().meetsTolerance()).isFalse();
        assertThat(miss.best().error())
                .isGreaterThan(tolerance)
                .isGreaterThanOrEqualTo(
                        Samples.random(f, box, 1000, 1).maxError(miss.best().network()) - 2 * Math.ulp(f.value(high)));
    }

    @Test
    void anApproximationRefusesAPointOutsideItsBox() {
        Approximation fit = TANH.approximate(WIGGLE, RANGE, 0.1);
        assertThat(fit.value(3)).isEqualTo(fit.network().value(3));
        assertThatIllegalArgumentException().isThrownBy(() -> fit.value(3.001)).withMessageContaining("in the box");
    }

    @Test
    void theNumberOfThreadsChangesNoBit() {
        Formula f = Formula.parse("exp(x*y)*sin(2*x+y)");
        List<ShallowNetwork> networks = Stream.of(1, 2, 5)
                .map(threads -> TANH.withBudget(Budget.standard().withThreads(threads))
                        .approximate(f, Box.cube(2, -1, 1), 1e-3)
                        .network())
                .toList();
        assertThat(networks).containsOnly(networks.get(0));
    }

    @ParameterizedTest
    @CsvSource({"tanh, 1", "tanh, 2", "relu, 1", "step, 1"})
    void anInterruptYieldsTheBestSoFar(String activation, int inputs) {
        Formula f = Formula.parse("x1 + sin(9*x1)*cos(x" + inputs + ")");
        Budget interrupting =
                Budget.standard().withListener(line -> Thread.currentThread().interrupt());
        Approximation best;
        try {
            best = Approximator.of(Activation.named(activation))
                    .withBudget(interrupting)
                    .approximate(f, Box.cube(inputs, -3, 3), 1e-3);
        } catch (ToleranceNotMetException miss) {
            assertThat(miss).hasMessageContaining("interrupted");
            best = miss.best();
        } finally {
            assertThat(Thread.interrupted()).isTrue();
        }
        assertThat(best.stopReason()).isEqualTo(StopReason.INTERRUPTED);
        assertThat(best.isProven()).isFalse();
        assertThat(best.network().width()).isPositive();
    }

    @ParameterizedTest
    @ValueSource(strings = {"tanh", "relu", "step"})
    void anEmptyBudgetClaimsNoSuccess(String activation) {
        for (Budget none :
                List.of(Budget.standard().withWork(0), Budget.standard().withTime(Duration.ZERO))) {
            ToleranceNotMetException miss = assertThrows(
                    ToleranceNotMetException.class,
                    () -> Approximator.of(Activation.named(activation))
                            .withBudget(none)
                            .approximate(WIGGLE, RANGE, 1e-3));
            assertThat(miss.best().stopReason()).isIn(StopReason.WORK_LIMIT, StopReason.TIME_LIMIT);
            double error =
                    Samples.grid(WIGGLE, RANGE, 1000).maxError(miss.best().network());
            assertThat(miss.best().estimate().value()).isGreaterThan(error / 2);
            assertThat(miss.best().error()).isGreaterThan(0.99 * error);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"relu", "step"})
    void aBudgetThatEndsWhileSamplingStillYieldsARoughFit(String activation) {
        Approximator hurried = Approximator.of(Activation.named(activation))
                .withBudget(Budget.standard().withWork(5_000_000));
        Approximation best = assertThrows(
                        ToleranceNotMetException.class, () -> hurried.approximate(WIGGLE, RANGE, 1e-10))
                .best();
        assertThat(best.stopReason()).isEqualTo(StopReason.WORK_LIMIT);
        assertThat(Samples.grid(WIGGLE, RANGE, 1000).maxError(best.network())).isLessThan(0.02);
        assertThat(Samples.grid(WIGGLE, RANGE, 1000)
                        .maxError(hurried.bestOfWidth(WIGGLE, RANGE, 1_000_000).network()))
                .isLessThan(0.02);
    }

    @Test
    void anActivationThatJumpsIsNamedAsTheCause() {
        Approximator signs = Approximator.of(Activation.of("signum", Formula.parse("sign(x)")));
        assertThatThrownBy(() -> signs.approximate(WIGGLE, RANGE, 0.05))
                .hasMessageContaining("the activation may jump");
    }

    @Test
    void theListenerHearsOfEachWidth() {
        List<String> lines = new ArrayList<>();
        Approximation fit =
                TANH.withBudget(Budget.standard().withListener(lines::add)).approximate(WIGGLE, RANGE, 1e-2);
        assertThat(lines)
                .anyMatch(line -> line.startsWith("width " + fit.network().width() + ","));
    }

    @Tag("slow")
    @Test
    void twentyInputsEndWithATrueAnswer() {
        Formula f = Formula.parse(IntStream.rangeClosed(1, 20)
                .mapToObj(i -> "sin(x" + i + "*x" + (i % 20 + 1) + ")")
                .collect(Collectors.joining("+")));
        Box box = Box.cube(20, 0, 1);
        Approximation best = assertThrows(ToleranceNotMetException.class, () -> TANH.approximate(f, box, 1e-3))
                .best();
        assertThat(best.error())
                .isGreaterThanOrEqualTo(Samples.random(f, box, 10_000, 1).maxError(best.network()));
    }
}
