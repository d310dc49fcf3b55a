package org.supnet.internal.search;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.supnet.budget.StopReason;
import org.supnet.network.Activation;
import org.supnet.network.ShallowNetwork;
import org.supnet.norm.Tolerance;
import org.supnet.train.Samples;
import org.supnet.train.Trainer;
import org.supnet.train.TrainingResult;

/**
 * Finds the function beneath a lambda's noise. Two networks are trained on separate halves of the samples, and samples
 * are added until the two agree. Their mean stands in for the target.
 *
 * <p>The noise moves the mean half as much as it moves the two apart. But a bias that they share goes unseen, and they may agree by
 * luck, so the mean's error is taken as 1.5 times their gap, or more while there is room.
 */
final class Denoising {
    /** The error, as a share of the tolerance, that leaves enough of it for a fit to the stand-in. */
    private static final double CLOSE = 0.7;

    private static final int FIRST_EACH_INPUT = 256;

    /** More samples than this take too long to sort through once the call has been cancelled. */
    private static final int MOST_SAMPLES = 1 << 17;

    private final Job job;
    private final Survey survey;
    private final Scatter scatter;
    private final List<Sample> samples;

    /** Whether time has cut a training short. More samples would only make the next one shorter still. */
    private boolean hurried;

    private Denoising(Job job, Survey survey) {
        this.job = job;
        this.survey = survey;
        this.scatter = new Scatter(job, survey.axes);
        this.samples = new ArrayList<>(survey.reserve.released());
    }

    static StandIn run(Job job, Survey survey) {
        return new Denoising(job, survey).run();
    }

    private StandIn run() {
        // The best of a width has no tolerance to stop at, so it averages until little of the noise is left.
        Tolerance tolerance = job.tolerance() != null
                ? job.tolerance()
                : Tolerance.absolute(job.calls().noise() / 2);
        long floor = survey.meter.remaining() / 4;
        take(FIRST_EACH_INPUT * survey.axes.dimension() - samples.size());
        if (samples.size() < 4) {
            double y = survey.oracle.anySample().y;
            var constant = ShallowNetwork.constant(Activation.TANH, job.box().dimension(), y);
            return standIn(constant, 3 * job.calls().noise() / tolerance.at(y), StopReason.CALL_LIMIT);
        }
        StandIn best = halves(tolerance);
        while (best.ratio() > CLOSE) {
            // The gap falls as the square root of the samples.
            double growth = Math.min(8, Math.max(1.5, 1.2 * Math.pow(best.ratio() / CLOSE, 2)));
            if (survey.meter.cancelled() || hurried) {
                StopReason stop = survey.meter.cancelled() ? survey.meter.stopReason() : StopReason.TIME_LIMIT;
                return standIn(best.network(), best.ratio(), stop);
            }
            if (survey.meter.remaining() < floor || samples.size() >= MOST_SAMPLES) {
                return standIn(best.network(), best.ratio(), StopReason.WORK_LIMIT);
            }
            if (!take((int) Math.min(MOST_SAMPLES, growth * samples.size()) - samples.size())) {
                return standIn(best.network(), best.ratio(), StopReason.CALL_LIMIT);
            }
            StandIn next = survey.meter.cancelled() ? best : halves(tolerance);
            best = survey.meter.cancelled() ? best : next;
        }
        return best;
    }

    private boolean take(int count) {
        return samples.addAll(survey.oracle.unknownAt(scatter.next(Math.min(count, survey.callsLeft())).stream()
                .distinct()
                .toList()));
    }

    private StandIn halves(Tolerance tolerance) {
        ShallowNetwork first = trained(0);
        ShallowNetwork second = trained(1);
        double[][] points = Sample.points(samples);
        double[] a = first.values(points);
        double[] b = second.values(points);
        double ratio = IntStream.range(0, a.length)
                .mapToDouble(i -> Math.max(
                        1.5 * Math.abs(a[i] - b[i]) / tolerance.at(a[i]),
                        Math.min(CLOSE, 2 * job.calls().noise() / tolerance.at(a[i]))))
                .max()
                .orElseThrow();
        survey.meter.report(() -> samples.size() + " samples of a noisy target");
        return standIn(first.plus(second).times(0.5), ratio, StopReason.COMPLETED);
    }

    /** Splits by the parity of an index's bits, since the even and odd points of a Sobol sequence fill different halves. */
    private ShallowNetwork trained(int half) {
        List<Sample> part = IntStream.range(0, samples.size())
                .filter(i -> (Integer.bitCount(i) & 1) == half)
                .mapToObj(samples::get)
                .toList();
        TrainingResult<ShallowNetwork> result = Trainer.automatic()
                .withSeed(survey.random.nextLong())
                .withBudget(survey.meter.share(0.2))
                .fit(
                        Samples.of(
                                Sample.points(part),
                                part.stream().mapToDouble(s -> s.y).toArray()),
                        Activation.TANH);
        survey.meter.spend(result.work());
        hurried |= result.stopReason() == StopReason.TIME_LIMIT;
        return result.network();
    }

    private StandIn standIn(ShallowNetwork network, double ratio, StopReason stop) {
        return new StandIn(network, job.tolerance() == null ? 0 : ratio, stop, Optional.empty());
    }
}
