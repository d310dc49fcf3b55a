package org.supnet.internal.search;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.supnet.internal.fit.LevenbergMarquardt;
import org.supnet.internal.fit.VariableProjection;
import org.supnet.internal.linalg.Vectors;

/**
 * One start on its way down, under a ridge that follows the error.
 *
 * <p>A fixed ridge is either too large for the end or too small for the beginning, when it lets neurons merge or go
 * flat and cancel each other with huge weights: a dead end. So the ridge keeps the penalty at a share of the error,
 * and never falls below the level at which the penalty is about the rounding error that the weights cause.
 */
final class Descent {
    /** The steps between two looks at a descent's progress. */
    static final int LAP = 8;

    /** The penalty as a share of the error: where a fresh start begins, and where every descent ends. */
    private static final double FIRST_SHARE = 0.4;

    private static final double LAST_SHARE = 0.04;
    private static final double DECAY = 0.96;

    private final Bench bench;
    private final Goal goal;
    private final LevenbergMarquardt<VariableProjection> driver;
    private double share;
    private boolean ended;

    private Descent(VariableProjection start, double share, Goal goal, Bench bench) {
        this.bench = bench;
        this.goal = goal;
        this.driver = new LevenbergMarquardt<>(start, bench.meter);
        this.share = share;
    }

    /** Starts from neurons that have not been fitted yet. */
    static Descent fresh(VariableProjection start, Goal goal, Bench bench) {
        return new Descent(start, FIRST_SHARE, goal, bench);
    }

    /** Starts from neurons most of which are already in place. */
    static Descent from(VariableProjection start, Goal goal, Bench bench) {
        return new Descent(start, LAST_SHARE, goal, bench);
    }

    /** Runs the starts against each other, dropping the worse half after each lap (successive halving). */
    static Descent race(List<Descent> starts) {
        List<Descent> field = new ArrayList<>(starts);
        while (field.size() > 1) {
            for (Descent descent : field) {
                if (descent.lap().isAmple()) {
                    return descent;
                }
            }
            field.sort(Comparator.comparingDouble(Descent::error));
            field = field.subList(0, (field.size() + 1) / 2);
        }
        return field.get(0);
    }

    VariableProjection fit() {
        return driver.current();
    }

    /** Returns the root mean square of the errors and penalties, and infinity for NaN. */
    double error() {
        double error = Math.sqrt(fit().cost() / fit().problem().size());
        return Double.isNaN(error) ? Double.POSITIVE_INFINITY : error;
    }

    boolean isAmple() {
        return error() <= goal.ample();
    }

    Descent better(Descent other) {
        return other.error() < error() ? other : this;
    }

    /**
     * Runs laps for as long as each divides the error by the given factor, or keeps a pace at which the laps that are
     * left would bring the goal within reach.
     */
    Descent run(int laps, double factor) {
        for (int left = laps - 1; left >= 0 && !ended && !isAmple(); left--) {
            double before = error();
            double gain = before / lap().error();
            boolean onCourse = gain > 1.02 && error() < goal.withinReach() * Math.pow(gain, left / 2.0);
            if (!(gain > factor || onCourse)) {
                break;
            }
        }
        return this;
    }

    Descent lap() {
        for (int i = 0; i < LAP && !ended && !bench.meter.exhausted(); i++) {
            followWithRidge();
            if (isAmple()) {
                break;
            }
            ended = !driver.step();
            share = Math.max(LAST_SHARE, DECAY * share);
        }
        return this;
    }

    private void followWithRidge() {
        VariableProjection fit = fit();
        int m = fit.problem().size();
        double misfit = 0;
        for (int i = 0; i < m; i++) {
            misfit += fit.residuals()[i] * fit.residuals()[i];
        }
        double size =
                Vectors.norm(fit.outputWeights()) + Vectors.maxAbs(fit.problem().targets(), m);
        double forRounding = 0.5 * bench.roundingPerWeight() * Math.sqrt(m);
        double ridge = Math.max(share * Math.sqrt(misfit) / size, forRounding);
        double change = ridge / fit.problem().ridge();
        if (change > 1.5 || change < 0.6) {
            driver.continueFrom(fit.on(fit.problem().withRidge(ridge)));
        }
    }
}
