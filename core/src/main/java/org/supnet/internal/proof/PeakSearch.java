package org.supnet.internal.proof;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.supnet.function.Box;
import org.supnet.internal.work.Meter;

/** Finds the highest local maxima of a distance: samples the box, then climbs from the best samples by compass search. */
public final class PeakSearch {
    /** The work between two looks at the meter. */
    private static final long CHUNK = 5_000_000;

    /** After this many rounds only the leaders climb on. */
    private static final int HEATS = 10;

    private static final int LEADERS = 4;
    private static final int ROUNDS = 120;

    /** A climber is at the top once its neighbours are lower by less than this fraction. */
    private static final double FLAT = 1e-10;

    private final Distance<?> distance;
    private final Box box;
    private final Meter meter;
    private final long cost;

    /** A point on its way up, and its stride as a fraction of the box. A stride of zero has arrived. */
    private record Climber(Peak peak, double stride) {}

    private PeakSearch(Distance<?> distance, Box box, Meter meter) {
        this.distance = distance;
        this.box = box;
        this.meter = meter;
        this.cost = Traits.cost(distance.f()) + Traits.cost(distance.g());
    }

    /** Returns the peaks for an estimate, highest first. The height of the first is a true lower bound. */
    public static List<Peak> thorough(Distance<?> distance, Box box, Meter meter) {
        int neurons = Traits.neurons(distance.f()) + Traits.neurons(distance.g());
        int wanted = Math.max(box.dimension() == 1 ? 4096 : 16_384, 8 * neurons);
        return new PeakSearch(distance, box, meter).search(wanted, 1_000_000_000, 32);
    }

    /** Returns such peaks from fewer samples, to start a proof. */
    public static List<Peak> quick(Distance<?> distance, Box box, Meter meter) {
        return new PeakSearch(distance, box, meter).search(box.dimension() == 1 ? 512 : 4096, 20_000_000, 16);
    }

    private List<Peak> search(int wantedSamples, long work, int wantedPeaks) {
        if (Arrays.equals(box.lows(), box.highs())) {
            meter.spend(cost);
            return List.of(distance.confirm(box.lows()));
        }
        int samples = (int) Math.max(32, Math.min(wantedSamples, work / cost));
        double spacing = Math.pow(samples, -1.0 / box.dimension());
        List<Peak> sampled = evaluate(Sampling.points(distance, box, samples));
        List<Climber> climbers = Sampling.summits(sampled, box, spacing, Math.min(wantedPeaks, samples / 16)).stream()
                .map(peak -> new Climber(peak, spacing / 2))
                .toList();
        for (int round = 0; round < ROUNDS && !meter.exhausted(); round++) {
            climbers = climb(climbers, round < HEATS ? climbers.size() : LEADERS);
        }
        List<Peak> peaks = climbers.stream().map(Climber::peak).toList();
        return confirmBest(peaks).before(peaks);
    }

    /** Rounding may have put the leaders in the wrong order, so each is enclosed. */
    private Peak confirmBest(List<Peak> peaks) {
        Peak best = distance.confirm(peaks.get(0).point());
        for (int i = 1; i < Math.min(LEADERS, peaks.size()) && !meter.cancelled(); i++) {
            best = best.max(distance.confirm(peaks.get(i).point()));
        }
        return best;
    }

    /** Takes one step with each of the first few climbers, all in one batch, and sorts them again. */
    private List<Climber> climb(List<Climber> climbers, int moving) {
        List<double[]> trials = new ArrayList<>();
        List<Climber> active = new ArrayList<>();
        List<Climber> next = new ArrayList<>();
        for (int i = 0; i < climbers.size(); i++) {
            Climber climber = climbers.get(i);
            if (i < moving && climber.stride > 0) {
                active.add(climber);
                addNeighbours(climber, trials);
            } else {
                next.add(climber);
            }
        }
        List<Peak> found = evaluate(trials.toArray(double[][]::new));
        if (found.size() < trials.size() || active.isEmpty()) {
            return climbers;
        }
        int each = 2 * box.dimension();
        for (int i = 0; i < active.size(); i++) {
            next.add(step(active.get(i), found.subList(i * each, (i + 1) * each)));
        }
        next.sort((a, b) -> Peak.HIGHEST_FIRST.compare(a.peak, b.peak));
        return next;
    }

    private void addNeighbours(Climber climber, List<double[]> trials) {
        for (int i = 0; i < box.dimension(); i++) {
            double stride = climber.stride * box.high(i) - climber.stride * box.low(i);
            for (int sign = -1; sign <= 1; sign += 2) {
                double[] point = climber.peak.point();
                point[i] = Math.max(box.low(i), Math.min(box.high(i), point[i] + sign * stride));
                trials.add(point);
            }
        }
    }

    private static Climber step(Climber climber, List<Peak> neighbours) {
        Peak best = climber.peak;
        double lowest = best.height();
        for (Peak neighbour : neighbours) {
            best = best.max(neighbour);
            lowest = Math.min(lowest, neighbour.height());
        }
        if (best.height() > climber.peak.height()) {
            return new Climber(best, climber.stride);
        }
        return new Climber(best, lowest >= best.height() * (1 - FLAT) ? 0 : climber.stride / 4);
    }

    /** Evaluates the points in order until the budget ends, but always the first. */
    private List<Peak> evaluate(double[][] points) {
        // One call of a user's function may take any time.
        int chunk = distance.isForeign() ? 1 : (int) Math.max(1, CHUNK / cost);
        List<Peak> peaks = new ArrayList<>(points.length);
        for (int from = 0; from < points.length && (from == 0 || !meter.exhausted()); from += chunk) {
            double[] heights = distance.values(Arrays.copyOfRange(points, from, Math.min(points.length, from + chunk)));
            for (int i = 0; i < heights.length; i++) {
                peaks.add(new Peak(points[from + i], heights[i]));
            }
            meter.spend(cost * heights.length);
        }
        return peaks;
    }
}
