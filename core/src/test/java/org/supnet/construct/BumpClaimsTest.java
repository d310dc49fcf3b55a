package org.supnet.construct;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.DoubleRange;
import net.jqwik.api.constraints.IntRange;
import org.supnet.function.Box;
import org.supnet.function.Formula;
import org.supnet.function.RealFunction;
import org.supnet.network.Activation;
import org.supnet.network.Network;
import org.supnet.network.ShallowNetwork;
import org.supnet.norm.SupNorm;

/** The claims of section 19.2 and exercise 19.2, over random targets and boxes. */
@PropertyDefaults(tries = 30)
class BumpClaimsTest {
    @Provide
    Arbitrary<Problem> problems() {
        return Problem.any();
    }

    @Provide
    Arbitrary<Problem> smoothProblems() {
        return Problem.smooth();
    }

    @Provide
    Arbitrary<Activation> bumpActivations() {
        return Arbitraries.of(
                Activation.SIGMOID,
                Activation.TANH,
                Activation.STEP,
                Activation.RELU,
                Activation.leakyRelu(0.1),
                Activation.of("arctangent", Formula.parse("atan(x - 2)")));
    }

    private static double error(RealFunction f, Network network, Box box) {
        return SupNorm.estimate(f, network, box).value();
    }

    @Property(seed = "19")
    void section19_2_theSigmoidTendsToAStep(
            @ForAll("problems") Problem problem,
            @ForAll @DoubleRange(min = 0.01, max = 2) double distance,
            @ForAll @DoubleRange(min = 1, max = 10_000) double sharpness) {
        BumpBasis basis = BumpBasis.uniform(problem.box(), 2).withSharpness(sharpness);
        double edge = basis.edges()[1];
        double tail = Math.exp(-sharpness * distance) * (1 + 1e-9) + 1e-15;
        assertThat(basis.step(1).value(edge)).isCloseTo(0.5, within(1e-10));
        assertThat(basis.step(1).value(edge - distance)).isCloseTo(0, within(tail));
        assertThat(basis.step(1).value(edge + distance)).isCloseTo(1, within(tail));
    }

    @Property(seed = "19")
    void section19_2_twoStepsMakeABump(
            @ForAll("problems") Problem problem,
            @ForAll @DoubleRange(min = 0, max = 1) double place,
            @ForAll @DoubleRange(min = 1, max = 1000) double sharpness) {
        BumpBasis basis = BumpBasis.uniform(problem.box(), 3).withSharpness(sharpness);
        double x = problem.box().along(0, place);
        double from = basis.edges()[1];
        double to = basis.edges()[2];
        ShallowNetwork bump = basis.bump(1);
        assertThat(bump.width()).isEqualTo(2);
        assertThat(bump.value(x))
                .isCloseTo(basis.step(1).value(x) - basis.step(2).value(x), within(1e-11));
        double tail = Math.exp(-sharpness * Math.min(Math.abs(x - from), Math.abs(x - to)));
        assertThat(bump.value(x)).isCloseTo(from < x && x < to ? 1 : 0, within(2 * tail + 1e-11));
    }

    @Property(tries = 60, seed = "19")
    void section19_2_theErrorIsUnderItsAPrioriBoundWhichIsCOverN(
            @ForAll("problems") Problem problem,
            @ForAll("bumpActivations") Activation activation,
            @ForAll @IntRange(min = 1, max = 200) int count) {
        BumpBasis basis = BumpBasis.uniform(problem.box(), count).withActivation(activation);
        double bound = basis.errorBound(problem.lipschitz());
        assertThat(error(problem.f(), basis.approximate(problem.f()), problem.box()))
                .isLessThan(bound + 1e-12);
        assertThat(bound)
                .isLessThan(0.5201 * problem.lipschitz() * problem.box().width(0) / count);
    }

    @Property(tries = 60, seed = "19")
    void section19_2_theBoundHoldsForAnyEdgesAndSharpness(
            @ForAll("problems") Problem problem, @ForAll long seed, @ForAll @IntRange(max = 60) int sharpness) {
        Box box = problem.box();
        double[] edges = new Random(seed)
                .doubles(20)
                .map(t -> box.along(0, t * t))
                .sorted()
                .toArray();
        edges[0] = box.low(0);
        edges[19] = box.high(0);
        BumpBasis basis =
                sharpness % 2 == 0 ? BumpBasis.of(edges) : BumpBasis.of(edges).withSharpness(sharpness);
        assertThat(error(problem.f(), basis.approximate(problem.f()), box))
                .isLessThan(basis.errorBound(problem.lipschitz()));
    }

    @Property(seed = "19")
    void section19_2_theCountFromAModulusOfContinuityMeetsItsTolerance(
            @ForAll("problems") Problem problem,
            @ForAll("bumpActivations") Activation activation,
            @ForAll @DoubleRange(min = 0.1, max = 1) double tolerance) {
        Box box = problem.box();
        Formula cusp = Formula.parse("sqrt(abs(x - " + box.along(0, 0.3) + "))");
        int count = BumpBasis.countFor(box, activation, Math::sqrt, tolerance);
        BumpBasis basis = BumpBasis.uniform(box, count).withActivation(activation);
        assertThat(basis.errorBound(Math::sqrt))
                .isBetween(error(cusp, basis.approximate(cusp), box), tolerance + 1e-12);
    }

    @Property(seed = "19")
    void section19_2_hatsHaveErrorCOverNSquared(
            @ForAll("smoothProblems") Problem problem, @ForAll @IntRange(min = 1, max = 200) int count) {
        BumpBasis hats = BumpBasis.uniform(problem.box(), count).withActivation(Activation.RELU);
        double bound = hats.errorBoundFromCurvature(problem.curvature());
        assertThat(error(problem.f(), hats.approximate(problem.f()), problem.box()))
                .isLessThan(bound + 1e-12);
        assertThat(bound * count * count)
                .isCloseTo(problem.curvature() * Math.pow(problem.box().width(0), 2) / 8, within(1e-8));
    }

    @Property(seed = "19")
    void section19_2_fixedSharpnessStallsOnATargetThatIsNotZeroAtAnEnd(
            @ForAll("problems") Problem problem, @ForAll @IntRange(min = 500, max = 2000) int count) {
        double end = problem.box().low(0);
        double height = problem.f().value(end);
        Assume.that(Math.abs(height) > 0.5);
        BumpBasis basis = BumpBasis.uniform(problem.box(), count);
        assertThat(basis.chapterVariant(100).approximate(problem.f()).value(end))
                .isCloseTo(height / 2, within(Math.abs(height) / 5));
        assertThat(basis.approximate(problem.f()).value(end)).isCloseTo(height, within(Math.abs(height) / 10));
    }

    @Property(tries = 12, seed = "19")
    void exercise19_2_boxBumpsConvergeEverywhereInTheBox(
            @ForAll("problems") Problem across,
            @ForAll("problems") Problem along,
            @ForAll @IntRange(max = 3) int kind,
            @ForAll @IntRange(min = 1, max = 12) int count) {
        Activation activation =
                new Activation[] {Activation.SIGMOID, Activation.TANH, Activation.STEP, Activation.RELU}[kind];
        Box box = product(across, along);
        Formula f = Formula.parse("2 + sin(x*y/5)");
        Network network =
                BoxBumps.uniform(box, count).withActivation(activation).approximate(f);
        // Each partial derivative is at most 9/5.
        assertThat(error(f, network, box)).isLessThan(1.8 * (box.width(0) + box.width(1)) / count);
        assertThat(network.layers()).hasSize(3);
    }

    @Property(tries = 6, seed = "19")
    void exercise19_2_oneHiddenLayerConvergesAlongRidges(
            @ForAll("smoothProblems") Problem across, @ForAll("smoothProblems") Problem along) {
        Box box = product(across, along);
        RealFunction f =
                RealFunction.of(2, p -> across.f().value(p[0]) * along.f().value(p[1]));
        double[][] grid = Grid.points(new double[][] {
            BumpBasis.uniform(across.box(), 23).edges(),
            BumpBasis.uniform(along.box(), 23).edges()
        });
        double[] errors = IntStream.of(3, 15)
                .mapToObj(k -> CosineExpansion.of(f, box, k)
                        .toNetwork(Activation.RELU, 20 * k * k)
                        .values(grid))
                .mapToDouble(values -> IntStream.range(0, grid.length)
                        .mapToDouble(i -> Math.abs(values[i] - f.value(grid[i])))
                        .max()
                        .orElseThrow())
                .toArray();
        assertThat(errors[1]).isLessThan(errors[0] / 2);
    }

    private static Box product(Problem across, Problem along) {
        return Box.of(
                new double[] {across.box().low(0), along.box().low(0)},
                new double[] {across.box().high(0), along.box().high(0)});
    }
}
