package org.supnet.train;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;
import static org.junit.jupiter.api.Named.named;
import static org.supnet.network.Activation.IDENTITY;
import static org.supnet.network.Activation.RELU;
import static org.supnet.network.Activation.TANH;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.supnet.budget.Budget;
import org.supnet.budget.StopReason;
import org.supnet.function.Box;
import org.supnet.function.Formula;
import org.supnet.function.RealFunction;
import org.supnet.network.DeepNetwork;
import org.supnet.network.Layer;
import org.supnet.network.ShallowNetwork;
import org.supnet.norm.SupNorm;

class TrainerTest {
    private static final Formula WAVE = Formula.parse("sin(x)");
    private static final Box RANGE = Box.of(-3, 3);
    private static final Samples EXACT = Samples.grid(WAVE, RANGE, 60);
    private static final Formula SURFACE = Formula.parse("sin(2*x) + y^2");
    private static final Box SQUARE = Box.cube(2, -1, 1);

    static Stream<Named<Trainer>> trainers() {
        return Stream.of(
                named("gradient descent", Trainer.gradientDescent()),
                named("Adam", Trainer.adam()),
                named("L-BFGS", Trainer.lbfgs()),
                named("Levenberg-Marquardt", Trainer.levenbergMarquardt()),
                named("minimax", Trainer.minimax()),
                named("automatic", Trainer.automatic()));
    }

    @ParameterizedTest
    @MethodSource("trainers")
    void everyTrainerFitsShallowAndDeepNetworks(Trainer trainer) {
        Trainer once = trainer.withRestarts(1);
        assertThat(once.fit(EXACT, TANH, 5).rmse()).isLessThan(0.03);
        DeepNetwork deep = once.fitDeep(EXACT, TANH, 4, 3).network();
        assertThat(deep.layers()).extracting(Layer::width).containsExactly(4, 3, 1);
        assertThat(SupNorm.certify(WAVE, deep, RANGE).upper()).isLessThan(0.15);
    }

    @ParameterizedTest
    @MethodSource("trainers")
    void theUnitsOfTheDataDoNotMatter(Trainer trainer) {
        Samples plain = noisy(SURFACE, SQUARE, 100, 0.05);
        Samples moved = Samples.ofColumns(
                new double[][] {affine(plain.column(0), 1e3, 1e7), affine(plain.column(1), 1e-20, 0)},
                affine(plain.targets(), 1e30, -5e31));
        Trainer brief = trainer.withIterations(15).withRestarts(1);
        assertThat(brief.fit(moved, TANH, 4).rmse() / 1e30)
                .isCloseTo(brief.fit(plain, TANH, 4).rmse(), withinPercentage(0.1));
    }

    @ParameterizedTest
    @MethodSource("trainers")
    void threadsChangeNoBitAndTheSeedDoes(Trainer trainer) {
        Trainer one = trainer.withIterations(3).withBudget(Budget.standard().withThreads(1));
        Trainer two = one.withBudget(Budget.standard().withThreads(2));
        Samples samples = noisy(SURFACE, SQUARE, 700, 0.05);
        ShallowNetwork shallow = one.fit(samples, TANH, 40).network();
        assertThat(two.fit(samples, TANH, 40).network()).isEqualTo(shallow);
        assertThat(two.withSeed(1).fit(samples, TANH, 40).network()).isNotEqualTo(shallow);
        assertThat(two.withRestarts(3).fitDeep(samples, TANH, 8, 8).network())
                .isEqualTo(one.withRestarts(3).fitDeep(samples, TANH, 8, 8).network());
    }

    @ParameterizedTest
    @MethodSource("trainers")
    void anInterruptReturnsTheBestSoFar(Trainer trainer) {
        List<Double> errors = new ArrayList<>();
        Trainer interrupting = trainer.withListener(step -> {
            errors.add(EXACT.rmse(step.network()));
            if (step.iteration() == 3) {
                Thread.currentThread().interrupt();
            }
        });
        TrainingResult<ShallowNetwork> result;
        try {
            result = interrupting.fit(EXACT, TANH, 5);
        } finally {
            assertThat(Thread.interrupted()).isTrue();
        }
        assertThat(result.stopReason()).isEqualTo(StopReason.INTERRUPTED);
        assertThat(errors).hasSize(4);
        assertThat(result.rmse()).isEqualTo(errors.get(3)).isLessThan(errors.get(0));
    }

    @ParameterizedTest
    @MethodSource("trainers")
    void aSpentBudgetStillGivesANetwork(Trainer trainer) {
        Trainer noTime = trainer.withBudget(Budget.standard().withTime(Duration.ZERO));
        Trainer noWork = trainer.withBudget(Budget.standard().withWork(0));
        assertThat(List.of(noTime.fit(EXACT, TANH, 5), noTime.fit(EXACT, TANH), noTime.fitDeep(EXACT, TANH, 3, 3)))
                .allMatch(result -> result.stopReason() == StopReason.TIME_LIMIT && result.rmse() < 1);
        assertThat(List.of(noWork.fit(EXACT, TANH, 5), noWork.fit(EXACT, TANH), noWork.fitDeep(EXACT, TANH, 3, 3)))
                .allMatch(result -> result.stopReason() == StopReason.WORK_LIMIT && result.rmse() < 1);
    }

    @ParameterizedTest
    @MethodSource("trainers")
    void degenerateSamplesAreFitted(Trainer trainer) {
        double[] xs = {0, 1, 2, 3};
        assertThat(trainer.fit(Samples.of(new double[] {2}, new double[] {5}), TANH, 2)
                        .maxError())
                .isZero();
        assertThat(trainer.fit(Samples.of(xs, new double[] {7, 7, 7, 7}), TANH).maxError())
                .isZero();
        ShallowNetwork constantInput = trainer.fit(Samples.ofColumns(new double[][] {xs, {9, 9, 9, 9}}, xs), TANH, 2)
                .network();
        assertThat(constantInput.value(new double[] {1.5, -100}))
                .isEqualTo(constantInput.value(new double[] {1.5, 9}))
                .isCloseTo(1.5, within(0.3));
    }

    @Test
    void gradientDescentOnASteepLineGivesNoNaN() {
        Samples line = Samples.grid(Formula.parse("755000*x"), Box.of(0, 100), 50);
        assertThat(Trainer.gradientDescent().fit(line, RELU, 4).maxError()).isLessThan(0.01 * 7.55e7);

        TrainingResult<ShallowNetwork> unscaled = Trainer.gradientDescent()
                .withScaling(Scaling.NONE)
                .withLearningRate(0.1)
                .fit(line, IDENTITY, 4);
        assertThat(unscaled.stopReason()).isEqualTo(StopReason.DIVERGED);
        assertThat(unscaled.rmse() * unscaled.rmse() / 2)
                .isCloseTo(Arrays.stream(unscaled.lossHistory()).min().orElseThrow(), withinPercentage(1e-9));
    }

    @Test
    void minimaxFindsTheBestLine() {
        // For x² on [0, 1] the best line is off by 1/8, and the least-squares line by about 1/6.
        Samples parabola = Samples.grid(Formula.parse("x^2"), Box.of(0, 1), 101);
        assertThat(Trainer.minimax().fit(parabola, IDENTITY, 1).maxError()).isCloseTo(0.125, withinPercentage(0.5));
        assertThat(Trainer.minimax().fitDeep(parabola, IDENTITY, 1, 1).maxError())
                .isCloseTo(0.125, withinPercentage(0.5));
        assertThat(Trainer.levenbergMarquardt().fit(parabola, IDENTITY, 1).maxError())
                .isCloseTo(0.165, within(1e-3));
    }

    @Test
    void minimaxLowersTheLargestErrorOfLeastSquares() {
        assertThat(Trainer.minimax().fit(EXACT, TANH, 3).maxError())
                .isLessThan(
                        0.8 * Trainer.levenbergMarquardt().fit(EXACT, TANH, 3).maxError());
    }

    @Test
    void aGivenNetworkIsTheStart() {
        ShallowNetwork start =
                Trainer.adam().withIterations(50).fit(EXACT, TANH, 4).network();
        TrainingResult<ShallowNetwork> result = Trainer.lbfgs().fit(EXACT, start);
        double[] history = result.lossHistory();
        assertThat(Math.sqrt(2 * history[0])).isCloseTo(EXACT.rmse(start), withinPercentage(1e-9));
        assertThat(Math.sqrt(2 * history[result.iterations()])).isCloseTo(result.rmse(), withinPercentage(1e-4));
        assertThat(result.rmse()).isLessThan(EXACT.rmse(start) / 10);
    }

    @ParameterizedTest
    @CsvSource({"XAVIER, 150", "HE, 50"})
    void classicStartsHaveTheirVariance(Initialization rule, double fan) {
        Layer layer = Trainer.adam()
                .withInitialization(rule)
                .withIterations(0)
                .fitDeep(EXACT, RELU, 50, 100)
                .network()
                .layers()
                .get(1);
        assertThat(squares(layer) / (50 * 100)).isCloseTo(2 / fan, withinPercentage(6));
        assertThat(layer.biases()).containsOnly(0);
    }

    @Test
    void aSpreadStartCentresEachNeuronInItsOwnPartOfTheData() {
        Layer layer = Trainer.adam()
                .withIterations(0)
                .fit(Samples.grid(WAVE, Box.of(100, 110), 200), TANH, 10)
                .network()
                .layers()
                .get(0);
        for (int j = 0; j < 10; j++) {
            assertThat(-layer.bias(j) / layer.weights()[j][0]).isBetween(100.0 + j, 101.0 + j);
        }
    }

    @Test
    void theBestOfTheRestartsIsKept() {
        double[] last = new double[5];
        TrainingResult<ShallowNetwork> result = Trainer.lbfgs()
                .withIterations(10)
                .withRestarts(5)
                .withListener(step -> last[step.start()] = step.loss())
                .fit(EXACT, TANH, 3);
        assertThat(last).doesNotHaveDuplicates().doesNotContain(0);
        assertThat(result.lossHistory()).endsWith(Arrays.stream(last).min().orElseThrow());
    }

    @Test
    void validationStopsOverfitting() {
        Samples samples = noisy(WAVE, RANGE, 50, 0.3);
        TrainingResult<ShallowNetwork> early =
                Trainer.lbfgs().withValidation(0.3).withPatience(15).fit(samples, TANH, 20);
        assertThat(early.stopReason()).isEqualTo(StopReason.EARLY_STOPPING);
        assertThat(early.validationRmse().orElseThrow()).isBetween(0.15, 0.5);
        assertThat(EXACT.rmse(early.network()))
                .isLessThan(EXACT.rmse(Trainer.lbfgs().fit(samples, TANH, 20).network()) / 2);
    }

    static Stream<Named<Trainer>> decayingTrainers() {
        return trainers().limit(4);
    }

    @ParameterizedTest
    @MethodSource("decayingTrainers")
    void weightDecayGivesRidgeRegression(Trainer trainer) {
        // In the units of training x = ±½ and the slope is 1, so ½(w − 1)²/4 + ½·decay·w² is least at 1/(1 + 4·decay).
        Samples line = Samples.of(new double[] {-1, 1}, new double[] {3, 7});
        DeepNetwork start = DeepNetwork.of(List.of(Layer.of(IDENTITY, new double[][] {{0}}, new double[1])));
        DeepNetwork ridge = trainer.withWeightDecay(3).fit(line, start).network();
        assertThat(ridge.value(0)).isCloseTo(5, within(1e-4));
        assertThat(ridge.gradient(new double[1])[0]).isCloseTo(2 / (1 + 3 * 4.0), within(1e-4));
    }

    @Test
    void weightsCountLikeRepeatedSamples() {
        Samples samples = Samples.of(new double[] {0, 0, 1, 1}, new double[] {0, 4, 1, 1e9})
                .withWeights(new double[] {3, 1, 1, 0});
        ShallowNetwork network =
                Trainer.levenbergMarquardt().fit(samples, TANH, 1).network();
        assertThat(network.values(new double[] {0, 1})).containsExactly(new double[] {1, 1}, within(1e-3));
    }

    @Test
    void automaticTrainingSeparatesSignalFromNoise() {
        TrainingResult<ShallowNetwork> result = Trainer.automatic().fit(noisy(WAVE, RANGE, 200, 0.2), TANH, 20);
        assertThat(EXACT.rmse(result.network())).isLessThan(0.07);
        assertThat(result.validationRmse().orElseThrow()).isCloseTo(0.2, withinPercentage(15));
    }

    @Test
    void theWidthForALongTableComesFromASubsampleAndTheWeightsFromEveryRow() {
        Samples samples = noisy(Formula.parse("tanh(x)"), RANGE, 30_000, 0.1);
        TrainingResult<ShallowNetwork> result = Trainer.automatic()
                .withBudget(Budget.standard().withWork(600_000_000))
                .fit(samples, TANH);
        assertThat(result.network().width()).isOne();
        assertThat(Math.sqrt(2 * result.lossHistory()[result.iterations()]))
                .isCloseTo(result.rmse(), withinPercentage(1e-9))
                .isCloseTo(0.1, withinPercentage(2));
    }

    @Test
    void whatCannotWorkIsRefusedByName() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Trainer.lbfgs().withLearningRate(0.1))
                .withMessage("L-BFGS does not take a learning rate");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Trainer.adam().withValidation(1))
                .withMessageContaining("below 1");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Trainer.adam().fit(EXACT, ShallowNetwork.constant(TANH, 2, 0)))
                .withMessageContaining("as many inputs as the samples");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Trainer.levenbergMarquardt().fit(EXACT, TANH, 300_000))
                .withMessageContaining("the heap has room for");
    }

    private static Samples noisy(RealFunction f, Box box, int count, double deviation) {
        Samples exact = Samples.random(f, box, count, 1);
        SplittableRandom random = new SplittableRandom(2);
        return Samples.of(
                exact.points(),
                Arrays.stream(exact.targets())
                        .map(y -> y + deviation * random.nextGaussian())
                        .toArray());
    }

    private static double[] affine(double[] column, double scale, double shift) {
        return Arrays.stream(column).map(x -> scale * x + shift).toArray();
    }

    private static double squares(Layer layer) {
        return Arrays.stream(layer.weights())
                .flatMapToDouble(Arrays::stream)
                .map(w -> w * w)
                .sum();
    }
}
