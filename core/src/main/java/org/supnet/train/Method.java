package org.supnet.train;

import java.util.SplittableRandom;
import org.supnet.train.FirstOrder.Schedule;

/** The methods of training, with their defaults. */
enum Method {
    GRADIENT_DESCENT("gradient descent", 10_000, 0),
    ADAM("Adam", 10_000, 0),
    LBFGS("L-BFGS", 5_000, 1e-6),
    LEVENBERG_MARQUARDT("Levenberg-Marquardt", 500, 1e-4),
    MINIMAX("minimax training", 1_000, 0),
    AUTOMATIC("automatic training", 120, 3e-3);

    private static final Schedule ADAM_RATE = new Schedule(2e-2, 1e-5);
    private static final int ADAM_BATCH = 256;
    private static final int LEAST_EPOCHS = 10;

    /** The steps of Adam that stand in for the first, costly steps of Levenberg-Marquardt on a long table. */
    private static final int WARM_UP_STEPS = 8_000;

    final String label;

    /** The change of the loss over ten iterations, as a share of it, that counts as no progress. */
    final double stall;

    private final int steps;

    Method(String label, int steps, double stall) {
        this.label = label;
        this.steps = steps;
        this.stall = stall;
    }

    boolean isFirstOrder() {
        return this == GRADIENT_DESCENT || this == ADAM;
    }

    /** Returns the number of starts. Methods that converge fully can end in a local minimum, which a restart cures. */
    int starts(boolean small) {
        if (isFirstOrder() || this == LBFGS) {
            return 1;
        }
        return small ? 4 : this == AUTOMATIC ? 2 : 1;
    }

    /** Returns the number of iterations. By default, mini-batches take as many steps as a full batch would. */
    int iterations(Options options, int rows) {
        if (options.iterations != null) {
            return options.iterations;
        }
        return isFirstOrder() ? Math.max(LEAST_EPOCHS, steps / ((rows - 1) / batchSize(options, rows) + 1)) : steps;
    }

    /** Returns the parameters from which the start of this number begins. */
    double[] draw(Objective objective, int number, Options options, SplittableRandom random) {
        double[] start = Starts.draw(options.initialization, number, objective.shape(), objective.rows, random);
        boolean trains = iterations(options, objective.rows.size()) > 0;
        return this == AUTOMATIC && trains ? warmedUp(objective, start, random) : start;
    }

    Optimizer start(Objective objective, double[] start, Options options, SplittableRandom random) {
        int iterations = iterations(options, objective.rows.size());
        return switch (this) {
            case GRADIENT_DESCENT, ADAM -> firstOrder(objective, start, options, iterations, random);
            case LBFGS -> new Lbfgs(objective, start);
            case LEVENBERG_MARQUARDT -> SecondOrder.of(objective, start, random);
            case MINIMAX -> new Minimax(objective, SecondOrder.of(objective, start, random), iterations);
            case AUTOMATIC -> new Evidence(objective, start, random);
        };
    }

    private int batchSize(Options options, int rows) {
        if (options.batchSize != null) {
            return options.batchSize;
        }
        return this == ADAM && rows > 2 * ADAM_BATCH ? ADAM_BATCH : rows;
    }

    private Optimizer firstOrder(
            Objective objective, double[] start, Options options, int epochs, SplittableRandom random) {
        Schedule rate = options.learningRate;
        if (rate == null) {
            rate = this == ADAM ? ADAM_RATE : FirstOrder.stableRate(objective, start, random);
        }
        FirstOrder.Rule rule = this == ADAM ? new FirstOrder.Adam(start.length) : FirstOrder.Rule.DESCENT;
        Batches batches = new Batches(objective.rows, batchSize(options, objective.rows.size()), random);
        return new FirstOrder(objective, start, rule, rate, batches, epochs);
    }

    private static double[] warmedUp(Objective objective, double[] start, SplittableRandom random) {
        int rows = objective.rows.size();
        if (Fit.hessianRows(rows, start.length) == rows) {
            return start;
        }
        Batches batches = new Batches(objective.rows, ADAM_BATCH, random);
        int epochs = 1 + WARM_UP_STEPS / batches.perEpoch();
        Optimizer adam =
                new FirstOrder(objective, start, new FirstOrder.Adam(start.length), ADAM_RATE, batches, epochs);
        double before = adam.loss();
        double[] trained = adam.advance(epochs);
        return adam.loss() < before ? trained : start;
    }
}
