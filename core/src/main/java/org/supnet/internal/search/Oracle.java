package org.supnet.internal.search;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.supnet.function.Box;
import org.supnet.function.Enclosable;
import org.supnet.function.Formula;
import org.supnet.function.RealFunction;
import org.supnet.function.UndefinedException;
import org.supnet.internal.check.Lipschitz;
import org.supnet.internal.work.Memory;
import org.supnet.internal.work.Meter;
import org.supnet.internal.work.Parallel;
import org.supnet.interval.Interval;
import org.supnet.train.Samples;

/** The only caller of the target. It keeps to the limit on calls, and remembers what a lambda returned. */
final class Oracle {
    /** The work charged for a call of a lambda, whose true cost is unknown. */
    private static final int CALL = 300;

    private final Job job;
    private final Meter meter;
    private final Map<Sample, Sample> known = new LinkedHashMap<>();
    private final List<Sample> held;
    private final long workEach;

    /** The most samples to remember of other code's calls, which may be millions: a quarter of the heap. */
    private final double capacity;

    private long calls;

    Oracle(Job job, Meter meter) {
        this.job = job;
        this.meter = meter;
        this.workEach =
                job.target() instanceof Formula f ? 100 + 2L * f.toString().length() : CALL;
        this.capacity = Memory.limit() / 4 / (120 + 8 * job.box().dimension());
        Samples given = job.calls().held();
        double[] values = given == null ? new double[0] : given.targets();
        for (int i = 0; given != null && i < given.size(); i++) {
            if (job.box().contains(given.point(i))) {
                Sample sample = new Sample(withoutNegativeZero(given.point(i)), values[i], noiseBound());
                known.putIfAbsent(sample, sample);
            }
        }
        this.held = List.copyOf(known.values());
    }

    /** Returns the caller's own samples that lie in the box. */
    List<Sample> held() {
        return held;
    }

    /** Returns every sample of a lambda so far. */
    List<Sample> known() {
        return List.copyOf(known.values());
    }

    /** Returns one sample, even if the call has been cancelled. */
    Sample anySample() {
        return known.isEmpty()
                ? lookUp(job.box().center())
                : known.values().iterator().next();
    }

    long calls() {
        return calls;
    }

    int callsLeft() {
        return (int) (job.calls().isLimited() ? job.calls().limit() - calls : Integer.MAX_VALUE);
    }

    /** Ends the work of other code that called the target when no call was allowed. */
    static final class Denied extends RuntimeException {
        private static final long serialVersionUID = 1;
    }

    /** Returns the target as other code may call it. It is enclosable if the user's is. */
    RealFunction asTarget() {
        if (job.isCheap()) {
            return job.target();
        }
        RealFunction values = RealFunction.of(job.box().dimension(), x -> lookUp(x).y);
        if (job.target() instanceof Lipschitz vouched) {
            return Enclosable.lipschitz(values, vouched.constant());
        }
        return job.target() instanceof Enclosable target ? asEnclosable(target, values) : values;
    }

    /** Returns the value at a point of the box, from memory if it is there, even if the call has been cancelled. */
    Sample lookUp(double[] x) {
        Sample key = new Sample(withoutNegativeZero(x), 0, 0);
        Sample sample = known.get(key);
        if (sample == null) {
            count();
            sample = call(key.x);
            if (!job.isCheap() && known.size() < capacity) {
                known.put(sample, sample);
            }
        }
        return sample;
    }

    private void count() {
        if (callsLeft() == 0) {
            throw new Denied();
        }
        calls++;
    }

    /** Returns a user's own enclosable target as a proof may call it: each enclosure counts as a call. */
    private Enclosable asEnclosable(Enclosable target, RealFunction values) {
        return new Enclosable() {
            @Override
            public int inputs() {
                return target.inputs();
            }

            @Override
            public double value(double[] point) {
                return values.value(point);
            }

            @Override
            public Interval enclose(Box box) {
                count();
                return target.enclose(box);
            }

            @Override
            public List<String> assumptions() {
                return target.assumptions();
            }
        };
    }

    /** Returns the samples at these points, in order, less those that the limit on calls or a cancellation denies. */
    List<Sample> at(List<double[]> points) {
        List<Sample> keys = new ArrayList<>(points.size());
        for (double[] point : points) {
            keys.add(new Sample(withoutNegativeZero(point), 0, 0));
        }
        if (job.isCheap()) {
            return evaluate(keys);
        }
        Set<Sample> unknown = new LinkedHashSet<>(keys);
        unknown.removeIf(known::containsKey);
        evaluate(new ArrayList<>(unknown)).forEach(sample -> known.put(sample, sample));
        keys.replaceAll(known::get);
        keys.removeIf(Objects::isNull);
        return keys;
    }

    /** Returns the samples at those of the points that were never sampled before. */
    List<Sample> unknownAt(List<double[]> points) {
        return at(points.stream()
                .filter(x -> !known.containsKey(new Sample(withoutNegativeZero(x), 0, 0)))
                .toList());
    }

    private List<Sample> evaluate(List<Sample> keys) {
        @Nullable Sample[] samples = new Sample[Math.min(keys.size(), callsLeft())];
        boolean first = calls == 0 && held.isEmpty();
        Parallel.forEach(job.calls().threads(), samples.length, i -> {
            // Even a cancelled search needs one value to answer with.
            if ((first && i == 0) || !meter.cancelled()) {
                samples[i] = call(keys.get(i).x);
            }
        });
        List<Sample> made = new ArrayList<>(Arrays.asList(samples));
        made.removeIf(Objects::isNull);
        calls += made.size();
        meter.spend(workEach * made.size());
        return made;
    }

    private Sample call(double[] x) {
        double y;
        try {
            y = job.target().value(x.clone());
        } catch (RuntimeException thrown) {
            var failure = new UndefinedException("the target threw " + thrown + " at " + job.describe(x), x);
            failure.initCause(thrown);
            throw failure;
        }
        if (!Double.isFinite(y)) {
            String cause = Double.isNaN(y) ? "is not defined" : "is infinite, or too large for a double,";
            throw new UndefinedException("the target " + cause + " at " + job.describe(x) + ", where it gave " + y, x);
        }
        return x.length == 1 && job.target() instanceof Formula f ? vetted(f, x, y) : new Sample(x, y, noiseBound());
    }

    /** Returns what normal noise passes at fewer than one sample in a hundred million. */
    private double noiseBound() {
        return 6 * job.calls().noise();
    }

    /**
     * Holds a formula's value against its enclosure. The proof is about the exact formula, and a mesh would chase the
     * noise of (1 − cos x)/x² all the way to 0.
     */
    private Sample vetted(Formula f, double[] x, double y) {
        meter.spend(10 * workEach);
        Interval exact = f.enclose(Box.point(x));
        if (!(exact.width() < Double.POSITIVE_INFINITY)) {
            return new Sample(x, y, 0);
        }
        return new Sample(x, exact.contains(y) ? y : exact.midpoint(), exact.width());
    }

    private static double[] withoutNegativeZero(double[] point) {
        double[] copy = new double[point.length];
        for (int k = 0; k < copy.length; k++) {
            copy[k] = point[k] + 0.0;
        }
        return copy;
    }
}
