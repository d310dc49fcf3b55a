package org.supnet.construct;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.supnet.Cases;
import org.supnet.budget.StopReason;
import org.supnet.function.Box;
import org.supnet.function.Formula;
import org.supnet.function.RealFunction;
import org.supnet.network.Activation;
import org.supnet.network.Network;
import org.supnet.network.ShallowNetwork;
import org.supnet.norm.SupNorm;

class BumpsTest {
    private static final Formula WIGGLE = Formula.parse("sin(3*x)*cos(x) + 0.3*sin(7*x)");
    private static final Box RANGE = Box.of(-3, 3);

    @Test
    void theChaptersVariantReproducesItsErrors() {
        double[] grid = IntStream.range(0, 1000)
                .mapToDouble(i -> RANGE.along(0, i / 999.0))
                .toArray();
        List<MatchResult> published = Pattern.compile("\"(\\d+)\": ([\\d.]+)")
                .matcher(Cases.text("/chapter/numbers.json"))
                .results()
                .toList();
        assertThat(published).hasSize(100);
        for (MatchResult entry : published) {
            int count = Integer.parseInt(entry.group(1));
            double[] values = BumpBasis.uniform(RANGE, count)
                    .chapterVariant(30)
                    .approximate(WIGGLE)
                    .values(grid);
            double error = IntStream.range(0, grid.length)
                    .mapToDouble(i -> Math.abs(values[i] - WIGGLE.value(grid[i])))
                    .max()
                    .orElseThrow();
            assertThat(error).as("%d bumps", count).isCloseTo(Double.parseDouble(entry.group(2)), within(1e-10));
        }
    }

    @Test
    void neighboursShareNeuronsExceptInTheChaptersVariant() {
        BumpBasis basis = BumpBasis.uniform(RANGE, 50);
        assertThat(basis.approximate(WIGGLE).width()).isEqualTo(49);
        assertThat(basis.chapterVariant(30).approximate(WIGGLE).width()).isEqualTo(100);
        assertThatIllegalStateException()
                .isThrownBy(() -> basis.chapterVariant(30).errorBound(1));
    }

    @Test
    void fiftyBumpsAreProvenUnderSixteenOverN() {
        provenTimesCount(50);
    }

    @Test
    @Tag("slow")
    void tenThousandBumpsAreProvenUnderSixteenOverN() {
        double fifty = provenTimesCount(50);
        double thousand = provenTimesCount(1000);
        long start = System.nanoTime();
        double tenThousand = provenTimesCount(10_000);
        System.out.println(Problem.format(
                "bumps: N x proven error %.2f, %.2f, %.2f at N = 50, 1000, 10000; the last in %.2f s",
                fifty, thousand, tenThousand, (System.nanoTime() - start) / 1e9));
    }

    private static double provenTimesCount(int count) {
        Construction<Network> bumps = Bumps.of(Activation.SIGMOID).ofCount(WIGGLE, RANGE, count);
        assertThat(bumps.isProven()).isTrue();
        assertThat(bumps.error() * count).isLessThan(16);
        return bumps.error() * count;
    }

    @Test
    void adaptiveEdgesBeatEqualOnesAtAVerticalTangent() {
        Formula root = Formula.parse("sqrt(x)");
        Box unit = Box.of(0, 1);
        ShallowNetwork equal = BumpBasis.uniform(unit, 100).approximate(root);
        ShallowNetwork adaptive = BumpBasis.adaptive(root, unit, 100).approximate(root);
        assertThat(SupNorm.estimate(root, equal, unit).value()).isGreaterThan(0.07);
        assertThat(SupNorm.estimate(root, adaptive, unit).value()).isLessThan(0.0075);
    }

    @Test
    void aMonotoneTargetTakesAStepForEachTwoTolerancesOfItsRise() {
        Construction<Staircase> fewest = Staircase.fewestSteps(Formula.parse("cbrt(x)"), Box.of(-1, 8), 0.0101);
        assertThat(fewest.result().heights()).hasSize(149);
        assertThat(fewest.isProven()).isTrue();
        assertThat(Staircase.bestOfWidth(Formula.parse("x^3"), Box.of(0, 2), 9).error())
                .isBetween(0.4, 0.4005);
    }

    @Test
    void stepsLandOnTheTargetsOwnJumps() {
        Formula f = Formula.parse("step(x) - 2*step(x - 0.5)");
        for (double tolerance : new double[] {1e-9, 0.3}) {
            Construction<Staircase> fit = Staircase.fewestSteps(f, Box.of(-1, 2), tolerance);
            assertThat(fit.best().edges()).containsExactly(-1, 0, 0.5, 2);
            assertThat(fit.meetsTolerance()).isTrue();
        }
    }

    @Test
    void meetsAToleranceWithEveryKindOfBump() {
        for (Activation activation :
                List.of(Activation.SIGMOID, Activation.STEP, Activation.RELU, Activation.leakyRelu(0.2))) {
            Construction<Network> bumps = Bumps.of(activation).within(WIGGLE, RANGE, 0.05);
            assertThat(bumps.isProven()).as(activation.name()).isTrue();
            assertThat(SupNorm.estimate(WIGGLE, bumps.result(), RANGE).value()).isBetween(0.04, 0.05);
        }
    }

    @Test
    void meetsAToleranceInTwoInputs() {
        Formula f = Formula.parse("sin(x)*cos(y)");
        Box box = Box.cube(2, 0, 2);
        Construction<Network> bumps = Bumps.of(Activation.SIGMOID).within(f, box, 0.25);
        assertThat(bumps.isProven()).isTrue();
        assertThat(SupNorm.estimate(f, bumps.result(), box).value()).isBetween(0.15, 0.25);
    }

    @Test
    void aFixedSharpnessMissesAFineTolerance() {
        Construction<Network> bumps =
                Bumps.of(Activation.SIGMOID).withSharpness(3).within(WIGGLE, RANGE, 0.01);
        assertThat(bumps.stopReason()).isEqualTo(StopReason.NO_PROGRESS);
        assertThatIllegalStateException().isThrownBy(bumps::result).withMessageContaining("not met");
    }

    @Test
    void aBoxBumpIsOneOnItsCellAndZeroOnTheOthers() {
        BoxBumps grid = BoxBumps.uniform(Box.cube(3, 0, 3), 3);
        Network bump = grid.bump(new int[] {1, 0, 2});
        for (double[] center : grid.nodes()) {
            boolean own = Arrays.equals(center, new double[] {1.5, 0.5, 2.5});
            assertThat(bump.value(center)).isCloseTo(own ? 1 : 0, within(0.01));
        }
    }

    @Test
    void aGridMayHaveMoreStepsThanANetworkMayHaveInputs() {
        Formula f = Formula.parse("sin(x*y)");
        Network network = BoxBumps.uniform(Box.cube(2, 0, 1), 50).approximate(f);
        assertThat(network.layers().get(0).width()).isEqualTo(98);
        assertThat(network.value(new double[] {0.5, 0.8})).isCloseTo(Math.sin(0.4), within(0.02));
    }

    @Test
    void aProductOfCosinesIsTwoRidges() {
        RealFunction f = Formula.parse("cos(2*x)*cos(4*y)");
        Box box = Box.cube(2, 0, Math.PI);
        CosineExpansion expansion = CosineExpansion.of(f, box, 6);
        assertThat(expansion.directions()).isDeepEqualTo(new double[][] {{1, 2}, {1, -2}});
        assertThat(SupNorm.estimate(f, expansion, box).value()).isLessThan(1e-13);
        ShallowNetwork network = expansion.toNetwork(Activation.TANH, 600);
        assertThat(network.width()).isBetween(590, 600);
        assertThat(SupNorm.estimate(f, network, box).value()).isLessThan(0.52 * 2 * 3 * Math.PI / 300);
    }

    @Test
    void refusesBadInputByName() {
        BumpBasis basis = BumpBasis.uniform(RANGE, 4);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> BumpBasis.uniform(RANGE, 0))
                .withMessageContaining("count");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> BumpBasis.of(new double[] {0, Double.NaN, 1}))
                .withMessageContaining("increasing");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> basis.withActivation(Activation.SINE))
                .withMessageContaining("sigmoidal");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> basis.approximate(RealFunction.of(Math::log)))
                .withMessageContaining("x = -2.25");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> BumpBasis.countFor(RANGE, Activation.SIGMOID, 1, 1e-9))
                .withMessageContaining("1000000");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> BoxBumps.uniform(Box.cube(20, 0, 1), 10))
                .withMessageContaining("1000000");
    }
}
