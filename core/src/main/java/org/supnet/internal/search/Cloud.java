package org.supnet.internal.search;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.supnet.internal.fit.Neuron;

/**
 * The samples of several inputs: the corners, a Sobol sequence drawn toward the faces, where fits are worst, and the
 * points reached by climbing the error from its highest samples.
 */
final class Cloud extends Pool {
    private static final int MOST_INPUTS_FOR_CORNERS = 7;
    private static final int MOST_SAMPLES = 60_000;

    private final Job job;
    private final SplittableRandom random;
    private final Scatter scatter;
    private final List<Sample> samples = new ArrayList<>();
    private final Set<Sample> present = new HashSet<>();

    /** The samples that fill the box evenly, each prefix by itself. */
    private final List<Sample> even = new ArrayList<>();

    /** The calls that filling the box must leave for climbing. */
    private final int forClimbing;

    private int designed;

    Cloud(Job job, Survey survey) {
        super(survey);
        this.job = job;
        this.random = survey.random.split();
        this.forClimbing = (int) (callsLeft() * 0.35);
        this.scatter = new Scatter(job, axes);
        int d = axes.dimension();
        addEven(survey.reserve.released());
        if (d <= MOST_INPUTS_FOR_CORNERS && 4 << d <= callsLeft()) {
            addEven(sample(IntStream.range(0, 1 << d).mapToObj(this::corner).toList()));
        }
        fill(job.isCheap() ? 4096 : 256);
    }

    private double[] corner(int bits) {
        return axes.point(IntStream.range(0, axes.dimension())
                .mapToDouble(k -> (bits >> k) & 1)
                .toArray());
    }

    private void fill(int count) {
        int more = Math.min(Math.min(count, MOST_SAMPLES) - even.size(), callsLeft() - forClimbing);
        addEven(sample(scatter.next(more)));
    }

    private void addEven(List<Sample> more) {
        int before = samples.size();
        add(more);
        even.addAll(samples.subList(before, samples.size()));
    }

    @Override
    List<Sample> samples() {
        return samples;
    }

    @Override
    void add(List<Sample> more) {
        more.stream().filter(present::add).forEach(samples::add);
    }

    @Override
    List<Sample> spread(int parameters) {
        designed = 4 * parameters + 100;
        fill(designed * (job.isCheap() ? 12 : job.calls().isLimited() ? 2 : 4));
        return even.subList(0, Math.min(designed, even.size()));
    }

    /** Climbs from each of the highest peaks by random steps of shrinking length. */
    @Override
    void explore(Candidate.Errors errors, List<Neuron> neurons, double blur) {
        int rounds = job.isCheap() ? 12 + 2 * axes.dimension() : 6;
        int allowance = job.calls().isLimited() ? callsLeft() / 20 : job.isCheap() ? 4000 : 400;
        List<Sample> climbers = highest(errors, blur, Math.min(designed / 4, allowance / rounds));
        double[] heights = errors.at(climbers);
        for (int round = 0; round < rounds && !climbers.isEmpty(); round++) {
            double reach = spacing() * Math.pow(0.15, (double) round / rounds);
            List<Sample> tried =
                    sample(climbers.stream().map(s -> near(s, reach)).toList());
            if (tried.size() < climbers.size()) {
                break;
            }
            double[] e = errors.at(tried);
            for (int i = 0; i < e.length; i++) {
                if (Math.abs(e[i]) > Math.abs(heights[i])) {
                    heights[i] = e[i];
                    climbers.set(i, tried.get(i));
                }
            }
            if (!job.isCheap()) {
                add(tried);
            }
        }
        add(climbers);
    }

    /** Returns the typical distance between fitted samples, as a fraction of a side. */
    private double spacing() {
        return Math.pow(Math.max(2, designed), -1.0 / Math.max(1, axes.dimension()));
    }

    private double[] near(Sample sample, double reach) {
        double[] t = new double[axes.dimension()];
        for (int k = 0; k < t.length; k++) {
            t[k] = axes.fraction(sample.x, k);
            // A peak on a face mostly stays on it.
            if ((t[k] > 0 && t[k] < 1) || random.nextInt(4) == 0) {
                t[k] += reach * random.nextDouble(-1, 1);
            }
        }
        return axes.point(t);
    }

    @Override
    List<Sample> peaks(Candidate.Errors errors, double level) {
        return highest(errors, level, designed / 8);
    }

    /** Returns the samples with the highest errors above the level, leaving out those next to a higher one. */
    private List<Sample> highest(Candidate.Errors errors, double level, int count) {
        double[] e = errors.at(samples);
        List<Integer> order = IntStream.range(0, e.length)
                .filter(i -> Math.abs(e[i]) > level)
                .boxed()
                .sorted(Comparator.comparingDouble(i -> -Math.abs(e[i])))
                .limit(8L * count)
                .toList();
        List<Sample> peaks = new ArrayList<>();
        double radius = 0.5 * spacing();
        for (int i = 0; i < order.size() && peaks.size() < count; i++) {
            Sample sample = samples.get(order.get(i));
            if (peaks.stream().noneMatch(peak -> areNear(peak, sample, radius))) {
                peaks.add(sample);
            }
        }
        return peaks;
    }

    private boolean areNear(Sample a, Sample b, double radius) {
        double square = 0;
        for (int k = 0; k < axes.dimension() && square < radius * radius; k++) {
            double gap = axes.fraction(a.x, k) - axes.fraction(b.x, k);
            square += gap * gap;
        }
        return square < radius * radius;
    }
}
