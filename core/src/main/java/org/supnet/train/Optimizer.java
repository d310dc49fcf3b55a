package org.supnet.train;

import java.util.Optional;

/** A method of training, under way on one network. It works in the units of training. */
interface Optimizer {
    /** Runs one iteration. Returns false, with nothing changed, if there is no step to take or the budget is spent. */
    boolean step();

    /** Runs up to so many iterations, and returns the parameters. */
    default double[] advance(int iterations) {
        int done = 0;
        while (done < iterations && step()) {
            done++;
        }
        return parameters();
    }

    /** Returns the present parameters. The array may change at the next step. */
    double[] parameters();

    /** Returns the loss at the present parameters. */
    double loss();

    /** Returns whether each step is an improvement by the method's own measure, so that the last is the best. */
    default boolean descends() {
        return true;
    }

    /** Returns the residual that each row would have had, had it been left out, if the method can estimate that. */
    default Optional<double[]> leftOutResiduals() {
        return Optional.empty();
    }
}
