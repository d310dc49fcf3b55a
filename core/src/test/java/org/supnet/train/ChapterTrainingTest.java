package org.supnet.train;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.supnet.function.Box;
import org.supnet.function.RealFunction;
import org.supnet.network.Activation;
import org.supnet.network.DeepNetwork;
import org.supnet.network.Layer;
import org.supnet.network.Network;

class ChapterTrainingTest {
    private static final RealFunction SINE = RealFunction.of(Math::sin);
    private static final double[] XS = Chapter.numbers("x", 0);
    private static final Samples TEST = Samples.grid(SINE, Box.of(-Math.PI, Math.PI), 500);

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2, 3, 4})
    void gradientDescentReproducesTheChapter(int run) {
        double[] hidden = Chapter.numbers("initialHiddenWeights", run);
        DeepNetwork start = DeepNetwork.of(List.of(
                Layer.of(
                        Activation.SIGMOID,
                        Arrays.stream(hidden).mapToObj(w -> new double[] {w}).toArray(double[][]::new),
                        new double[hidden.length]),
                Layer.of(
                        Activation.SIGMOID,
                        new double[][] {Chapter.numbers("initialOutputWeights", run)},
                        new double[1])));
        Samples samples = Samples.of(
                Arrays.stream(XS).map(x -> x / Math.PI).toArray(),
                Arrays.stream(XS).map(x -> (Math.sin(x) + 1) / 2).toArray());
        List<Network> networks = new ArrayList<>();
        networks.add(Trainer.gradientDescent()
                .withLearningRate(5)
                .withIterations(8000)
                .withScaling(Scaling.NONE)
                .withListener(step -> {
                    if (step.iteration() == 100) {
                        networks.add(step.network());
                    }
                })
                .fit(samples, start)
                .network());

        assertThat(networks).hasSize(2);
        for (int i = 0; i < 2; i++) {
            Network network = networks.get(i);
            RealFunction sine = RealFunction.of(x -> 2 * network.value(x / Math.PI) - 1);
            assertThat(Math.pow(TEST.rmse(sine), 2))
                    .isCloseTo(Chapter.numbers("mse", 2 * run + i)[0], withinPercentage(1e-6));
            assertThat(TEST.maxError(sine))
                    .isCloseTo(Chapter.numbers("maxError", 2 * run + i)[0], withinPercentage(1e-6));
        }
    }

    @ParameterizedTest
    @CsvSource({"5, 1e-5", "10, 1e-7"})
    void levenbergMarquardtDoesFarBetterOnTheSameSamples(int width, double error) {
        Samples samples = Samples.of(XS, SINE.values(XS));
        long reached = LongStream.range(0, 10)
                .mapToObj(seed -> Trainer.levenbergMarquardt().withSeed(seed).fit(samples, Activation.SIGMOID, width))
                .filter(result -> TEST.maxError(result.network()) < error)
                .count();
        assertThat(reached).isGreaterThanOrEqualTo(9);
    }
}
