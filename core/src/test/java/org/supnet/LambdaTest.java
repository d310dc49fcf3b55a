package org.supnet;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.IOException;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.supnet.budget.Budget;
import org.supnet.budget.StopReason;
import org.supnet.function.Box;
import org.supnet.function.Enclosable;
import org.supnet.function.Formula;
import org.supnet.function.RealFunction;
import org.supnet.function.UndefinedException;
import org.supnet.network.Activation;
import org.supnet.train.Samples;

/** Targets that can only be called, at a price. */
class LambdaTest {
    private static final Approximator TANH = Approximator.of(Activation.TANH);
    private static final Box RANGE = Box.of(-1, 2);
    private static final RealFunction WAVE = RealFunction.of(x -> Math.sin(3 * x) + x);

    /** A lambda that notes how it is called. */
    private static final class Watched implements RealFunction {
        final Set<List<Double>> points = ConcurrentHashMap.newKeySet();
        final Set<Thread> threads = ConcurrentHashMap.newKeySet();
        final AtomicInteger calls = new AtomicInteger();
        private final RealFunction f;
        private final Box box;

        Watched(RealFunction f, Box box) {
            this.f = f;
            this.box = box;
        }

        @Override
        public int inputs() {
            return f.inputs();
        }

        @Override
        public double value(double[] point) {
            assertThat(box.contains(point)).isTrue();
            points.add(Arrays.stream(point).boxed().toList());
            threads.add(Thread.currentThread());
            calls.incrementAndGet();
            return f.value(point);
        }
    }

    private static double freshError(RealFunction f, Approximation fit, int points) {
        return Samples.random(f, fit.box(), points, 99).maxError(fit.network());
    }

    @ParameterizedTest
    @CsvSource({
        "tanh, 1, 0, 1e-7",
        "tanh, 1, 60, 1e-4",
        "tanh, 2, 0, 1e-3",
        "tanh, 2, 600, 1e-3",
        "relu, 1, 0, 1e-2",
        "relu, 1, 100, 1e-3",
        "step, 1, 100, 2e-2"
    })
    void callsAreCountedLimitedAndNeverRepeated(String activation, int inputs, int limit, double tolerance) {
        RealFunction f = RealFunction.of(inputs, x -> Math.sin(x[0] + x[inputs - 1]) + x[0]);
        Box box = Box.cube(inputs, -1, 2);
        Watched watched = new Watched(f, box);
        Approximator approximator = Approximator.of(Activation.named(activation));
        Approximation fit =
                (limit > 0 ? approximator.withCallLimit(limit) : approximator).approximate(watched, box, tolerance);
        assertThat(fit.status()).isEqualTo(Approximation.Status.SAMPLED);
        assertThat(fit.certificate()).isEmpty();
        assertThat(fit.calls()).isEqualTo(watched.calls.get()).isEqualTo(watched.points.size());
        assertThat(fit.calls()).isLessThanOrEqualTo(limit > 0 ? limit : 100_000);
        assertThat(watched.threads).containsExactly(Thread.currentThread());
        assertThat(fit.heldOutError().orElseThrow()).isPositive().isLessThanOrEqualTo(tolerance);
        assertThat(freshError(f, fit, 20_000)).isLessThanOrEqualTo(tolerance);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 5, 12})
    void tooFewCallsAreAMissAndNotAGuess(int limit) {
        Watched watched = new Watched(WAVE, RANGE);
        ToleranceNotMetException miss = assertThrows(
                ToleranceNotMetException.class, () -> TANH.withCallLimit(limit).approximate(watched, RANGE, 1e-8));
        assertThat(miss).hasMessageContaining("more calls");
        assertThat(miss.best().stopReason()).isEqualTo(StopReason.CALL_LIMIT);
        assertThat(watched.calls.get()).isLessThanOrEqualTo(limit);
    }

    @Test
    void samplesAtHandCostNoCalls() {
        Watched watched = new Watched(WAVE, RANGE);
        Approximation fit = TANH.withSamples(Samples.chebyshev(WAVE, RANGE, 200))
                .withCallLimit(0)
                .approximate(watched, RANGE, 1e-5);
        assertThat(watched.calls.get()).isZero();
        assertThat(fit.heldOutError()).isPresent();
        assertThat(freshError(WAVE, fit, 20_000)).isLessThanOrEqualTo(1e-5);
    }

    @Test
    void parallelCallsGiveTheSameNetwork() {
        assertThat(TANH.withParallelCalls(4).approximate(WAVE, RANGE, 1e-6).network())
                .isEqualTo(TANH.approximate(WAVE, RANGE, 1e-6).network());
    }

    @ParameterizedTest
    @CsvSource({"tanh, 20000", "relu, 30000", "relu, 2147483647"})
    void aLipschitzConstantMakesALambdaProvable(String activation, int limit) {
        Watched watched = new Watched(WAVE, RANGE);
        Approximation fit = Approximator.of(Activation.named(activation))
                .withCallLimit(limit)
                .approximate(Enclosable.lipschitz(watched, 4), RANGE, 3e-2);
        assertThat(fit.certificate().orElseThrow().assumptions()).hasSize(1);
        assertThat(fit.error()).isBetween(freshError(WAVE, fit, 20_000), 3e-2);
        assertThat(fit.calls()).isEqualTo(watched.calls.get()).isEqualTo(watched.points.size());
    }

    @ParameterizedTest
    @ValueSource(strings = {"tanh", "step"})
    void aProofThatRunsOutOfCallsSaysSo(String activation) {
        Approximation fit = Approximator.of(Activation.named(activation))
                .withCallLimit(100)
                .approximate(Enclosable.lipschitz(WAVE, 4), RANGE, 3e-2);
        assertThat(fit.status()).isEqualTo(Approximation.Status.PROOF_OUT_OF_BUDGET);
        assertThat(fit.stopReason()).isEqualTo(StopReason.CALL_LIMIT);
        assertThat(fit.calls()).isEqualTo(100);
    }

    @ParameterizedTest
    @ValueSource(strings = {"tanh", "relu"})
    void samplesOfAPartOfTheBoxDoNotSpeakForTheRest(String activation) {
        Approximator blind = Approximator.of(Activation.named(activation))
                .withSamples(Samples.grid(WAVE, Box.of(-1, 1), 300))
                .withCallLimit(0);
        ToleranceNotMetException miss =
                assertThrows(ToleranceNotMetException.class, () -> blind.approximate(WAVE, RANGE, 3e-2));
        assertThat(miss).hasMessageContaining("part of the box").hasMessageContaining("unknown error");
        assertThat(miss.best().error()).isInfinite();
    }

    @Test
    void anInterruptHalfwayAcrossTheBoxIsNoSuccess() {
        RealFunction flatSoFar = RealFunction.of(x -> {
            if (x > 0.5) {
                Thread.currentThread().interrupt();
            }
            return Math.max(1, x);
        });
        try {
            assertThrows(ToleranceNotMetException.class, () -> TANH.approximate(flatSoFar, RANGE, 1e-3));
        } finally {
            assertThat(Thread.interrupted()).isTrue();
        }
    }

    @Test
    void aBoxOfOneOrTwoDoublesTakesACallForEach() {
        Watched watched = new Watched(WAVE, Box.of(1, 1));
        TANH.withNoise(1e-4).withCallLimit(1).approximate(watched, Box.of(1, 1), 1e-2);
        assertThat(watched.calls.get()).isOne();
        assertThat(TANH.approximate(WAVE, Box.of(1, Math.nextUp(1.0)), 1e-9).calls())
                .isEqualTo(2);
    }

    @Test
    void theBestFewStepsLoseLittleToALimitOnCalls() {
        RealFunction f = RealFunction.of(x -> Math.sin(9 * x) + x);
        Approximator steps = Approximator.of(Activation.STEP);
        assertThat(freshError(f, steps.withCallLimit(300).bestOfWidth(f, RANGE, 4), 20_000))
                .isLessThan(1.01 * steps.bestOfWidth(f, RANGE, 4).error());
    }

    private static RealFunction noisy(double deviation) {
        Random random = new Random(4);
        return RealFunction.of(x -> WAVE.value(x) + deviation * random.nextGaussian());
    }

    @Test
    void declaredNoiseIsAveragedOut() {
        Approximation fit = TANH.withNoise(0.01).approximate(noisy(0.01), RANGE, 0.01);
        assertThat(freshError(WAVE, fit, 20_000)).isLessThanOrEqualTo(0.01);
    }

    @Test
    void noiseThatTheCallsCannotAverageOutIsAMiss() {
        assertThatThrownBy(() -> TANH.withNoise(0.01).withCallLimit(200).approximate(noisy(0.01), RANGE, 1e-4))
                .isInstanceOf(ToleranceNotMetException.class)
                .hasMessageContaining("more calls");
    }

    @Test
    void noiseThatTheTimeCannotAverageOutIsAMiss() {
        Approximator hurried = TANH.withNoise(0.1).withBudget(Budget.standard().withTime(Duration.ofMillis(300)));
        ToleranceNotMetException miss =
                assertThrows(ToleranceNotMetException.class, () -> hurried.approximate(noisy(0.1), RANGE, 1e-5));
        assertThat(miss.best().stopReason()).isEqualTo(StopReason.TIME_LIMIT);
    }

    @Test
    void undeclaredNoiseAndJumpsAreNamed() {
        assertThatThrownBy(() -> TANH.approximate(noisy(0.01), RANGE, 1e-3))
                .isInstanceOf(ToleranceNotMetException.class)
                .hasMessageContaining("withNoise");
        assertThatThrownBy(() -> TANH.approximate(RealFunction.of(x -> x < 0.3 ? 0 : 1), RANGE, 1e-3))
                .isInstanceOf(ToleranceNotMetException.class)
                .hasMessageContaining("jumps at x = 0.3");
    }

    @ParameterizedTest
    @ValueSource(strings = {"tanh", "relu"})
    void aLambdaWithoutAValueIsRefusedWithThePoint(String activation) {
        Approximator approximator = Approximator.of(Activation.named(activation));
        assertThatThrownBy(() -> approximator.approximate(RealFunction.of(Math::sqrt), RANGE, 1e-3))
                .isInstanceOf(UndefinedException.class)
                .hasMessageContaining("x = -");
        RuntimeException failure = new IllegalStateException("the solver failed");
        RealFunction throwing = RealFunction.of(x -> {
            throw failure;
        });
        assertThatThrownBy(() -> approximator.approximate(throwing, RANGE, 1e-3))
                .isInstanceOf(UndefinedException.class)
                .cause()
                .isSameAs(failure);
    }

    @Tag("slow")
    @Test
    void aFitThatOutgrowsTheHeapIsAMiss() throws IOException, InterruptedException {
        assertThat(ChildJvm.output(List.of("-Xmx48m"), SmallHeap.class).lines())
                .hasSize(3)
                .allMatch(line -> line.contains("heap"));
    }

    /** Asks for 100,000 pieces, 300,000 steps and hundreds of neurons, and prints each miss. */
    static final class SmallHeap {
        private SmallHeap() {}

        public static void main(String[] args) {
            miss(Activation.RELU, WAVE, 1e-10);
            miss(Activation.STEP, WAVE, 1e-5);
            miss(Activation.TANH, RealFunction.of(6, x -> Math.sin(x[0] * x[1] + x[2] * x[5]) * x[3] + x[4]), 1e-6);
        }

        private static void miss(Activation activation, RealFunction f, double tolerance) {
            System.out.println(assertThrows(
                            ToleranceNotMetException.class,
                            () -> Approximator.of(activation).approximate(f, Box.cube(f.inputs(), -1, 2), tolerance))
                    .getMessage());
        }
    }

    @Tag("slow")
    @Test
    void aCallPriceNeedsFewerThanFiveThousandCalls() {
        String price = "s = vol*sqrt(T); d = (ln(S/100) + r*T)/s + s/2; S*normcdf(d) - 100*exp(-r*T)*normcdf(d - s)";
        RealFunction f = RealFunction.of(4, Formula.parse(price, "S", "vol", "T", "r")::value);
        Box box = Box.of(new double[] {80, 0.1, 0.25, 0}, new double[] {120, 0.4, 2, 0.05});
        Approximation fit = TANH.withCallLimit(5000).approximate(f, box, 0.01);
        assertThat(fit.calls()).isLessThanOrEqualTo(5000);
        assertThat(freshError(f, fit, 100_000)).isLessThanOrEqualTo(0.01);

        Formula atFixedRate = Formula.parse("r = 0.03; " + price, "S", "vol", "T");
        Box rest = Box.of(Arrays.copyOf(box.lows(), 3), Arrays.copyOf(box.highs(), 3));
        assertThat(TANH.approximate(atFixedRate, rest, 0.01).isProven()).isTrue();
    }
}
