package org.supnet.internal.search;

import java.util.ArrayList;
import java.util.List;
import org.supnet.internal.fit.VariableProjection;

/**
 * Looks for the best fit of one width. Each round sends new starts against the leader: prunings of a wider parent,
 * variations of the leader and, in one input, evenly spaced neurons. Those are slow to get going and often end best,
 * so they run a heat of their own.
 */
final class Contest {
    private static final int LAPS = 12;

    /** A winner runs on while each lap divides its error by this. */
    private static final double PACE = 1.15;

    /** Small contests cost little, so they go on for this much work times width², however hopeless they look. */
    private static final long LEAST_WORK = 800_000;

    private final Bench bench;
    private final Moves moves;
    private final Goal goal;
    private final int width;
    private VariableProjection parent;

    Contest(VariableProjection parent, int width, Goal goal, Bench bench, Moves moves) {
        this.bench = bench;
        this.moves = moves;
        this.goal = goal;
        this.width = width;
        this.parent = bench.resample(parent, width);
    }

    /** Returns the pruned parent, fitted again. That is all it takes while the parent has neurons to spare. */
    Candidate opening() {
        return Finish.settle(near(moves.pruned(parent, width, 0)).run(LAPS, PACE), goal, bench);
    }

    /** Runs rounds until the goal is met, or the leader has stood for too many, or the meter reads the deadline. */
    Candidate rounds(Candidate opening, long deadline) {
        Candidate best = opening;
        VariableProjection lead = opening.fit();
        long earliestEnd = bench.meter.spent() + LEAST_WORK * Math.min(64, width * width);
        int idle = 0;
        for (int round = 1;
                !goal.isMetBy(best) && bench.meter.spent() < deadline && !bench.meter.exhausted();
                round++) {
            parent = bench.resample(parent, width);
            Descent leader = near(bench.resample(lead, width));
            double before = leader.error();
            if (idle > patience(before) && bench.meter.spent() > earliestEnd) {
                break;
            }
            leader = leader.run(LAPS, PACE).better(challenger(leader.fit(), round));
            idle = leader.error() < 0.8 * before ? 0 : idle + 1;
            lead = leader.fit();
            if (leader.error() < 0.95 * before) {
                best = Finish.settle(leader, goal, bench).better(bench.assess(best.fit()));
            }
        }
        return best;
    }

    /** Returns how many rounds without a clear gain are worth waiting for: fewer, the farther off the goal is. */
    private double patience(double error) {
        return goal.most() == 0 ? 4 : Math.max(0, 6 - 2 * Math.log10(Math.max(1, error / goal.most())));
    }

    private Descent challenger(VariableProjection lead, int round) {
        List<Descent> starts = new ArrayList<>();
        starts.add(near(moves.pruned(near(moves.grown(lead, width + 1)).lap().fit(), width, round % 2)));
        starts.add(near(parent.width() > width ? moves.pruned(parent, width, round) : moves.shaken(lead)));
        if (goal.oneInput()) {
            starts.add(near(moves.swapped(lead)));
            starts.add(Descent.fresh(moves.respaced(lead, width), goal, bench));
        }
        Descent winner = Descent.race(starts).run(LAPS, PACE);
        if (!goal.oneInput() || winner.isAmple()) {
            return winner;
        }
        List<Descent> evens = new ArrayList<>();
        for (int i = 0; i < 3; i++) {
            evens.add(Descent.fresh(moves.even(lead, width), goal, bench));
        }
        return winner.better(Descent.race(evens).run(LAPS, PACE));
    }

    private Descent near(VariableProjection start) {
        return Descent.from(start, goal, bench);
    }
}
