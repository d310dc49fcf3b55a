package org.supnet.train;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.OptionalDouble;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.supnet.internal.backprop.Architecture;
import org.supnet.internal.backprop.Rows;
import org.supnet.internal.check.Require;
import org.supnet.internal.work.Meter;
import org.supnet.internal.work.Parallel;
import org.supnet.network.Layer;
import org.supnet.network.Network;

/** One call of a trainer: it prepares the rows once, trains networks on them, and turns one into the result. */
final class Training<N extends Network> {
    private static final long WORK_PER_REPORT = 50_000_000;

    /** The work of scaling one number. */
    private static final int PREPARATION = 10;

    final Options options;
    final Meter meter;
    final Rows rows;
    private final @Nullable Rows validation;
    private final Samples samples;
    private final Units units;
    private final Function<List<Layer>, N> assemble;
    private final SplittableRandom random;

    Training(Samples samples, Options options, boolean linearOutput, Function<List<Layer>, N> assemble) {
        this.options = options;
        this.meter = Meter.start(options.budget);
        this.samples = samples;
        this.assemble = assemble;
        this.random = new SplittableRandom(options.seed);
        this.units = new Units(samples, options.scaling, linearOutput);
        Rows all = options.method == Method.AUTOMATIC ? Repeats.merge(units.rows()) : units.rows();
        meter.spend((long) PREPARATION * samples.size() * (samples.inputs() + 2));
        if (options.validation > 0) {
            int size = all.size();
            Require.that(size >= 2, "validation needs at least 2 samples, but there was %s", size);
            int held = (int) Math.max(1, Math.min(size - 1, Math.round(options.validation * size)));
            int[] order = IntStream.range(0, size).toArray();
            Batches.shuffle(order, 0, held, random);
            this.validation = all.select(Arrays.copyOf(order, held));
            this.rows = all.select(Arrays.copyOfRange(order, held, size));
        } else {
            this.validation = null;
            this.rows = all;
        }
    }

    private Training(Training<N> whole, int most) {
        this.options = whole.options;
        this.meter = whole.meter;
        this.samples = whole.samples;
        this.assemble = whole.assemble;
        this.random = whole.random;
        this.units = whole.units;
        this.rows = Batches.some(whole.rows, most, random);
        this.validation = whole.validation == null ? null : Batches.some(whole.validation, most, random);
    }

    /** Returns the same call, with the same budget and units, on a random choice of at most so many rows. */
    Training<N> subsample(int most) {
        return new Training<>(this, most);
    }

    /** Returns the best of several runs that share the budget. The first starts from the given layers, if any. */
    TrainingResult<N> bestOf(int count, Architecture shape, @Nullable List<Layer> first) {
        double[] start = first == null ? null : units.toTraining(shape, shape.flatten(first));
        return result(Collections.min(train(count, shape, start, meter.remaining()), Candidate.BEST_FIRST));
    }

    /**
     * Trains several networks side by side. Each has its own random numbers and an equal share of the work, so that none
     * depends on how the others are scheduled. Once the call is cancelled, all but the first may be left out.
     */
    List<Candidate> train(int count, Architecture shape, double @Nullable [] first, long work) {
        boolean sideBySide = options.listener == null && count > 1;
        int threads = sideBySide ? Math.max(1, meter.threads() / count) : meter.threads();
        List<Meter> meters = Stream.generate(
                        () -> Meter.start(meter.allow(work / count).withThreads(threads)))
                .limit(count)
                .toList();
        List<SplittableRandom> randoms =
                Stream.generate(random::split).limit(count).toList();
        Candidate[] candidates = new Candidate[count];
        Parallel.forEach(sideBySide ? meter.threads() : 1, count, i -> {
            if (i == 0 || !meter.cancelled()) {
                Objective objective = Objective.of(shape, rows, options.weightDecay, meters.get(i));
                double[] start =
                        i == 0 && first != null ? first : options.method.draw(objective, i, options, randoms.get(i));
                candidates[i] = new Run(
                                objective,
                                validation,
                                start,
                                options,
                                randoms.get(i),
                                observer(i, shape, meters.get(i)))
                        .complete();
            }
        });
        meters.forEach(share -> meter.spend(share.spent()));
        return Arrays.stream(candidates).filter(Objects::nonNull).toList();
    }

    TrainingResult<N> result(Candidate chosen) {
        return new TrainingResult<>(
                network(chosen.shape, chosen.parameters),
                samples,
                Arrays.stream(chosen.history).map(units::loss).toArray(),
                chosen.heldOut == null ? OptionalDouble.empty() : OptionalDouble.of(units.error(chosen.error())),
                meter.cancelled() ? meter.stopReason() : chosen.stopReason,
                meter.spent());
    }

    private Run.Observer observer(int start, Architecture shape, Meter share) {
        Consumer<TrainingStep> listener = options.listener;
        long[] reported = {0};
        return (iteration, loss, parameters) -> {
            if (listener != null) {
                double[] snapshot = parameters.clone();
                listener.accept(new TrainingStep(start, iteration, units.loss(loss), () -> network(shape, snapshot)));
            }
            if (share.spent() > reported[0] + WORK_PER_REPORT) {
                reported[0] = share.spent();
                share.report(() -> String.format(
                        Locale.ROOT,
                        "%d neurons, iteration %d, error %.4g",
                        shape.neurons() - 1,
                        iteration,
                        units.error(Math.sqrt(2 * loss))));
            }
        };
    }

    private N network(Architecture shape, double[] parameters) {
        return assemble.apply(shape.layers(units.toSamples(shape, parameters)));
    }
}
