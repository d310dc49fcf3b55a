package org.supnet.train;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.supnet.budget.Budget;

/** A trainer's settings. They change only on a fresh copy, before a trainer holds it. Null leaves the choice to us. */
final class Options {
    Method method;
    long seed;
    Budget budget = Budget.standard();
    Initialization initialization = Initialization.SPREAD;
    Scaling scaling = Scaling.AUTOMATIC;
    double weightDecay;
    double validation;

    @Nullable
    Integer iterations;

    @Nullable
    Integer batchSize;

    @Nullable
    Integer patience;

    @Nullable
    Integer restarts;

    FirstOrder.@Nullable Schedule learningRate;

    @Nullable
    Consumer<TrainingStep> listener;

    Options(Method method) {
        this.method = method;
    }

    Options with(Consumer<Options> change) {
        Options copy = new Options(method);
        copy.seed = seed;
        copy.budget = budget;
        copy.initialization = initialization;
        copy.scaling = scaling;
        copy.weightDecay = weightDecay;
        copy.validation = validation;
        copy.iterations = iterations;
        copy.batchSize = batchSize;
        copy.patience = patience;
        copy.restarts = restarts;
        copy.learningRate = learningRate;
        copy.listener = listener;
        change.accept(copy);
        return copy;
    }
}
