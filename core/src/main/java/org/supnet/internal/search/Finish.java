package org.supnet.internal.search;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.supnet.internal.fit.Lawson;
import org.supnet.internal.fit.VariableProjection;

/**
 * Trades a fit's mean error for its largest. Lawson's iteration levels the error on the fitted samples, the peaks that
 * rise between them join those samples, and so on, as in an exchange algorithm.
 */
final class Finish {
    private static final int PASSES = 8;
    private static final int ROUNDS = 7;

    private Finish() {}

    /**
     * Returns the best candidate met on the way. It stops once the goal is reached or out of reach; with a goal of 0,
     * once little is left to gain.
     */
    static Candidate toward(double goal, Candidate start, Bench bench) {
        Candidate best = start;
        Set<Sample> samples = new LinkedHashSet<>(bench.pool.design(bench.parameters(start.width())));
        VariableProjection fit = start.fit();
        double[] shares = {};
        for (int pass = 0; pass < PASSES && best.total() > goal && !bench.meter.exhausted(); pass++) {
            Lawson<VariableProjection> lawson = Lawson.of(bench.on(new ArrayList<>(samples), fit), bench.meter);
            lawson.resume(shares);
            for (int round = 0; round < ROUNDS && lawson.step(); round++) {
                if (lawson.maxError() + best.rounding() < 0.9 * goal) {
                    break;
                }
            }
            fit = lawson.best();
            shares = lawson.shares();
            Candidate candidate = bench.assess(fit);
            if (candidate.total() <= goal || pass == PASSES - 1) {
                candidate = bench.explore(candidate);
            }
            best = candidate.total() < best.total() ? candidate : best;
            boolean hopeless = goal > 0 && lawson.level() + candidate.rounding() > 1.05 * goal;
            if (hopeless || best.error() < 1.01 * lawson.level()) {
                break;
            }
            List<Sample> peaks = bench.pool.peaks(bench.errorsOf(candidate.network()), lawson.level());
            samples.addAll(peaks);
        }
        return best;
    }
}
