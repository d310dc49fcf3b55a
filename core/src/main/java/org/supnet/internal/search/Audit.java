package org.supnet.internal.search;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;
import org.supnet.budget.Budget;
import org.supnet.budget.StopReason;
import org.supnet.function.Box;
import org.supnet.function.Enclosable;
import org.supnet.function.RealFunction;
import org.supnet.internal.floating.Directed;
import org.supnet.internal.work.Meter;
import org.supnet.network.ShallowNetwork;
import org.supnet.norm.Certificate;
import org.supnet.norm.Estimate;
import org.supnet.norm.SupNorm;
import org.supnet.norm.Tolerance;
import org.supnet.norm.Verdict;

/** The final check of a network, which trusts nothing that the search believes: fresh samples, then a proof. */
final class Audit {
    /** The work of the first try at a proof that calls a lambda: some hundreds of calls. */
    private static final long FIRST_TRY = 100_000;

    /** The points at which a formula is sampled whatever the budget, so that its estimate means something. */
    private static final int GLANCE = 32;

    private final Job job;
    private final Axes axes;
    private final Oracle oracle;
    private final Reserve reserve;
    private final Meter meter;

    Audit(Job job, Survey survey) {
        this.job = job;
        this.axes = survey.axes;
        this.oracle = survey.oracle;
        this.reserve = survey.reserve;
        this.meter = survey.meter;
    }

    /** Throws if the target can be shown, or cannot quickly be shown not, to have a pole or a gap in the box. */
    void requireDefined() {
        if (job.isCheap() && job.target() instanceof Enclosable f) {
            var zero = ShallowNetwork.constant(job.activation(), f.inputs(), 0);
            Tolerance any = Tolerance.absolute(Double.MAX_VALUE);
            meter.spend(within(meter.remaining() / 30)
                    .check(f, zero, job.box(), any)
                    .ratio()
                    .work());
        }
    }

    /** Looks for the network's errors at the known samples and at fresh points. */
    Report sample(ShallowNetwork network, List<Sample> known) {
        Estimate searched = job.isCheap() && !meter.cancelled() ? search(network) : null;
        List<Sample> fresh =
                searched != null ? oracle.at(searched.worstPoints()) : job.isCheap() ? List.of() : reserve.draw();
        List<Sample> all = new ArrayList<>(fresh);
        all.addAll(known);
        boolean thorough = searched != null && searched.stopReason() == StopReason.COMPLETED;
        if (job.isCheap() && !thorough) {
            new Scatter(job, axes).next(GLANCE).forEach(x -> all.add(oracle.lookUp(x)));
        } else if (all.isEmpty()) {
            all.add(oracle.anySample());
        }
        double[] values = network.values(Sample.points(all), meter.threads());
        double rounding = job.roundingBound(network);
        List<double[]> over = new ArrayList<>();
        double ratio = 0;
        double heldOut = 0;
        double largest = -1;
        int worst = 0;
        for (int i = 0; i < values.length; i++) {
            Sample sample = all.get(i);
            double error = Math.abs(sample.y - values[i]);
            double here = job.ratio(sample.y, Math.max(0, error - sample.doubt) + rounding);
            ratio = Math.max(ratio, here);
            if (error > largest) {
                largest = error;
                worst = i;
            }
            if (i < fresh.size()) {
                heldOut = Math.max(heldOut, error);
                if (here > 1 || i == worst) {
                    over.add(sample.x);
                }
            }
        }
        Estimate estimate = estimateAt(all.get(worst).x, network);
        OptionalDouble heldOutError = fresh.isEmpty() ? OptionalDouble.empty() : OptionalDouble.of(heldOut);
        boolean checked = thorough || Coverage.suffices(all, job.isCheap() ? 0 : fresh.size(), network.width(), axes);
        return new Report(network, rounding, estimate, null, heldOutError, ratio, checked, false, over);
    }

    /** Searches the whole box for the highest peaks of the error. */
    private Estimate search(ShallowNetwork network) {
        Tolerance tolerance = Objects.requireNonNullElse(job.tolerance(), Tolerance.absolute(1));
        Estimate estimate = within(meter.remaining() / 4).estimate(job.target(), network, job.box(), tolerance);
        meter.spend(estimate.work());
        return estimate;
    }

    /** Returns the error at a point that has been sampled, without another call of a lambda. */
    private Estimate estimateAt(double[] x, ShallowNetwork network) {
        RealFunction f = job.isCheap() ? job.target() : RealFunction.of(x.length, oracle.asTarget()::value);
        return SupNorm.with(Budget.standard().withWork(0)).estimate(f, network, Box.point(x));
    }

    /** Adds what a proof within this much work can tell, if the target can be enclosed. */
    Report prove(Report sampled, long work) {
        return prove(sampled, work, null);
    }

    /** Does the same, given any tight bounds that are already proven for the very same network. */
    Report prove(Report sampled, long work, @Nullable Certificate atHand) {
        if (!job.isProvable()
                || !(oracle.asTarget() instanceof Enclosable f)
                || (atHand == null && meter.cancelled())) {
            return sampled;
        }
        try {
            return prove(f, sampled, work, atHand);
        } catch (Oracle.Denied limit) {
            return sampled;
        }
    }

    private Report prove(Enclosable f, Report sampled, long work, @Nullable Certificate atHand) {
        ShallowNetwork network = sampled.network();
        Tolerance tolerance = job.tolerance();
        List<double[]> worst = new ArrayList<>(sampled.worstPoints());
        boolean relative = tolerance != null && !tolerance.isAbsolute() && Double.isFinite(sampled.rounding());
        Verdict verdict = null;
        if (tolerance != null && relative) {
            verdict = within(work).check(f, network, job.box(), tolerance, sampled.rounding());
            meter.spend(verdict.ratio().work());
            worst.add(verdict.ratio().worstPoint());
        }
        Certificate error = atHand != null ? atHand : certify(f, sampled, work);
        worst.add(error.worstPoint());
        boolean finite = Double.isFinite(error.upper());
        boolean proven = finite;
        double ratio = sampled.ratio();
        if (verdict != null) {
            proven = finite && verdict.isProven();
            ratio = proven ? Math.min(ratio, verdict.ratio().upper()) : Math.max(ratio, known(verdict.ratio()));
        } else if (tolerance != null) {
            double allowed = tolerance.absolutePart();
            proven = proves(error, sampled);
            ratio = Directed.divideUp(Directed.addUp(known(error), sampled.rounding()), allowed);
            ratio = proven ? Math.min(1, ratio) : Math.max(ratio, sampled.ratio());
        }
        Estimate estimate = sampled.estimate();
        if (error.lower() > estimate.value()) {
            estimate = estimateAt(error.worstPoint(), network);
        }
        return new Report(
                network,
                sampled.rounding(),
                estimate,
                finite ? error : null,
                sampled.heldOutError(),
                ratio,
                sampled.checked(),
                proven,
                worst);
    }

    /**
     * Bounds the absolute error. Tight bounds cost a lambda a thousand times the calls that the tolerance does, so its
     * proof gets twice the work each time until that is enough. The values that earlier tries asked for are remembered.
     */
    private Certificate certify(Enclosable f, Report sampled, long work) {
        boolean frugal = !job.isCheap() && job.tolerance() != null;
        long deadline = meter.spent() + work;
        for (long share = frugal ? Math.min(work, FIRST_TRY) : work;
                ;
                share = Math.min(2 * share, deadline - meter.spent())) {
            Certificate error = within(share).certify(f, sampled.network(), job.box());
            meter.spend(error.work());
            if (error.stopReason() != StopReason.WORK_LIMIT
                    || proves(error, sampled)
                    || deadline - meter.spent() <= share
                    || meter.exhausted()) {
                return error;
            }
        }
    }

    private boolean proves(Certificate error, Report sampled) {
        Tolerance tolerance = job.tolerance();
        return tolerance != null && Directed.addUp(error.upper(), sampled.rounding()) <= tolerance.absolutePart();
    }

    /** A proof that came to an end can do no better than its upper bound. One cut short knows only its lower bound. */
    private static double known(Certificate bounds) {
        boolean ended = bounds.stopReason() == StopReason.COMPLETED
                || (bounds.stopReason() == StopReason.NO_PROGRESS && Double.isFinite(bounds.upper()));
        return ended ? bounds.upper() : bounds.lower();
    }

    private SupNorm.Budgeted within(long work) {
        return SupNorm.with(meter.allow(work));
    }
}
