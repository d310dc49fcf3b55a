package org.supnet.benchmark;

import java.util.List;
import java.util.SplittableRandom;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.supnet.function.Box;
import org.supnet.function.Formula;
import org.supnet.network.Activation;
import org.supnet.network.DeepNetwork;
import org.supnet.network.Layer;
import org.supnet.network.RandomNetworks;
import org.supnet.train.Samples;
import org.supnet.train.Scaling;
import org.supnet.train.Trainer;
import org.supnet.train.TrainingResult;

/** First-order training. Each call is a whole fit, with its preparation. */
@State(Scope.Benchmark)
public class TrainingBenchmark {
    private static final int STEPS = 8_000;
    private static final int EPOCHS = 5;

    private final SplittableRandom random = new SplittableRandom(1);
    private final Samples wave = Samples.random(Formula.parse("(sin(pi*x) + 1)/2"), Box.of(-1, 1), 300, 1);
    private final DeepNetwork start = DeepNetwork.of(List.of(
            Layer.of(Activation.SIGMOID, RandomNetworks.rows(random, 50, 1, 0.34), new double[50]),
            Layer.of(Activation.SIGMOID, RandomNetworks.rows(random, 1, 50, 0.34), new double[1])));
    private final Samples table = Samples.random(
            Formula.parse("10*sin(pi*x1*x2) + 20*(x3 - 0.5)^2 + 10*x4 + 5*x5", 8), Box.cube(8, 0, 1), 100_000, 1);

    @Benchmark
    public void gradientDescent(Outcome outcome) {
        Trainer trainer = Trainer.gradientDescent().withLearningRate(5).withScaling(Scaling.NONE);
        record(trainer.withIterations(STEPS).fit(wave, start), STEPS, outcome);
    }

    @Benchmark
    @OperationsPerInvocation(EPOCHS)
    public void adamEpoch(Outcome outcome) {
        Trainer trainer = Trainer.adam().withLearningRate(1e-2).withBatchSize(256);
        record(trainer.withIterations(EPOCHS).fit(table, Activation.TANH, 128), EPOCHS, outcome);
    }

    private static void record(TrainingResult<?> result, int iterations, Outcome outcome) {
        if (result.iterations() != iterations) {
            throw new AssertionError("training stopped early: " + result);
        }
        outcome.error = result.rmse();
    }
}
