package org.supnet.internal.search;

import java.util.List;
import java.util.SplittableRandom;
import org.supnet.budget.Budget;
import org.supnet.budget.StopReason;
import org.supnet.function.Enclosable;
import org.supnet.internal.check.Require;
import org.supnet.internal.work.Meter;
import org.supnet.network.ShallowNetwork;

/** Runs one job: fit a network, audit it, and fit again to whatever the audit found. */
public final class Search {
    /** Past this width one factorisation takes too long for a search to be stopped promptly. */
    private static final int MOST_WIDTH = 512;

    private final Job job;
    private final Meter meter;
    private final Meter fitting;
    private final SplittableRandom random;
    private final Oracle oracle;
    private final Reserve reserve;
    private final Audit audit;
    private final Bench bench;
    private long charged;

    private Search(Job job, Budget budget) {
        this.job = job;
        this.meter = Meter.start(budget);
        this.random = new SplittableRandom(job.seed());
        this.oracle = new Oracle(job, meter);
        Require.that(
                oracle.callsLeft() > 0 || !oracle.held().isEmpty(),
                "a limit of 0 calls needs samples inside the box %s, but there were none",
                job.box());
        Axes axes = new Axes(job.box());
        this.reserve = new Reserve(job, oracle, axes, random.split());
        this.audit = new Audit(job, oracle, reserve, meter);
        Pool pool = axes.dimension() == 1
                ? new Mesh(job, oracle, axes, reserve)
                : new Cloud(job, oracle, axes, reserve, random.split());
        audit.requireDefined();
        this.fitting = Meter.start(share(job.target() instanceof Enclosable ? 0.7 : 0.9));
        this.bench = new Bench(job, pool, 0, fitting);
    }

    public static Outcome run(Job job, Budget budget) {
        Search search = new Search(job, budget);
        return job.tolerance() == null ? search.bestOfWidth() : search.narrowest();
    }

    /** Returns a share of the work and time that are left. The rest is the audit's. */
    private Budget share(double fraction) {
        Budget share = meter.allow((long) (fraction * meter.remaining()));
        return share.time()
                .map(time -> share.withTime(time.dividedBy(100).multipliedBy((long) (100 * fraction))))
                .orElse(share);
    }

    private Outcome narrowest() {
        double goal = bench.dimension() == 1
                ? 0.98
                : job.isCheap() ? 0.96 : job.calls().isLimited() ? 0.7 : 0.9;
        Candidate candidate = bench.explore(bench.assess(bench.constant()));
        int narrowed = -1;
        for (int attempt = 0; ; attempt++) {
            WidthSearch widths = new WidthSearch(bench, random, goal);
            candidate = widths.settle(new Descent(bench.resample(candidate.fit(), candidate.width()), bench)
                    .run(attempt == 0 ? 0 : 8, 0));
            candidate = widths.grow(candidate, MOST_WIDTH);
            if (candidate.total() <= goal && candidate.width() > narrowed + 1) {
                candidate = widths.narrow(candidate, (long) (2.5e8 + 2 * fitting.spent()));
                narrowed = candidate.width();
            }
            Report report = audit(candidate.network(), candidate.total() <= 1);
            if (report.meetsTolerance()) {
                return new Outcome(report, oracle.calls(), StopReason.COMPLETED, null);
            }
            if (candidate.total() > goal || fitting.exhausted() || attempt > 20) {
                return new Outcome(
                        audit.prove(report, meter.remaining() / 4),
                        oracle.calls(),
                        fitting.exhausted() ? fitting.stopReason() : StopReason.NO_PROGRESS,
                        bench.pool.obstacle().orElse("try a looser tolerance"));
            }
            learn(report);
            if (report.ratio() < 1.5) {
                goal *= 0.98;
            }
        }
    }

    private void learn(Report report) {
        List<Sample> worst = oracle.at(report.worstPoints());
        reserve.release(worst);
        bench.pool.add(worst);
        bench.pool.pin(worst);
    }

    private Outcome bestOfWidth() {
        WidthSearch widths = new WidthSearch(bench, random, 0);
        Candidate candidate =
                widths.grow(bench.explore(bench.assess(bench.constant())), Math.min(MOST_WIDTH, job.mostWidth()));
        if (candidate.width() > 0)
            candidate = widths.contest(candidate, candidate.width(), 6, fitting.spent() * 3 + 250_000_000);
        candidate = Finish.toward(0, candidate, bench);
        return new Outcome(audit(candidate.network(), true), oracle.calls(), fitting.stopReason(), null);
    }

    private Report audit(ShallowNetwork network, boolean prove) {
        meter.spend(fitting.spent() - charged);
        charged = fitting.spent();
        Report report = audit.sample(network, bench.pool.samples());
        return prove && report.meetsTolerance() ? audit.prove(report, meter.remaining()) : report;
    }
}
