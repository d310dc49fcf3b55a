package org.supnet.internal.search;

import java.util.List;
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
import org.supnet.norm.Certificate;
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
        if (job.tolerance() != null && job.tolerance().absolutePart() == 0) {
            job.requireRoom(new Mesh(job, survey).samples());
        }
        double share = 1;
        Report best = null;
        for (int round = 0; ; round++) {
            Built built = build(job.withShareOfTolerance(share).tolerance());
            survey.meter.spend(built.fit().work());
            ShallowNetwork network = job.precision().round(built.network());
            Report sampled = audit.sample(network, survey.oracle.known());
            Report report = audit.prove(sampled, survey.meter.remaining(), built.boundsFor(network));
            StopReason stop = survey.meter.cancelled()
                    ? survey.meter.stopReason()
                    : built.fit().stopReason();
            if (report.meetsTolerance()) {
                return new Attempt(report, stop, Optional.empty());
            }
            boolean worse = best != null && best.beats(report);
            best = best != null && worse ? best : report;
            if (!built.fit().meetsTolerance()) {
                return new Attempt(best, stop, jump(best.network()));
            }
            if ((worse && report.ratio() > 1.5) || round == TIGHTENINGS || survey.meter.exhausted()) {
                return new Attempt(best, survey.meter.stopReason(), jump(best.network()));
            }
            share *= Math.max(0.3, Math.min(0.995, Math.pow(report.ratio(), -1.5 - round)));
        }
    }

    /** Looks for a jump of the target in what a network misses. A staircase has jumps of its own, so it is left out. */
    private Optional<String> jump(ShallowNetwork network) {
        if (survey.meter.exhausted()) {
            return Optional.empty();
        }
        boolean continuous = job.activation().isContinuous();
        Mesh mesh = new Mesh(job, survey);
        mesh.explore(
                samples -> samples.stream()
                        .mapToDouble(s -> s.y - (continuous ? network.value(s.x) : 0))
                        .toArray(),
                List.of(),
                0);
        return mesh.jump();
    }

    /**
     * A fit and its network.
     *
     * @param measured whether that is the network whose error the fit knows
     */
    private record Built(Construction<?> fit, ShallowNetwork network, boolean measured) {
        @Nullable
        Certificate boundsFor(ShallowNetwork rounded) {
            return fit.certificate()
                    .filter(bounds -> measured && bounds.isTight() && rounded.equals(network))
                    .orElse(null);
        }
    }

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
            return new Built(stairs, stairs.best().toNetwork(), true);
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
        return new Built(path, path.best().toNetwork(activation), activation.equals(Activation.RELU));
    }
}
