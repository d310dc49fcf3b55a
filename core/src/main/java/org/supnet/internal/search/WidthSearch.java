package org.supnet.internal.search;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import org.supnet.internal.fit.VariableProjection;
import org.supnet.internal.work.Meter;

/** Grows a network until it reaches a goal, then takes neurons away for as long as some fit still reaches it. */
final class WidthSearch {
    private static final int LAP = 8;

    private final Bench bench;
    private final Meter meter;
    private final Moves moves;
    private final SplittableRandom random;
    private final boolean oneInput;

    /** The largest error, rounding included, that counts as success; 0 to go on to the best possible. */
    private final double goal;

    /** By how much the logarithm of the error has lately fallen for each neuron added. */
    private double rate = 2;

    WidthSearch(Bench bench, SplittableRandom random, double goal) {
        this.bench = bench;
        this.meter = bench.meter;
        this.moves = new Moves(bench, random);
        this.random = random;
        this.oneInput = bench.dimension() == 1;
        this.goal = goal;
    }

    /** Returns the first candidate that reaches the goal, or the best one if none does. */
    Candidate grow(Candidate start, int mostWidth) {
        Candidate best = start;
        Candidate latest = start;
        int idle = 0;
        while (best.total() > goal && latest.width() < mostWidth && idle < 4 && !meter.exhausted()) {
            if (bench.pool.obstacle().isPresent() && latest.width() >= 8) {
                break;
            }
            int width = Math.min(mostWidth, latest.width() + stride(latest));
            VariableProjection from = bench.resample(latest.fit(), width);
            List<Descent> starts = new ArrayList<>();
            starts.add(descent(moves.grown(from, width)));
            if (oneInput) {
                for (int i = 0; i < 2; i++) starts.add(descent(moves.even(from, width)));
                if (from.width() > 1) starts.add(descent(moves.respaced(from, width)));
            }
            Descent winner = Descent.race(starts, LAP, enough()).run(16, enough());
            Candidate next = settle(winner);
            double before = new Descent(from, bench).error();
            rate = 0.5 * rate + 0.5 * Math.max(0, Math.log(before / winner.error())) / (width - latest.width());
            best = bench.assess(best.fit());
            idle = next.total() > 0.8 * best.total() && next.error() < 10 * next.rounding() ? idle + 1 : 0;
            best = next.total() < best.total() ? next : best;
            latest = next;
        }
        return best;
    }

    private int stride(Candidate from) {
        double needed = Math.log(from.total() / goal) / rate;
        return (int) Math.max(1, Math.min(0.7 * needed, 0.35 * from.width()));
    }

    /** Returns the narrowest candidate found that reaches the goal, as the given one does. */
    Candidate narrow(Candidate start, long work) {
        long deadline = meter.spent() + work;
        Candidate best = start;
        int stride = Math.max(1, start.width() / 12);
        while (best.width() > 1 && meter.spent() < deadline && !meter.exhausted()) {
            int width = Math.max(1, best.width() - stride);
            Candidate found = contest(best, width, stride == 1 ? 6 : 1, deadline);
            if (found.total() <= goal) {
                best = found;
            } else if (stride == 1) {
                break;
            } else {
                stride /= 2;
            }
        }
        return best;
    }

    /** Returns the best fit of this width found in some rounds of varied starts, or the first to reach the goal. */
    Candidate contest(Candidate parent, int width, int rounds, long deadline) {
        VariableProjection wide = bench.resample(parent.fit(), width);
        Descent leader = null;
        Candidate best = null;
        for (int round = 0; round < rounds && (round == 0 || meter.spent() < deadline); round++) {
            List<Descent> starts = new ArrayList<>();
            wide = bench.resample(wide, width);
            starts.add(descent(moves.pruned(wide, width, round)));
            if (leader != null) {
                leader = descent(bench.resample(leader.fit(), width));
                VariableProjection fit = leader.fit();
                starts.add(descent(moves.swapped(fit)));
                starts.add(descent(moves.shaken(fit)));
                Descent up = descent(moves.grown(fit, width + 1)).run(LAP, 0);
                starts.add(descent(moves.pruned(up.fit(), width, random.nextInt(2))));
            }
            if (oneInput) {
                for (int i = 0; i < 2; i++) starts.add(descent(moves.even(wide, width)));
                starts.add(descent(moves.respaced(leader == null ? wide : leader.fit(), width)));
            }
            Descent winner = Descent.race(starts, 8, enough()).run(30, enough());
            double old = leader == null ? Double.POSITIVE_INFINITY : leader.error();
            if (leader == null || winner.error() < leader.run(20, enough()).error()) {
                leader = winner;
            }
            if (best == null || leader.error() < 0.97 * old) {
                best = settle(leader);
            }
            if (best.total() <= goal || (goal > 0 && leader.error() > goal * Math.pow(2.5, rounds - round))) {
                break;
            }
        }
        return best == null ? parent : best;
    }

    /** Returns a root mean square error at which the goal is all but certain. */
    private double enough() {
        return goal * (oneInput ? 0.5 : 0.3);
    }

    /** Fits again while the samples catch the fit out, and gives it the minimax finish if that may reach the goal. */
    Candidate settle(Descent start) {
        Descent descent = start;
        Candidate candidate = bench.explore(bench.assess(descent.fit()));
        for (int pass = 0; pass < 4 && !meter.exhausted() && bench.catchOut(candidate); pass++) {
            descent = new Descent(bench.resample(descent.fit(), candidate.width()), bench).run(LAP, enough());
            candidate = bench.explore(bench.assess(descent.fit()));
        }
        if (descent.error() * (oneInput ? 1.1 : 1.6) < goal) {
            candidate = Finish.toward(goal, candidate, bench);
        }
        Candidate shown = candidate;
        meter.report(() -> String.format(Locale.ROOT, "width %d", shown.width()));
        return candidate;
    }

    private Descent descent(VariableProjection start) {
        Descent descent = new Descent(start, bench);
        return descent;
    }
}
