package org.supnet.internal.search;

/** Takes neurons away for as long as some fit still meets the goal: many at a time at first, and one at the end. */
final class Narrowing {
    private Narrowing() {}

    /** Returns the narrowest candidate that about this much work finds, given one that meets the goal. */
    static Candidate from(Candidate start, Goal goal, long work, Bench bench, Moves moves) {
        long deadline = bench.meter.spent() + work;
        Candidate best = start;
        int stride = Math.max(1, start.width() / 10);
        while (best.width() > 1 && bench.meter.spent() < deadline && !bench.meter.exhausted()) {
            stride = Math.min(stride, Math.max(1, best.width() / 8));
            Contest contest = new Contest(best.fit(), best.width() - stride, goal, bench, moves);
            Candidate found = stride > 1 ? contest.opening() : contest.rounds(contest.opening(), deadline);
            if (goal.isMetBy(found)) {
                best = found;
                bench.report(best);
            } else if (stride > 1) {
                stride /= 2;
            } else {
                break;
            }
        }
        return best;
    }
}
