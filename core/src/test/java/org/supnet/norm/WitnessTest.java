package org.supnet.norm;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.supnet.budget.Budget;
import org.supnet.function.Box;
import org.supnet.function.Formula;
import org.supnet.function.RealFunction;
import org.supnet.network.Activation;
import org.supnet.network.ShallowNetwork;

class WitnessTest {
    private static final Box RANGE = Box.of(-1, 1);
    private static final Formula ABS = Formula.parse("abs(x)");

    @ParameterizedTest
    @CsvSource({
        "abs(x), 2, 0.125",
        "abs(x), 3, 0.125",
        "abs(x - 0.5), 2, 0.18",
        "abs(x), 0, 0.5",
        "0*x, 3, 0",
        "x^3 - x, 3, 0",
        "x^11, 10, 0.0009765625"
    })
    void theFloorIsTheKnownBestError(String formula, int degree, double best) {
        Witness<Formula> floor = Witness.forDegree(Formula.parse(formula), RANGE, degree);
        assertThat(floor.isProven()).isTrue();
        assertThat(floor.lowerBound()).isBetween(best * (1 - 1e-8), best);
        assertThat(floor.error()).isCloseTo(best, within(1e-8));
    }

    @Test
    void findsASpikeThatSamplingMisses() {
        Witness<Formula> floor = Witness.forDegree(Formula.parse("exp(-((x - 0.3141)/1e-7)^2)"), RANGE, 0);
        assertThat(floor.lowerBound()).isBetween(0.499, 0.5);
    }

    @Test
    void approachesBernsteinsConstant() {
        Witness<Formula> floor = Witness.forDegree(ABS, RANGE, 60);
        assertThat(floor.isProven()).isTrue();
        assertThat(60 * floor.lowerBound()).isCloseTo(0.2801694990, within(1e-4));
    }

    @Test
    void findsTheFloorInSeveralInputs() {
        Witness<Formula> floor = Witness.forDegree(Formula.parse("x^2*y^2"), Box.cube(2, -1, 1), 3);
        assertThat(floor.isProven()).isTrue();
        assertThat(floor.lowerBound()).isBetween(0.25 - 1e-4, 0.25);
    }

    private static Formula randomTarget(Random random, Box box) {
        return Formula.parse(
                "sin(" + random.nextDouble(1, 4) + "*x) + abs(x - " + box.along(0, random.nextDouble()) + ")");
    }

    private static Box randomRange(Random random) {
        double low = random.nextDouble(-3, 3);
        return Box.of(low, low + random.nextDouble(1, 3));
    }

    private static ShallowNetwork randomNeurons(Random random, Activation activation, Box box, int width) {
        double[][] weights = new double[width][];
        double[] biases = new double[width];
        for (int j = 0; j < width; j++) {
            weights[j] = new double[] {random.nextDouble(1, 6)};
            biases[j] = -weights[j][0] * box.along(0, (j + random.nextDouble(0.2, 0.8)) / width);
        }
        return ShallowNetwork.of(activation, weights, biases, new double[width], 0);
    }

    @Property(tries = 12, seed = "19")
    void section19_3_theWitnessAnnihilatesEveryNeuronAndMeetsTheBestError(
            @ForAll long seed, @ForAll @IntRange(min = 1, max = 8) int width) {
        Random random = new Random(seed);
        Box box = randomRange(random);
        Formula f = randomTarget(random, box);
        Activation activation =
                new Activation[] {Activation.SIGMOID, Activation.TANH, Activation.RELU}[random.nextInt(3)];
        ShallowNetwork neurons = randomNeurons(random, activation, box, width);
        Witness<ShallowNetwork> witness = Witness.forNeurons(f, neurons, box);
        ShallowNetwork any = ShallowNetwork.of(
                activation,
                neurons.weights(),
                neurons.biases(),
                random.doubles(width).toArray(),
                1);
        assertThat(witness.integrate(any)).isCloseTo(0, within(1e-11));
        assertThat(Arrays.stream(witness.masses()).map(Math::abs).sum()).isCloseTo(1, within(1e-12));
        assertThat(witness.isProven()).isTrue();
        assertThat(witness.integrate(f)).isCloseTo(witness.lowerBound(), within(1e-6));
        assertThat(SupNorm.certify(f, witness.best(), box).upper() / witness.lowerBound())
                .isBetween(1.0, 1.002);
    }

    @Property(tries = 12, seed = "19")
    void section19_6_polynomialActivationsNeverPassTheirFloor(
            @ForAll long seed,
            @ForAll @IntRange(min = 1, max = 5) int degree,
            @ForAll @IntRange(min = 1, max = 30) int width) {
        Random random = new Random(seed);
        Box box = randomRange(random);
        Formula f = randomTarget(random, box);
        Activation polynomial =
                Activation.polynomial(random.doubles(degree + 1, 0.5, 1).toArray());
        Witness<Formula> floor = Witness.forDegree(f, box, degree);
        ShallowNetwork best = Witness.forNeurons(f, randomNeurons(random, polynomial, box, width), box)
                .best();
        double error = SupNorm.estimate(f, best, box).value();
        assertThat(floor.isProven()).isTrue();
        assertThat(error).isGreaterThan(floor.lowerBound() * (1 - 1e-6));
        assertThat(floor.rulesOut(Tolerance.absolute(1.001 * error))).isFalse();
        if (width > degree) {
            assertThat(floor.rulesOut(Tolerance.absolute(0.99 * error))).isTrue();
        }
    }

    @Test
    void isProvenDespiteReluNeuronsThatAreDeadOrLinearOnTheBox() {
        ShallowNetwork neurons = ShallowNetwork.of(
                Activation.RELU, new double[][] {{1}, {1}, {-2}, {1}}, new double[] {0, 3, 5, -4}, new double[4], 0);
        Witness<ShallowNetwork> witness = Witness.forNeurons(Formula.parse("x^2"), neurons, RANGE);
        assertThat(witness.isProven()).isTrue();
        assertThat(witness.lowerBound()).isBetween(0.125 - 1e-9, 0.125);
    }

    @Test
    void isOnlyAnEstimateWithoutAnExactAnnihilator() {
        // To rounding these are one neuron, but huge opposite weights would make their derivative of them.
        ShallowNetwork twins = ShallowNetwork.of(
                Activation.TANH, new double[][] {{1}, {1}}, new double[] {0, 1e-17}, new double[2], 0);
        Witness<ShallowNetwork> witness = Witness.forNeurons(ABS, twins, RANGE);
        assertThat(witness.isProven()).isFalse();
        assertThat(witness.lowerBound()).isCloseTo(0.5, within(1e-9));

        Witness<Formula> lambda = Witness.forDegree(RealFunction.of(Math::abs), RANGE, 2);
        assertThat(lambda.isProven()).isFalse();
        assertThat(lambda.lowerBound()).isCloseTo(0.125, within(1e-9));
    }

    @Test
    void staysTrueWhateverTheBudget() {
        for (long work = 0; work < 1e8; work = 3 * work + 1000) {
            Witness<Formula> floor =
                    Witness.forDegree(ABS, RANGE, 2, Budget.standard().withWork(work));
            assertThat(floor.lowerBound()).isBetween(0.0, 0.125 + 1e-15);
        }
    }

    @Test
    void refusesTooManyTerms() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Witness.forDegree(RealFunction.of(20, p -> p[0]), Box.cube(20, 0, 1), 9))
                .withMessageContaining("1000 terms");
    }

    @Test
    void refusesABoxOfOtherInputs() {
        ShallowNetwork plane = ShallowNetwork.constant(Activation.TANH, 2, 0);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Witness.forNeurons(ABS, plane, RANGE))
                .withMessageContaining("box");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Witness.forDegree(ABS, Box.cube(2, 0, 1), 1))
                .withMessageContaining("box");
    }

    @Test
    void rulesOutOnlyWhatIsBelowTheFloorWhereTheTargetIsLargest() {
        Witness<Formula> floor = Witness.forDegree(Formula.parse("3 + x"), RANGE, 0);
        assertThat(floor.rulesOut(Tolerance.absolute(floor.lowerBound()))).isFalse();
        assertThat(floor.rulesOut(Tolerance.relative(0.24))).isTrue();
        assertThat(floor.rulesOut(Tolerance.relative(0.4))).isFalse();
        assertThat(floor.toString()).startsWith("no error under").contains("(proven)");
    }
}
