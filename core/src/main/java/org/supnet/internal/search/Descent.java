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
 * flat and cancel each other with huge weights: a dead end. So the ridge keeps the penalty a fixed share of the error,
 * and never falls below the level at which the penalty equals the rounding error that the weights cause.
 */
final class Descent {
    /** The penalty as a share of the error. Weights may grow tenfold for each (2.3·SHARE²) that the error falls by. */
    private static final double SHARE = 0.2;

    /** A descent has ended when this many steps lower the error by less than one part in STALL. */
    private static final int WINDOW = 8;

    private static final double STALL = 100;

    private final Bench bench;
    private final LevenbergMarquardt<VariableProjection> driver;
    private double errorBefore = Double.POSITIVE_INFINITY;
    private int steps;
    private boolean ended;

    Descent(VariableProjection start, Bench bench) {
        this.bench = bench;
        this.driver = new LevenbergMarquardt<>(start, bench.meter);
    }

    /**
     * Runs the starts against each other, dropping the worse half after each lap (successive halving).
     *
     * @param enough an error at which a start wins at once
     */
    static Descent race(List<Descent> starts, int lap, double enough) {
        List<Descent> field = new ArrayList<>(starts);
        while (field.size() > 1) {
            for (Descent descent : field) {
                if (descent.run(lap, enough).error() <= enough) {
                    return descent;
                }
            }
            field.sort(Comparator.comparingDouble(Descent::error));
            field = field.subList(0, (field.size() + 1) / 2);
        }
        return field.get(0).run(lap, enough);
    }

    VariableProjection fit() {
        return driver.current();
    }

    /** Returns the root mean square of the errors and penalties, and infinity for NaN. */
    double error() {
        double error = Math.sqrt(fit().cost() / fit().problem().size());
        return Double.isNaN(error) ? Double.POSITIVE_INFINITY : error;
    }

    boolean hasEnded() {
        return ended || bench.meter.exhausted();
    }

    /** Takes at most this many steps, and stops at an error that is small enough. */
    Descent run(int most, double enough) {
        for (int i = 0; i < most && !hasEnded(); i++) {
            followWithRidge();
            if (error() <= enough) {
                break;
            }
            ended = !driver.step();
            if (++steps % WINDOW == 0) {
                ended |= error() > errorBefore * (1 - 1 / STALL);
                errorBefore = error();
            }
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
        double ridge = Math.max(SHARE * Math.sqrt(misfit) / size, 0.5 * bench.roundingPerWeight() * Math.sqrt(m));
        double ratio = ridge / fit.problem().ridge();
        if (ratio > 1.4 || ratio < 0.7) {
            driver.continueFrom(fit.on(fit.problem().withRidge(ridge)));
        }
    }
}
