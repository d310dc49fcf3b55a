package org.supnet.construct;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.within;

import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.DoubleRange;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.supnet.Cases;
import org.supnet.budget.Budget;
import org.supnet.budget.StopReason;
import org.supnet.function.Box;
import org.supnet.function.Formula;
import org.supnet.function.RealFunction;
import org.supnet.function.UndefinedException;
import org.supnet.network.Activation;
import org.supnet.network.ShallowNetwork;
import org.supnet.norm.SupNorm;
import org.supnet.norm.Tolerance;

class PiecewiseLinearTest {
    private static final Box UNIT = Box.of(0, 1);

    @Provide
    Arbitrary<Problem> problems() {
        return Problem.any();
    }

    private static int provenWidth(String formula, Box box, double tolerance) {
        Construction<PiecewiseLinear> fit = PiecewiseLinear.fewestPieces(Formula.parse(formula), box, tolerance);
        assertThat(fit.isProven()).as("%s at %s: %s", formula, tolerance, fit).isTrue();
        assertThat(fit.error()).isLessThanOrEqualTo(tolerance);
        return fit.result().toNetwork().width();
    }

    @Test
    void needsNoMoreNeuronsThanTheReferencePieces() {
        double[] tolerances = {0.1, 0.05, 0.01, 0.005};
        for (String[] row : Cases.rows("relu-pieces.tsv")) {
            Box box = Box.of(Formula.constant(row[1]), Formula.constant(row[2]));
            for (int k = 0; k < tolerances.length; k++) {
                assertThat(provenWidth(row[0], box, tolerances[k]))
                        .as("%s at %s", row[0], tolerances[k])
                        .isLessThanOrEqualTo(Integer.parseInt(row[3 + k]));
            }
        }
        assertThat(provenWidth("1.5 - sqrt(x)", Box.of(0.1, 10), 0.007)).isEqualTo(8);
    }

    @Test
    @Tag("slow")
    void fitsThousandsOfPieces() {
        long start = System.nanoTime();
        int width = provenWidth("sin(x)", Box.of(0, 2 * Math.PI), 1e-7);
        // The limit is the integral of sqrt|f''| over 4 sqrt(tolerance), which is 3789.
        assertThat(width).isBetween(3780, 3800);
        System.out.println(Problem.format(
                "relu: sin(x) at 1e-7, proven with %d neurons in %.2f s", width, (System.nanoTime() - start) / 1e9));
    }

    @Property(tries = 6, seed = "19")
    void theBestFitToASquareHasErrorOneOverEightNSquared(@ForAll @IntRange(min = 1, max = 60) int pieces) {
        Construction<PiecewiseLinear> fit = PiecewiseLinear.bestOfPieces(Formula.parse("x^2"), UNIT, pieces);
        assertThat(fit.error() * 8 * pieces * pieces).isBetween(1.0, 1.0011);
        assertThat(fit.result().breakpoints()[1]).isCloseTo(1.0 / pieces, within(1e-3 / pieces));
    }

    @Test
    void theScaleOfTheBoxDoesNotMatter() {
        Construction<PiecewiseLinear> fit = PiecewiseLinear.bestOfWidth(Formula.parse("x^2"), Box.of(0, 80_000), 20);
        assertThat(fit.result().toNetwork().width()).isLessThanOrEqualTo(20);
        assertThat(fit.isProven()).isTrue();
        assertThat(fit.error()).isLessThanOrEqualTo(2.002e6);
    }

    @Property(tries = 8, seed = "19")
    void onePieceFewerMissesTheTolerance(
            @ForAll("problems") Problem problem, @ForAll @DoubleRange(min = -4, max = -1) double exponent) {
        double tolerance = Math.pow(10, exponent);
        int pieces = PiecewiseLinear.fewestPieces(problem.f(), problem.box(), tolerance)
                .result()
                .pieces();
        if (pieces > 1) {
            assertThat(PiecewiseLinear.bestOfPieces(problem.f(), problem.box(), pieces - 1)
                            .error())
                    .isGreaterThan(0.998 * tolerance);
        }
    }

    @Property(tries = 30, seed = "19")
    void recoversAPolygonAndRoundTripsThroughANetwork(
            @ForAll long seed, @ForAll @IntRange(min = 1, max = 12) int pieces) {
        Random random = new Random(seed);
        double[] xs = random.doubles(pieces + 1, -3, 5).sorted().toArray();
        PiecewiseLinear polygon =
                PiecewiseLinear.of(xs, random.doubles(pieces + 1).toArray());
        Box box = Box.of(xs[0], xs[pieces]);
        ShallowNetwork network = polygon.toNetwork(random.nextBoolean() ? Activation.RELU : Activation.leakyRelu(0.3));
        assertThat(network.width()).isEqualTo(pieces);
        assertThat(PiecewiseLinear.from(network, box).breakpoints()).containsExactly(xs);
        assertThat(PiecewiseLinear.from(network, box).heights()).containsExactly(polygon.heights(), within(1e-9));
        assertThat(PiecewiseLinear.fewestPieces(network, box, 1e-6).result().pieces())
                .isLessThanOrEqualTo(pieces);
    }

    @ParameterizedTest
    @CsvSource({
        "abs(x - 0.3), -1, 1, 1e-9, 2",
        "relu(x - 0.3), -1, 1, 1e-9, 2",
        "relu(0.3 - x), -1, 1, 1e-9, 2",
        "sqrt(x), 0, 1, 1e-5, 160",
        "sqrt(1 - x^2), -1, 1, 1e-4, 131",
        "x^0.1, 0, 1, 1e-2, 14",
        "1e9 + sin(x), 0, 6, 1e-3, 39",
        "sin(x), 1e9, 1000000006, 1e-3, 39",
        "1e-200*sin(1e100*x), 0, 6e-100, 1e-203, 39",
        "sin(2048*pi*x)^2, 0, 0.0625, 0.1, 256",
        "x + exp(-((x - 0.3141)/1e-7)^2), 0, 1, 1e-2, 14"
    })
    void copesWithAwkwardTargets(String formula, double low, double high, double tolerance, int neurons) {
        assertThat(provenWidth(formula, Box.of(low, high), tolerance)).isLessThanOrEqualTo(neurons);
    }

    @Test
    void aLevelEndSavesANeuron() {
        for (String formula : new String[] {"relu(x - 0.3)", "relu(0.3 - x)"}) {
            Formula f = Formula.parse(formula);
            assertThat(PiecewiseLinear.bestOfWidth(f, UNIT, 1).error()).isLessThan(1e-14);
            Construction<PiecewiseLinear> fit =
                    PiecewiseLinear.fewestNeurons(f, UNIT, Tolerance.absolute(1e-9), Budget.standard());
            assertThat(fit.result().toNetwork().width()).isOne();
        }
    }

    @Test
    void meetsARelativeTolerance() {
        Formula f = Formula.parse("exp(x)");
        Box box = Box.of(-10, 10);
        Tolerance tolerance = Tolerance.relative(1e-3);
        Construction<PiecewiseLinear> fit = PiecewiseLinear.fewestPieces(f, box, tolerance, Budget.standard());
        assertThat(fit.isProven()).isTrue();
        assertThat(SupNorm.check(f, fit.result().toNetwork(), box, tolerance).isProven())
                .isTrue();
        assertThat(fit.result().pieces()).isBetween(158, 159); // 20 / (4 sqrt(1e-3))
    }

    @Test
    @Tag("slow")
    void aLambdaIsSampledAndMayBeNoisy() {
        Random noise = new Random(1);
        RealFunction f = RealFunction.of(x -> Math.sin(6 * x) + 1e-3 * noise.nextDouble(-1, 1));
        Construction<PiecewiseLinear> fit = PiecewiseLinear.fewestPieces(f, UNIT, 0.01);
        assertThat(fit.result().pieces()).isLessThanOrEqualTo(14);
        assertThat(fit.isProven()).isFalse();
        assertThat(fit.certificate()).isEmpty();
    }

    @Test
    void aJumpIsMissedByHalfItsHeight() {
        Construction<PiecewiseLinear> fit =
                PiecewiseLinear.fewestPieces(RealFunction.of(x -> x < 0.3 ? x * x : 1 + x * x), UNIT, 0.01);
        assertThat(fit.stopReason()).isEqualTo(StopReason.NO_PROGRESS);
        assertThat(fit.error()).isBetween(0.49, 0.51);
        assertThatIllegalStateException().isThrownBy(fit::result).withMessageContaining("jumps");
    }

    @Test
    @Tag("slow")
    void aPoleIsReportedAsSuch() {
        assertThatExceptionOfType(UndefinedException.class)
                .isThrownBy(() -> PiecewiseLinear.fewestPieces(Formula.parse("tan(x)"), Box.of(0, 2), 0.01))
                .withMessageContaining("1.57");
    }

    @Test
    void anInterruptStopsTheSamplingAtOnce() {
        AtomicInteger calls = new AtomicInteger();
        RealFunction f = RealFunction.of(x -> {
            if (calls.incrementAndGet() == 5000) {
                Thread.currentThread().interrupt();
            }
            return Math.sin(6 * x);
        });
        Construction<PiecewiseLinear> fit = PiecewiseLinear.fewestPieces(f, UNIT, 1e-4);
        assertThat(Thread.interrupted()).isTrue();
        assertThat(fit.stopReason()).isEqualTo(StopReason.INTERRUPTED);
        assertThat(calls.get()).isLessThan(5010);
        assertThat(fit.meetsTolerance()).isFalse();
        assertThat(SupNorm.estimate(f, fit.best(), UNIT).value()).isLessThan(1e-3);
    }

    @Test
    void aSmallBudgetNeverClaimsWhatItDidNotCheck() {
        Formula f = Formula.parse("sin(6*x)");
        for (long work = 0; work < 1e9; work = 4 * work + 1000) {
            Construction<PiecewiseLinear> fit = PiecewiseLinear.fewestPieces(
                    f, UNIT, Tolerance.absolute(1e-3), Budget.standard().withWork(work));
            double error = SupNorm.estimate(f, fit.best(), UNIT).value();
            assertThat(fit.meetsTolerance() ? error <= 1e-3 : fit.stopReason() == StopReason.WORK_LIMIT)
                    .isTrue();
        }
    }
}
