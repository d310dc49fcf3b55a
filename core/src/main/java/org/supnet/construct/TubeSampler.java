package org.supnet.construct;

import java.util.Arrays;
import java.util.BitSet;
import java.util.function.DoubleUnaryOperator;
import org.supnet.function.Box;
import org.supnet.function.RealFunction;
import org.supnet.internal.proof.Traits;
import org.supnet.internal.work.Memory;
import org.supnet.internal.work.Meter;

/**
 * Samples a function of one input until the polygon through the samples follows it to a fraction of a radius.
 *
 * <p>Gaps are split a generation at a time, so that stopping early leaves all parts equally refined. The samples form a
 * linked list, so that the many small generations next to a kink or a vertical tangent cost only their own size.
 */
final class TubeSampler {
    private static final int LEAST_GAPS = 1024;
    private static final int BYTES_PER_SAMPLE = 200;
    private static final int NONE = -1;

    private final RealFunction f;
    private final int batch;
    private final long cost;
    private final double width;
    private final DoubleUnaryOperator radius;
    private final Meter meter;
    private double[] xs;
    private double[] ys;
    private int[] next = {1, NONE};
    private int[] previous = {NONE, 0};
    private int size = 2;
    private boolean full;
    private Tube tube;

    TubeSampler(RealFunction f, Box box, DoubleUnaryOperator radius, Meter meter) {
        this.f = f;
        this.batch = Targets.batchSize(f);
        this.cost = Traits.cost(f) + 50;
        this.width = box.width(0);
        this.radius = radius;
        this.meter = meter;
        xs = new double[] {box.low(0), box.high(0)};
        ys = Targets.values(f, xs);
        tube = new Tube(xs.clone(), ys.clone(), radius);
    }

    /** Returns whether the last refinement stopped at its limit on samples, as it does on noise. */
    boolean isFull() {
        return full;
    }

    /** Splits gaps until there are enough, and each is within the resolution, a fraction of the radius, of f. */
    Tube refine(double resolution, int leastGaps, double mostSamples) {
        double longest = width / Math.max(LEAST_GAPS, leastGaps);
        double limit = Math.min(mostSamples, Memory.limit() / BYTES_PER_SAMPLE);
        BitSet changed = new BitSet();
        changed.set(0, size);
        full = false;
        while (!changed.isEmpty() && !meter.exhausted()) {
            BitSet coarse = coarseGaps(changed, resolution, longest);
            full = size + coarse.cardinality() > limit;
            changed = full ? new BitSet() : split(coarse);
        }
        putInOrder();
        return tube;
    }

    /** Adds those points at which f is further from the polygon than this fraction of the radius, if there are any. */
    boolean addMissed(double[] points, double fraction) {
        int before = size;
        int left = 0;
        for (double x : Arrays.stream(points).sorted().toArray()) {
            while (next[left] != NONE && xs[next[left]] <= x) {
                left = next[left];
            }
            if (xs[left] < x && next[left] != NONE && !meter.cancelled()) {
                double y = Targets.values(f, new double[] {x})[0];
                if (Math.abs(y - tube.value(x)) > fraction * radius.applyAsDouble(y) + 8 * Math.ulp(y)) {
                    insert(left, x, y);
                }
            }
        }
        return size > before;
    }

    /** Returns the gaps beside these samples that need splitting, each named by its left end. */
    private BitSet coarseGaps(BitSet samples, double resolution, double longest) {
        BitSet coarse = new BitSet();
        int seen = 0;
        for (int i = samples.nextSetBit(0); i >= 0; i = samples.nextSetBit(i + 1)) {
            if (++seen % 4096 == 0 && meter.cancelled()) {
                break;
            }
            double gap = Math.min(longest, longestGap(i, resolution));
            if (previous[i] != NONE && isCoarse(previous[i], gap)) {
                coarse.set(previous[i]);
            }
            if (next[i] != NONE && isCoarse(i, gap)) {
                coarse.set(i);
            }
        }
        meter.spend(30L * seen);
        return coarse;
    }

    private boolean isCoarse(int left, double gap) {
        return xs[next[left]] - xs[left] > gap && !Tube.isIndivisible(xs[left], xs[next[left]], width);
    }

    /** A chord of length h is within h²|f''|/8 of f. Here f'' is that of the tube's walls, by divided differences. */
    private double longestGap(int i, double resolution) {
        int left = previous[i];
        int right = next[i];
        if (left == NONE || right == NONE) {
            return width;
        }
        double before = xs[i] - xs[left];
        double after = xs[right] - xs[i];
        double here = radius.applyAsDouble(ys[i]);
        double turn = Math.abs((ys[right] - ys[i]) / after - (ys[i] - ys[left]) / before)
                + Math.abs((radius.applyAsDouble(ys[right]) - here) / after
                        - (here - radius.applyAsDouble(ys[left])) / before);
        double rounding = 4 * Math.ulp(Math.max(Math.abs(ys[left]), Math.abs(ys[right])));
        return 2 * Math.sqrt((resolution * here + rounding) / turn) * Math.sqrt(before + after);
    }

    /** Puts a sample in each gap, and returns the samples whose neighbours changed. */
    private BitSet split(BitSet gaps) {
        int[] lefts = gaps.stream().toArray();
        BitSet changed = new BitSet();
        for (int from = 0; from < lefts.length && !meter.exhausted(); from += batch) {
            double[] points = new double[Math.min(batch, lefts.length - from)];
            for (int k = 0; k < points.length; k++) {
                points[k] = middle(xs[lefts[from + k]], xs[next[lefts[from + k]]], size + k);
            }
            double[] values = Targets.values(f, points);
            for (int k = 0; k < points.length; k++) {
                changed.set(lefts[from + k]);
                changed.set(next[lefts[from + k]]);
                changed.set(size);
                insert(lefts[from + k], points[k], values[k]);
            }
            meter.spend(cost * points.length);
        }
        return changed;
    }

    /** Returns zero, where kinks often are, or a point near the middle: a regular grid can alias a periodic f. */
    private static double middle(double left, double right, int index) {
        if (left < 0 && 0 < right) {
            return 0;
        }
        double jitter = (index * 0x9E3779B9) * 0x1p-36;
        return left + (0.5 + jitter) * (right - left);
    }

    private void insert(int left, double x, double y) {
        if (size == xs.length) {
            xs = Arrays.copyOf(xs, 2 * size);
            ys = Arrays.copyOf(ys, 2 * size);
            next = Arrays.copyOf(next, 2 * size);
            previous = Arrays.copyOf(previous, 2 * size);
        }
        xs[size] = x;
        ys[size] = y;
        previous[size] = left;
        next[size] = next[left];
        previous[next[left]] = size;
        next[left] = size++;
    }

    /** A cancelled call keeps the last tube, since walking millions of links takes a while. */
    private void putInOrder() {
        double[] orderedXs = new double[size];
        double[] orderedYs = new double[size];
        for (int i = 0, k = 0; i != NONE; i = next[i], k++) {
            if (k % 4096 == 0 && meter.cancelled()) {
                return;
            }
            orderedXs[k] = xs[i];
            orderedYs[k] = ys[i];
        }
        meter.spend(20L * size);
        tube = new Tube(orderedXs, orderedYs, radius);
    }
}
