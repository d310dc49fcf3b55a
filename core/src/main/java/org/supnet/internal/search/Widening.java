package org.supnet.internal.search;

import java.util.List;
import org.supnet.internal.fit.VariableProjection;

/** Adds neurons until a goal is met: a third more at a time while it is far, and fewer as it comes near. */
final class Widening {
    /** After so many widths in a row at which rounding hides any gain, there is no point in more. */
    private static final int PATIENCE = 3;

    /** The width at which to give up on a target that the samples show to be hopeless. */
    private static final int TOKEN_WIDTH = 8;

    private static final int LAPS = 8;

    private final Bench bench;
    private final Moves moves;
    private final Goal goal;

    /** By how much the logarithm of the error has lately fallen with each neuron. */
    private double rate = 2;

    private Widening(Bench bench, Moves moves, Goal goal) {
        this.bench = bench;
        this.moves = moves;
        this.goal = goal;
    }

    /** Returns the first candidate that meets the goal, or the best one that about this much work finds. */
    static Candidate toward(Goal goal, Candidate start, int mostWidth, long work, Bench bench, Moves moves) {
        return new Widening(bench, moves, goal).run(start, mostWidth, bench.meter.spent() + work);
    }

    private Candidate run(Candidate start, int mostWidth, long deadline) {
        Candidate best = start;
        Candidate latest = start;
        int idle = 0;
        while (!goal.isMetBy(best) && latest.width() < mostWidth && idle < patience(best) && !bench.meter.exhausted()) {
            if (bench.meter.spent() >= deadline
                    || (bench.pool.obstacle().isPresent() && latest.width() >= TOKEN_WIDTH)) {
                break;
            }
            latest = widen(latest, Math.min(mostWidth, latest.width() + stride(latest)));
            // The pool has grown since the best was measured.
            best = bench.assess(best.fit());
            idle = latest.total() > 0.7 * best.total() && latest.error() < 10 * latest.blur() ? idle + 1 : 0;
            best = best.better(latest);
            bench.report(latest);
        }
        return best;
    }

    /** Small gains still add up to a goal that is near. */
    private int patience(Candidate best) {
        return best.total() < 4 * goal.most() ? 4 * PATIENCE : PATIENCE;
    }

    private int stride(Candidate from) {
        double needed = Math.log(from.total() / goal.most()) / rate;
        double least = Math.max(1, from.width() / 16.0);
        return (int) Math.max(least, Math.min(0.7 * needed, 0.35 * from.width()));
    }

    private Candidate widen(Candidate from, int width) {
        VariableProjection fit = bench.resample(from.fit(), width);
        double before = Descent.from(fit, goal, bench).error();
        Descent winner = Descent.from(moves.grown(fit, width), goal, bench);
        if (goal.oneInput()) {
            winner = Descent.race(List.of(winner, Descent.fresh(moves.respaced(fit, width), goal, bench)));
        }
        winner.run(LAPS, goal.oneInput() ? 1.5 : 1.12);
        if (goal.oneInput() && !winner.isAmple()) {
            Descent even = Descent.race(List.of(
                    Descent.fresh(moves.even(fit, width), goal, bench),
                    Descent.fresh(moves.even(fit, width), goal, bench)));
            winner = winner.better(even.run(LAPS, 1.5));
        }
        double gain = Math.log(before / winner.error()) / (width - from.width());
        rate = (rate + (gain > 0 ? gain : 0)) / 2;
        return Finish.settle(winner, goal, bench);
    }
}
