package org.supnet.internal.search;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.stream.Stream;
import org.supnet.internal.fit.Lawson;
import org.supnet.internal.fit.Problem;
import org.supnet.internal.fit.VariableProjection;
import org.supnet.internal.minimax.LinearMinimax;
import org.supnet.internal.minimax.LinearMinimax.Solution;

/** Turns the end of a descent, which is good in the mean on a few samples, into a candidate that is good on all. */
final class Finish {
    private static final int REFITS = 4;
    private static final int PASSES = 8;

    private Finish() {}

    /** Fits again while the samples catch the fit out, and levels its error if that may reach the goal. */
    static Candidate settle(Descent start, Goal goal, Bench bench) {
        Descent descent = start;
        Candidate candidate = bench.explore(bench.assess(descent.fit()));
        for (int i = 0; i < REFITS && !goal.isMetBy(candidate) && bench.catchOut(candidate); i++) {
            VariableProjection fit = bench.resample(descent.fit(), candidate.width());
            descent = Descent.from(fit, goal, bench).lap();
            candidate = bench.explore(bench.assess(descent.fit()));
        }
        return descent.error() < goal.withinReach() ? level(candidate, goal, bench) : candidate;
    }

    /**
     * Trades mean error for largest error. Lawson's iteration levels the error on the fitted samples, the peaks that
     * rise between them join those samples, and so on, as in an exchange algorithm. It ends when the goal is met or
     * out of reach, or little is left to gain.
     */
    static Candidate level(Candidate start, Goal goal, Bench bench) {
        Candidate best = start;
        Set<Sample> samples = new LinkedHashSet<>(bench.pool.design(bench.parameters(start.width())));
        VariableProjection fit = start.fit();
        double[] shares = {};
        Candidate latest = start;
        double level = 0.7 * start.error();
        int idle = 0;
        for (int pass = 0; pass < PASSES && idle < 2 && !goal.isMetBy(best) && !bench.meter.exhausted(); pass++) {
            samples.addAll(bench.pool.peaks(bench.errorsOf(latest.network()), level));
            Lawson<VariableProjection> lawson = Lawson.of(bench.on(new ArrayList<>(samples), fit), bench.meter);
            lawson.resume(shares, goal.oneInput() ? 0.03 : 0.15);
            int rounds = goal.oneInput() ? 6 : 3;
            while (rounds > 0 && lawson.step()) {
                rounds--;
            }
            fit = lawson.current();
            shares = lawson.shares();
            level = lawson.level();
            latest = bench.explore(bench.assess(fit));
            idle = latest.total() < 0.98 * best.total() ? 0 : idle + 1;
            best = best.better(latest);
            if (goal.most() > 0 && level + latest.rounding() > 1.05 * goal.most()) {
                break;
            }
        }
        return best;
    }

    /** Solves for the output weights with the least maximum error, exactly, which Lawson's iteration only approaches. */
    static Candidate polish(Candidate start, Bench bench) {
        Candidate best = start;
        Candidate latest = start;
        Set<Sample> samples = new LinkedHashSet<>(bench.pool.design(bench.parameters(start.width())));
        for (int pass = 0; pass < PASSES && !bench.meter.exhausted(); pass++) {
            if (!samples.addAll(bench.pool.peaks(bench.errorsOf(latest.network()), 0.5 * best.error())) && pass > 0) {
                break;
            }
            Problem problem = bench.units.problem(new ArrayList<>(samples), 0);
            int m = problem.size();
            double[][] columns = Stream.concat(
                            Stream.of(problem.weights()),
                            start.fit().neurons().stream().map(n -> problem.column(n, m)))
                    .toArray(double[][]::new);
            Solution exact = LinearMinimax.solve(columns, problem.weighted(problem.targets(), m), bench.meter);
            double[] c = exact.coefficients();
            latest = bench.explore(bench.assess(start.fit(), Arrays.copyOfRange(c, 1, c.length), c[0]));
            best = best.better(latest);
            if (!(exact.level() + latest.rounding() < 0.999 * best.total())) {
                break;
            }
        }
        return best;
    }
}
