package org.supnet.train;

import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.supnet.internal.backprop.Rows;

/** Measures the error at rows that are left out, by training afresh without each fold of them. */
final class CrossValidation {
    private static final int FOLDS = 5;

    /** Up to this many rows, each is a fold of its own. */
    private static final int MOST_SINGLE_ROWS = 12;

    private CrossValidation() {}

    /**
     * Returns each row's residual under the parameters trained without it; or nothing, if the budget ran out. The folds
     * depend only on the number of rows, so the residuals of different networks can be compared and averaged.
     */
    static Optional<double[]> residuals(Objective objective, Function<Objective, double[]> train) {
        Rows rows = objective.rows;
        int size = rows.size();
        if (size < 2) {
            return Optional.empty();
        }
        int folds = size <= MOST_SINGLE_ROWS ? size : FOLDS;
        int[] ranks = IntStream.range(0, size).toArray();
        Batches.shuffle(ranks, 0, size, new SplittableRandom(0));
        double[] residuals = new double[size];
        for (int fold = 0; fold < folds && !objective.meter().exhausted(); fold++) {
            int left = fold;
            int[] kept = IntStream.range(0, size)
                    .filter(i -> ranks[i] % folds != left)
                    .toArray();
            double[] all = objective.residualsAt(train.apply(objective.on(rows.select(kept))));
            IntStream.range(0, size).filter(i -> ranks[i] % folds == left).forEach(i -> residuals[i] = all[i]);
        }
        return objective.meter().exhausted() ? Optional.empty() : Optional.of(residuals);
    }
}
