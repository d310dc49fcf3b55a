package org.supnet.construct;

import java.util.Objects;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;
import org.supnet.budget.Budget;
import org.supnet.function.Box;
import org.supnet.function.RealFunction;
import org.supnet.internal.check.Require;
import org.supnet.internal.work.Memory;
import org.supnet.internal.work.Meter;
import org.supnet.network.ShallowNetwork;
import org.supnet.norm.Tolerance;

/**
 * Fits a target of one input by threading a path through the tube around its samples.
 *
 * <p>The smallest path through a given tube is found directly, and the best path of a given size by bisection on the
 * tube's scale. The path is then audited against the target itself. Whatever the samples missed shows up as a point of
 * large error, which is added to them.
 */
final class TubeFit<T> {
    /** Finds the smallest path through a scaled tube, or null if it is too large or the meter runs out. */
    interface Threader<T> {
        @Nullable
        T thread(Tube tube, double scale, int largestSize, Meter meter);
    }

    /** A kind of path. A continuous one cannot follow a jump. */
    record Family<T>(
            Threader<T> threader, ToIntFunction<T> size, Function<T, ShallowNetwork> network, boolean continuous) {}

    /** A certificate's upper bound may be 0.1% above the truth, so a fit keeps that much of its tolerance in hand. */
    private static final double PROOF_GAP = 1.05e-3;

    /** Sampling is as fine as this many samples allow, between limits: see {@link #resolution}. */
    private static final double USUAL_SAMPLES = 200_000;

    /** The size of the best effort, when no size within the limit on neurons would meet the tolerance. */
    private static final int FALLBACK_SIZE = 1000;

    /** A neuron takes some hundreds of bytes while its network is built and proven. */
    private static final int MAX_SIZE = (int) Math.min(Require.MAX_NEURONS - 1, Memory.limit() / 600);

    private static final int MAX_AUDITS = 500;

    private final Family<T> family;
    private final RealFunction f;
    private final Box box;
    private final Meter meter;
    private T path;
    private double scale = 1;

    TubeFit(Family<T> family, RealFunction f, Box box, Budget budget) {
        Require.that(f.inputs() == 1, "the target must have one input, but had %s", f.inputs());
        Targets.requireVolume(f, box);
        this.family = family;
        this.f = f;
        this.box = box;
        this.meter = Meter.start(budget);
        // Even a call that is stopped at once has a result: the constant at the centre.
        double y = Targets.values(f, box.center())[0];
        Tube flat = new Tube(new double[] {box.low(0), box.high(0)}, new double[] {y, y}, value -> 0);
        path = Objects.requireNonNull(family.threader().thread(flat, 1, 1, meter));
    }

    /** Returns the smallest path within the tolerance, with the least error for its size. */
    Construction<T> within(Tolerance tolerance) {
        TubeSampler sampler = new TubeSampler(f, box, tolerance::at, meter);
        sketch(sampler, 1);
        int size = roughSize(sampler);
        double resolution = resolution(size);
        double margin = PROOF_GAP + 1.5 * resolution;
        for (int audits = 1; ; audits++) {
            boolean fits =
                    size >= 0 && shrink(sampler.refine(resolution, 0, mostSamples(size)), 1 - margin, resolution);
            if (!fits && audits == 1) {
                bestOfSize(FALLBACK_SIZE, new TubeSampler(f, box, y -> 1, meter));
            }
            ShallowNetwork network = family.network().apply(path);
            Measurement audit = Measurement.against(f, network, box, tolerance, meter);
            boolean hopeless = !fits || audit.isStuck() || margin > 0.9 || audits == MAX_AUDITS;
            if (audit.passes(Measurement.limit(tolerance)) || hopeless || meter.exhausted()) {
                return Construction.within(path, network, f, box, tolerance, audit, meter);
            }
            if (sampler.isFull() || !sampler.addMissed(worstPoints(audit), margin)) {
                // The samples were right, so rounding, noise or smooth steps cost more than the path has to spare.
                margin = Math.min(4 * (1 - scale), 1 - scale / 2);
            }
            size = Math.max(size, family.size().applyAsInt(path));
        }
    }

    /** Keeps a small path through the first samples, which is the answer if the budget ends before they are fine. */
    private void sketch(TubeSampler sampler, double leastScale) {
        Tube tube = sampler.refine(Double.POSITIVE_INFINITY, 0, MAX_SIZE);
        double trial = tube.fullScale() / 10;
        for (int decades = 0; decades < 5 && trial > leastScale && thread(tube, trial, FALLBACK_SIZE); decades++) {
            trial /= 10;
        }
    }

    /** Returns the size that coarse samples need, or -1 if no path within the limit on neurons gets through. */
    private int roughSize(TubeSampler sampler) {
        Tube tube = sampler.refine(0.5, 0, 4.0 * MAX_SIZE);
        return !sampler.isFull() && thread(tube, 1, MAX_SIZE) ? family.size().applyAsInt(path) : -1;
    }

    /** Finds the smallest path through the tube at this scale, and then the best of that size. */
    private boolean shrink(Tube tube, double start, double resolution) {
        if (family.continuous() && start < tube.jumpScale()) {
            return false;
        }
        if (!thread(tube, start, MAX_SIZE)) {
            return false;
        }
        thread(tube, start, family.size().applyAsInt(path) - 1); // a level end may save a neuron
        tighten(tube, family.size().applyAsInt(path), resolution);
        meter.report(() -> "fitted a path of size " + family.size().applyAsInt(path));
        return true;
    }

    /** Returns the path of at most this size with the least error. */
    Construction<T> ofSize(int size) {
        TubeSampler sampler = new TubeSampler(f, box, y -> 1, meter);
        if (size > FALLBACK_SIZE) {
            sketch(sampler, 0);
        }
        for (int audits = 1; ; audits++) {
            Tube tube = bestOfSize(size, sampler);
            double expected = scale * (1 + 4 * resolution(size)) + 16 * tube.roundingScale();
            Measurement audit = Measurement.absolute(f, family.network().apply(path), box, meter);
            boolean settled = audit.seen() <= expected || sampler.isFull() || audits == MAX_AUDITS;
            if (settled || meter.exhausted() || !sampler.addMissed(worstPoints(audit), expected - scale)) {
                return Construction.ofSize(path, audit, meter);
            }
        }
    }

    /** The samples must be fine beside an error that is not known yet, so the two are refined in turn. */
    private Tube bestOfSize(int size, TubeSampler sampler) {
        double resolution = Double.POSITIVE_INFINITY;
        while (true) {
            Tube tube = sampler.refine(resolution, 4 * size, mostSamples(size));
            double start = Math.min(scale, tube.fullScale());
            for (double factor = 1.1; !thread(tube, Math.max(start, leastScale(tube)), size); factor *= factor) {
                if (meter.exhausted() || start > 4 * tube.fullScale()) {
                    return tube;
                }
                start = Math.min(start * factor, 8 * tube.fullScale());
            }
            tighten(tube, size, Math.min(0.1, resolution / scale));
            double wanted = Math.max(resolution(size) * scale, tube.roundingScale());
            if (resolution <= 1.5 * wanted || sampler.isFull() || meter.exhausted()) {
                return tube;
            }
            resolution = Math.max(wanted, Math.min(scale / 4, resolution / 64));
        }
    }

    /** Lowers the scale as far as a path of this size still fits: by growing strides, then by bisection. */
    private void tighten(Tube tube, int size, double precision) {
        double least = leastScale(tube);
        double stride = Math.max(precision, 1.0 / (size + 1));
        while (scale > least && thread(tube, Math.max(least, scale * Math.exp(-stride)), size)) {
            stride *= 2;
        }
        for (stride /= 2; stride > precision / 4 && scale > least && !meter.exhausted(); stride /= 2) {
            thread(tube, Math.max(least, scale * Math.exp(-stride)), size);
        }
    }

    private double leastScale(Tube tube) {
        return Math.max(tube.roundingScale(), family.continuous() ? 1.001 * tube.jumpScale() : 0);
    }

    /** Keeps the path through the tube at this scale, if there is one of this size. */
    private boolean thread(Tube tube, double trialScale, int size) {
        T found = meter.exhausted() ? null : family.threader().thread(tube, trialScale, size, meter);
        if (found != null) {
            path = found;
            scale = trialScale;
        }
        return found != null;
    }

    private static double[] worstPoints(Measurement audit) {
        return audit.worstPoints().stream().mapToDouble(point -> point[0]).toArray();
    }

    /** With m samples to a piece, their polygon is within about 2/m² of the fit's error from f. */
    private static double resolution(int size) {
        return Math.max(2e-5, Math.min(1.0 / 32, 2 * Math.pow(size / USUAL_SAMPLES, 2)));
    }

    /** Returns several times the samples that a target without noise needs. */
    private static double mostSamples(int size) {
        return 1e6 + 4.0 * size * Math.sqrt(2 / resolution(size));
    }
}
