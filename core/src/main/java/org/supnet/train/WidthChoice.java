package org.supnet.train;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.supnet.budget.StopReason;
import org.supnet.internal.backprop.Architecture;
import org.supnet.internal.work.Meter;
import org.supnet.network.Activation;

/**
 * Chooses a width by the error on held-out rows, climbing through 1, 2, 3, 4, 6, 8, 12, … neurons. Automatic training
 * then averages several of its networks, if that lowers the error: their mean is again a network with one hidden layer.
 *
 * <p>On a long table the climb uses a subsample, and its winner is then trained on every row.
 */
final class WidthChoice {
    /** More neurons must lower the error by this factor to be worth having. */
    private static final double GAIN = 0.98;

    /** An error this small, relative to the spread of the targets, ends the search. */
    private static final double EXACT = 1e-6;

    /** An oscillating target gains nothing until the width passes a threshold, so cheap widths are all tried. */
    private static final long EXPLORATION = 1_000_000_000;

    /** Twenty rows for each parameter of the widest network that automatic training tries. */
    private static final int MOST_ROWS = 20 * Trainer.MOST_SECOND_ORDER_PARAMETERS;

    private static final int MOST_WIDTH = 512;
    private static final int MOST_MEMBERS = 6;

    private final Training<?> training;
    private final Meter meter;
    private final Activation activation;

    private final int restarts;
    private final List<Candidate> pool = new ArrayList<>();
    private StopReason stopReason = StopReason.COMPLETED;

    /** The work of one run at the best width. */
    private long workPerRun;

    private WidthChoice(Training<?> training, Activation activation, int restarts) {
        this.training = training;
        this.meter = training.meter;
        this.activation = activation;

        this.restarts = restarts;
    }

    static Candidate choose(Training<?> training, Activation activation, int restarts) {
        WidthChoice choice = new WidthChoice(training.subsample(MOST_ROWS), activation, restarts);
        Candidate best = choice.climb();
        if (training.rows.size() <= MOST_ROWS) {
            best = training.options.method == Method.AUTOMATIC ? choice.average(best) : best;
        } else if (!training.meter.exhausted()) {
            best = training.train(1, best.shape, best.parameters, training.meter.remaining() / 2)
                    .get(0);
        }
        return best.stoppedBy(choice.stopReason);
    }

    private Candidate climb() {
        Candidate best = train(restarts, 1);
        Candidate widest = best;
        long lastWork = 0;
        for (int width = 2; isWorthTrying(width, best); width += Math.max(1, Integer.highestOneBit(width) / 2)) {
            // The next width costs about twice the last, and must leave most of the work for the averaging.
            if (meter.cancelled() || widest.stopReason == StopReason.WORK_LIMIT || 6 * lastWork > meter.remaining()) {
                stopReason = best == widest ? StopReason.WORK_LIMIT : StopReason.COMPLETED;
                break;
            }
            long before = meter.spent();
            widest = train(restarts, width);
            lastWork = meter.spent() - before;
            if (widest.error() < GAIN * best.error() || (best.heldOut == null && widest.loss < best.loss)) {
                best = widest;
                workPerRun = lastWork / restarts;
            }
        }
        return best;
    }

    private boolean isWorthTrying(int width, Candidate best) {
        int parameters = shape(width).parameters();
        boolean fits = width <= Math.min(MOST_WIDTH, Math.max(3, training.rows.size() / 2))
                && (training.options.method.isFirstOrder() || parameters <= Trainer.MOST_SECOND_ORDER_PARAMETERS);
        return fits && !isExact(best) && (width <= Math.max(4, 2 * best.width()) || meter.spent() < EXPLORATION);
    }

    /** Greedy ensemble selection (Caruana and others, 2004), from every network trained so far and a few more. */
    private Candidate average(Candidate best) {
        if (best.heldOut == null || isExact(best)) {
            return best;
        }
        int affordable = (int) Math.min(MOST_MEMBERS - restarts, meter.remaining() / (4 * workPerRun + 1));
        if (affordable > 0 && !meter.exhausted()) {
            train(affordable, best.width());
        }
        pool.removeIf(candidate -> candidate.heldOut == null);
        List<Candidate> members = new ArrayList<>();
        members.add(Collections.min(
                pool.stream()
                        .filter(candidate -> candidate.width() <= best.width())
                        .toList(),
                Candidate.BEST_FIRST));
        Candidate mean = members.get(0);
        while (members.size() < MOST_MEMBERS && !meter.cancelled()) {
            Candidate next = null;
            for (Candidate candidate : pool) {
                Candidate larger = Candidate.mean(
                        Stream.concat(members.stream(), Stream.of(candidate)).toList());
                if (!members.contains(candidate)
                        && larger.error() < (next == null ? GAIN : 1) * mean.error()
                        && !meter.cancelled()) {
                    next = candidate;
                    mean = larger;
                }
            }
            if (next == null) {
                break;
            }
            members.add(next);
        }
        return mean;
    }

    /** Trains networks of one width on at most half of the remaining work, and returns the best. */
    private Candidate train(int count, int width) {
        List<Candidate> trained = training.train(count, shape(width), null, meter.remaining() / 2);
        pool.addAll(trained);
        return Collections.min(trained, Candidate.BEST_FIRST);
    }

    private boolean isExact(Candidate candidate) {
        return candidate.error() <= EXACT * training.rows.spread();
    }

    private Architecture shape(int width) {
        return Architecture.of(training.rows.inputs().length, activation, width);
    }
}
