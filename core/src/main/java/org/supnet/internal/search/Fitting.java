package org.supnet.internal.search;

import java.util.List;
import org.apache.commons.math3.util.CombinatoricsUtils;
import org.supnet.budget.StopReason;
import org.supnet.internal.work.Memory;
import org.supnet.internal.work.Meter;

/** Finds a network by optimisation: widen until the samples are met, narrow, audit, and fit again to what was missed. */
final class Fitting {
    /** Past this width a single step of the optimiser takes seconds. */
    private static final int MOST_WIDTH = 512;

    private static final long WORK_BEFORE_LATTICE = 8_000_000_000L;
    private static final int MOST_AUDITS = 20;

    /** The work that is always worth spending on a narrower or better network, for one input. */
    private static final long SPARE_WORK = 200_000_000;

    /** Beyond that, narrowing gets as much work as widening took, up to this. */
    private static final long MOST_EXTRA_WORK = 3_000_000_000L;

    private final Job job;
    private final Survey survey;
    private final Audit audit;
    private final Bench bench;
    private final Moves moves;

    /** The part of the call's budget that is not kept for the audit. */
    private final Meter meter;

    private long charged;

    private Fitting(Job job, Survey survey) {
        this.job = job;
        this.survey = survey;
        this.audit = new Audit(job, survey);
        Pool pool = survey.axes.dimension() == 1 ? new Mesh(job, survey) : new Cloud(job, survey);
        audit.requireDefined();
        this.meter = Meter.start(survey.meter.share(job.isProvable() ? 0.7 : 0.9));
        this.bench = new Bench(job, pool, meter);
        this.moves = new Moves(bench, survey.random);
    }

    static Attempt run(Job job, Survey survey) {
        Fitting fitting = new Fitting(job, survey);
        return job.tolerance() == null ? fitting.bestOfWidth() : fitting.narrowest();
    }

    private Attempt narrowest() {
        Goal goal = new Goal(trustInSamples(), bench.dimension() == 1);
        Candidate candidate = bench.explore(bench.assess(bench.constant()));
        int narrowed = -1;
        for (int audits = 1; ; audits++) {
            Descent refit = Descent.from(bench.resample(candidate.fit(), candidate.width()), goal, bench);
            candidate = widen(goal, Finish.settle(refit.lap(), goal, bench));
            if (!goal.isMetBy(candidate)) {
                candidate = Finish.polish(candidate, bench);
            } else if (candidate.width() > narrowed + 1 && candidate.width() <= MOST_WIDTH) {
                candidate = Narrowing.from(candidate, goal, spareWork(), bench, moves);
                narrowed = candidate.width();
            }
            Report report = sample(candidate);
            boolean last = !goal.isMetBy(candidate) || meter.exhausted() || audits == MOST_AUDITS || !report.checked();
            if (report.meetsTolerance()) {
                report = audit.prove(report, survey.meter.remaining());
            } else if (last) {
                report = audit.prove(report, survey.meter.remaining() / 4);
            }
            if (report.meetsTolerance() || last) {
                return new Attempt(report, stopReason(report, candidate), bench.pool.obstacle());
            }
            learn(report);
            goal = report.ratio() < 1.5 ? goal.times(0.98) : goal;
        }
    }

    private Attempt bestOfWidth() {
        Goal goal = new Goal(0, bench.dimension() == 1);
        Report kept = null;
        for (int audits = 1; ; audits++) {
            Candidate best = widen(goal, bench.explore(bench.assess(bench.constant())));
            best = best.width() > MOST_WIDTH ? Finish.polish(best, bench) : best.better(improved(best, goal));
            StopReason stop = meter.stopReason();
            Report report = audit.prove(sample(best), survey.meter.remaining());
            kept = kept != null && kept.beats(report) ? kept : report;
            boolean surprised = report.estimate().value() > 2 * bench.absolute(best.total());
            if (!surprised || audits == 3 || meter.exhausted()) {
                return new Attempt(kept, stop, bench.pool.obstacle());
            }
            // The audit found a feature that the samples had missed.
            learn(report);
        }
    }

    /** Holds a contest at the width allowed. The last neurons may help only together, or only in the largest error. */
    private Candidate improved(Candidate start, Goal goal) {
        boolean room = start.total() > 10 * start.blur() && mostWidth() - start.width() <= 3 && !meter.exhausted();
        int width = room ? mostWidth() : start.width();
        if (width == 0) {
            return start;
        }
        Candidate opening = width == start.width() ? start : bench.assess(moves.grown(start.fit(), width));
        Contest contest = new Contest(opening.fit(), width, goal, bench, moves);
        return Finish.polish(Finish.level(contest.rounds(opening, meter.spent() + spareWork()), goal, bench), bench);
    }

    private Candidate widen(Goal goal, Candidate start) {
        if (goal.isMetBy(start)) {
            return start;
        }
        // A Jacobian has four rows for each weight, and rival starts keep about eight such matrices alive.
        int inHeap = (int) (Math.sqrt(Memory.limit() / 256) / (bench.dimension() + 2));
        int most = Math.min(Math.min(MOST_WIDTH, inHeap), mostWidth());
        if (job.activation().isPolynomial()) {
            // Any neurons that span the polynomials do as well as the best, and those that nothing has bent round
            // least.
            Candidate spanning = bench.explore(bench.assess(moves.grown(bench.resample(bench.constant(), most), most)));
            return start.better(spanning);
        }
        if (bench.dimension() > 1 || !job.activation().isSmooth() || mostWidth() <= MOST_WIDTH) {
            return Widening.toward(goal, start, most, meter.remaining(), bench, moves);
        }
        long before = meter.spent();
        long work = Math.min(meter.remaining() / 2, WORK_BEFORE_LATTICE);
        Candidate best = Widening.toward(goal, start, most, work, bench, moves);
        if (goal.isMetBy(best)
                || meter.spent() - before < work
                || bench.pool.obstacle().isPresent()) {
            return best;
        }
        Candidate lattice = Lattice.toward(goal, best, mostWidth(), bench);
        return goal.isMetBy(lattice)
                ? lattice
                : lattice.better(Widening.toward(goal, best, most, meter.remaining(), bench, moves));
    }

    /** Returns the share of the tolerance that the samples may use. The fewer they are, the more hides between them. */
    private double trustInSamples() {
        if (job.calls().isLimited()) {
            return bench.dimension() == 1 ? 0.9 : 0.7;
        }
        return bench.dimension() == 1 ? 0.98 : job.isCheap() ? 0.96 : 0.9;
    }

    private long spareWork() {
        return SPARE_WORK * bench.dimension() * bench.dimension() + Math.min(meter.spent(), MOST_EXTRA_WORK);
    }

    private int mostWidth() {
        if (bench.dimension() == 0) {
            return 0;
        }
        double most = Math.min(Math.min(Lattice.MOST_WIDTH, job.mostWidth()), determinedWidth());
        if (job.activation().isPolynomial()) {
            // That many neurons span the polynomials of the degree, with the constant.
            int degree = Math.max(0, job.activation().degree());
            most = Math.min(most, CombinatoricsUtils.binomialCoefficientDouble(bench.dimension() + degree, degree) - 1);
        }
        return (int) most;
    }

    /** Returns the width whose weights the calls allowed can still determine. */
    private int determinedWidth() {
        return (int) ((bench.pool.samples().size() + (double) survey.callsLeft()) / (1.2 * (bench.dimension() + 2)));
    }

    private StopReason stopReason(Report report, Candidate candidate) {
        if (report.meetsTolerance()) {
            return survey.meter.stopReason();
        }
        if (meter.exhausted()) {
            return meter.stopReason();
        }
        boolean starved = job.calls().isLimited() && (!report.checked() || candidate.blur() < 0.1 * candidate.total());
        return starved ? StopReason.CALL_LIMIT : StopReason.NO_PROGRESS;
    }

    private Report sample(Candidate candidate) {
        survey.meter.spend(meter.spent() - charged);
        charged = meter.spent();
        return audit.sample(candidate.network(), bench.pool.samples());
    }

    private void learn(Report report) {
        List<Sample> worst = survey.oracle.at(report.worstPoints());
        survey.reserve.release(worst);
        bench.pool.add(worst);
        bench.pool.pin(worst);
    }
}
