package org.supnet.internal.search;

import java.util.List;
import org.supnet.budget.Budget;
import org.supnet.budget.StopReason;
import org.supnet.internal.check.Require;
import org.supnet.network.Activation;

/** Runs one job by the method that suits its target and activation. */
public final class Search {
    /** The least share of the tolerance that a fit to a stand-in gets, even if the stand-in has used more than the rest. */
    private static final double LEAST_SHARE = 0.1;

    private Search() {}

    public static Outcome run(Job job, Budget budget) {
        Require.that(
                !job.activation().equals(Activation.STEP) || job.box().dimension() == 1,
                "the step activation needs a target of one input, but it had %s; bumps build step networks of two hidden"
                        + " layers for more",
                job.box().dimension());
        Survey survey = new Survey(job, budget);
        Attempt found = attempt(job, survey);
        Report report = found.report();
        Attempt attempt = new Attempt(report, stopReason(job, found, survey), found.obstacle());
        String shortfall =
                job.tolerance() == null || report.meetsTolerance() ? null : Shortfall.explain(job, attempt, survey);
        return new Outcome(report, job.isCheap() ? 0 : survey.oracle.calls(), attempt.stopReason(), shortfall);
    }

    /** Returns the limit that the method met or, if it met none, what kept the check or the proof from its end. */
    private static StopReason stopReason(Job job, Attempt attempt, Survey survey) {
        Report report = attempt.report();
        StopReason stop = attempt.stopReason();
        if (stop != StopReason.COMPLETED && stop != StopReason.NO_PROGRESS) {
            return stop;
        }
        if (job.tolerance() != null && !report.meetsTolerance()) {
            return job.calls().isLimited() && !report.checked() ? StopReason.CALL_LIMIT : StopReason.NO_PROGRESS;
        }
        if (!job.isProvable() || (job.tolerance() != null && report.proven())) {
            return stop;
        }
        if (survey.oracle.callsLeft() == 0) {
            return StopReason.CALL_LIMIT;
        }
        return report.certificate() != null ? report.certificate().stopReason() : survey.meter.stopReason();
    }

    private static Attempt attempt(Job job, Survey survey) {
        if (job.calls().noise() > 0) {
            return through(Denoising.run(job, survey), job, survey);
        }
        if (!Piecewise.suits(job, survey.axes)) {
            return Fitting.run(job, survey);
        }
        // The optimal pieces need hundreds of samples each.
        return job.calls().isLimited() ? through(StandIn.fitted(job, survey), job, survey) : Piecewise.run(job, survey);
    }

    /** Fits the stand-in within what it has left of the tolerance, and checks the result against the real target. */
    private static Attempt through(StandIn standIn, Job job, Survey survey) {
        // A stand-in that misses leaves nothing, but the miss should still carry a good network.
        double share = standIn.ratio() < 1 ? Math.max(LEAST_SHARE, 1 - standIn.ratio()) : 0.5;
        Job rest = job.withTarget(standIn.network()).withShareOfTolerance(share);
        Survey inner = new Survey(rest, survey.meter.share(0.9));
        Attempt fit = attempt(rest, inner);
        survey.meter.spend(inner.meter.spent());
        Audit audit = new Audit(job, survey);
        List<Sample> known = survey.oracle.known();
        Report sampled = audit.sample(fit.report().network(), known)
                .withRatioAtLeast(standIn.ratio() + share * fit.report().ratio());
        Report report = audit.prove(sampled, survey.meter.remaining());
        boolean blame = !report.meetsTolerance() && standIn.stopReason() != StopReason.COMPLETED;
        return new Attempt(report, blame ? standIn.stopReason() : fit.stopReason(), standIn.obstacle());
    }
}
