package org.supnet.train;

import java.util.function.Supplier;
import org.supnet.network.Network;

/** The state of training after an iteration, as a {@linkplain Trainer#withListener listener} sees it. It may be kept. */
public final class TrainingStep {
    private final int start;
    private final int iteration;
    private final double loss;
    private final Supplier<Network> network;

    TrainingStep(int start, int iteration, double loss, Supplier<Network> network) {
        this.start = start;
        this.iteration = iteration;
        this.loss = loss;
        this.network = network;
    }

    /** Returns which of the {@linkplain Trainer#withRestarts starts} this is, counted from 0. */
    public int start() {
        return start;
    }

    /** Returns the number of iterations done since this start. It is 0 for the starting network. */
    public int iteration() {
        return iteration;
    }

    /** Returns the loss, as in {@link TrainingResult#lossHistory}. */
    public double loss() {
        return loss;
    }

    /** Builds the network of this step, in the samples' units. It is of the same class as the result will be. */
    public Network network() {
        return network.get();
    }
}
