package org.supnet.internal.search;

import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.supnet.budget.Budget;
import org.supnet.budget.StopReason;
import org.supnet.construct.Construction;
import org.supnet.construct.PiecewiseLinear;
import org.supnet.construct.Staircase;
import org.supnet.function.Box;
import org.supnet.function.RealFunction;
import org.supnet.network.Activation;
import org.supnet.network.ShallowNetwork;
import org.supnet.norm.Tolerance;

/** Builds ReLU, leaky ReLU and step networks of one input directly. No search can beat the optimal pieces. */
final class Piecewise {
    private static final Set<String> KINDS =
            Set.of(Activation.RELU.name(), Activation.leakyRelu(0.5).name(), Activation.STEP.name());

    /** How often the tolerance is tightened to make room for rounding. */
    private static final int TIGHTENINGS = 5;

    private final Job job;
    private final Survey survey;
    private final Audit audit;

    private Piecewise(Job job, Survey survey) {
        this.job = job;
        this.survey = survey;
        this.audit = new Audit(job, survey);
    }

    static boolean suits(Job job, Axes axes) {
        return job.box().dimension() == 1
                && axes.dimension() == 1
                && job.mostWidth() > 0
                && KINDS.contains(job.activation().name())
                && !job.activation().isPolynomial();
    }

    static Attempt run(Job job, Survey survey) {
        return new Piecewise(job, survey).run();
    }

    private Attempt run() {
        audit.requireDefined();
        double share = 1;
        Report previous = null;
        for (int round = 0; ; round++) {
            Built built = build(job.withShareOfTolerance(share).tolerance());
            survey.meter.spend(built.fit().work());
            Report sampled = audit.sample(job.precision().round(built.network()), survey.oracle.known());
            Report report = audit.prove(sampled, survey.meter.remaining());
            if (report.meetsTolerance() || !built.fit().meetsTolerance()) {
                StopReason stop = survey.meter.cancelled()
                        ? survey.meter.stopReason()
                        : built.fit().stopReason();
                return new Attempt(report, stop, Optional.empty());
            }
            if (previous != null && previous.ratio() < report.ratio() && report.ratio() > 1.5) {
                return new Attempt(previous, StopReason.NO_PROGRESS, Optional.empty());
            }
            previous = report;
            if (round == TIGHTENINGS || survey.meter.exhausted()) {
                return new Attempt(
                        report,
                        survey.meter.exhausted() ? survey.meter.stopReason() : StopReason.NO_PROGRESS,
                        Optional.empty());
            }
            share *= Math.max(0.3, Math.min(0.995, Math.pow(report.ratio(), -1.5 - round)));
        }
    }

    private record Built(Construction<?> fit, ShallowNetwork network) {}

    private Built build(@Nullable Tolerance tolerance) {
        RealFunction f = survey.oracle.asTarget();
        Box box = job.box();
        int width = job.mostWidth();
        Budget budget = survey.meter.share(0.7);
        Activation activation = job.activation();
        if (activation.equals(Activation.STEP)) {
            Construction<Staircase> stairs = tolerance == null
                    ? Staircase.bestOfWidth(f, box, width, budget)
                    : Staircase.fewestSteps(f, box, tolerance, budget);
            return new Built(stairs, stairs.best().toNetwork());
        }
        // A level piece costs ReLU no neuron, but a leaky ReLU pays for every piece.
        boolean leaks = activation.value(-1) != 0;
        Construction<PiecewiseLinear> path;
        if (tolerance == null) {
            path = leaks
                    ? PiecewiseLinear.bestOfPieces(f, box, width, budget)
                    : PiecewiseLinear.bestOfWidth(f, box, width, budget);
        } else {
            path = leaks
                    ? PiecewiseLinear.fewestPieces(f, box, tolerance, budget)
                    : PiecewiseLinear.fewestNeurons(f, box, tolerance, budget);
        }
        return new Built(path, path.best().toNetwork(activation));
    }
}
