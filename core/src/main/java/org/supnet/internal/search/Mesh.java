package org.supnet.internal.search;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.supnet.internal.fit.Neuron;
import org.supnet.internal.linalg.Vectors;

/**
 * The samples along one input, in order. They start as Chebyshev points, and gaps are halved until the error curve of
 * the latest fit is smooth from each sample to the next. That grades the mesh toward kinks and singularities as far as
 * the present error requires, and finds jumps.
 */
final class Mesh extends Pool {
    private static final int FIRST_GAPS = 512;
    private static final int MOST_SAMPLES = 1 << 15;
    private static final double NARROWEST_GAP = 1e-40;

    /** How far, relative to the largest error, a sample may lie off its neighbours' chord: 9 samples a half wave. */
    private static final double SAG = 0.06;

    private final Job job;
    private final List<Sample> samples = new ArrayList<>();
    private final int first;
    private boolean full;
    private @Nullable String jump;
    private @Nullable String oscillation;

    Mesh(Job job, Survey survey) {
        super(survey);
        List<Sample> held = survey.reserve.released();
        this.job = job;
        int gaps = Math.max(1, Math.min(FIRST_GAPS, callsLeft() / 2 - held.size()));
        List<double[]> points = new ArrayList<>();
        for (int i = 0; i <= gaps; i++) {
            points.add(axes.point(0.5 + 0.5 * Math.sin(Math.PI * (i - gaps / 2.0) / gaps)));
        }
        samples.addAll(held);
        add(sample(points));
        this.first = samples.size();
    }

    @Override
    List<Sample> samples() {
        return samples;
    }

    @Override
    void add(List<Sample> more) {
        List<Sample> all = new ArrayList<>(samples);
        all.addAll(more);
        int input = axes.input(0);
        all.sort(Comparator.comparingDouble(sample -> sample.x[input]));
        samples.clear();
        for (Sample sample : all) {
            if (samples.isEmpty() || sample.x[input] > samples.get(samples.size() - 1).x[input]) {
                samples.add(sample);
            }
        }
    }

    /** Takes every k-th sample, so the design is dense where the mesh is. */
    @Override
    List<Sample> spread(int parameters) {
        int forDetail = Math.min((samples.size() - first) / 4, 6 * parameters + 100);
        int count = Math.min(samples.size(), 2 * parameters + 16 + forDetail);
        List<Sample> design = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            design.add(samples.get((int) Math.round(i * (samples.size() - 1.0) / Math.max(1, count - 1))));
        }
        return design;
    }

    @Override
    void explore(Candidate.Errors errors, List<Neuron> neurons, double blur) {
        for (int size = 0; size < samples.size() && !full; ) {
            size = samples.size();
            double[] e = errors.at(samples);
            double[] u =
                    samples.stream().mapToDouble(s -> axes.coordinate(s.x, 0)).toArray();
            double sag = Math.max(blur, SAG * Vectors.maxAbs(e, e.length));
            List<double[]> middles = new ArrayList<>();
            for (int i = 0; i + 1 < size; i++) {
                if (sags(u, e, i) > sag || sags(u, e, i + 1) > sag || hides(neurons, u[i], u[i + 1])) {
                    halve(i, u[i + 1] - u[i]).ifPresent(middles::add);
                }
            }
            if (size + middles.size() > MOST_SAMPLES) {
                full = true;
                oscillation = "the target oscillates too fast for " + MOST_SAMPLES + " samples to follow it near "
                        + job.describe(middles.get(middles.size() / 2)) + "; try a smaller box"
                        + (job.isCheap() ? "" : " or, if the target is noisy, declare that with withNoise");
            } else if (!middles.isEmpty()) {
                add(sample(middles));
            }
        }
    }

    /** Returns how far the error at sample i is from the chord between its neighbours. */
    private static double sags(double[] u, double[] e, int i) {
        if (i == 0 || i == u.length - 1) {
            return 0;
        }
        double along = (u[i] - u[i - 1]) / (u[i + 1] - u[i - 1]);
        return Math.abs(e[i] - e[i - 1] - along * (e[i + 1] - e[i - 1]));
    }

    /** Returns whether a neuron could do all its bending unseen between two samples. */
    private static boolean hides(List<Neuron> neurons, double left, double right) {
        for (Neuron neuron : neurons) {
            double w = neuron.weights()[0];
            double change = Math.abs(w) * (right - left);
            if (change > 1 && Math.abs(w * (left + right) / 2 + neuron.bias()) < 1 + change / 2) {
                return true;
            }
        }
        return false;
    }

    /** Returns the middle of the gap after sample i. A gap that has none may hold a jump. */
    private Optional<double[]> halve(int i, double gap) {
        Sample left = samples.get(i);
        Sample right = samples.get(i + 1);
        int input = axes.input(0);
        double[] middle = left.x.clone();
        middle[input] = left.x[input] / 2 + right.x[input] / 2;
        if (gap > NARROWEST_GAP && left.x[input] < middle[input] && middle[input] < right.x[input]) {
            return Optional.of(middle);
        }
        if (jump == null && jumpsAfter(i)) {
            jump = "the target jumps at " + job.describe(right.x)
                    + ", and a network misses by half of a jump; fit each side on its own";
        }
        return Optional.empty();
    }

    /** Returns whether a rise is too much for the tolerance, and far more than rounding or the slope nearby explains. */
    private boolean jumpsAfter(int i) {
        Sample left = samples.get(i);
        double explained = Math.ulp(left.y) + rise(i - 2) + rise(i + 2);
        return rise(i) > 64 * explained && job.ratio(left.y, rise(i)) > 2;
    }

    private double rise(int i) {
        return i < 0 || i + 1 >= samples.size() ? 0 : Math.abs(samples.get(i + 1).y - samples.get(i).y);
    }

    @Override
    List<Sample> peaks(Candidate.Errors errors, double level) {
        double[] e = errors.at(samples);
        List<Sample> peaks = new ArrayList<>();
        for (int i = 0; i < e.length; i++) {
            double sign = Math.signum(e[i]);
            double height = Math.abs(e[i]);
            if (height > level
                    && (i == 0 || height >= sign * e[i - 1])
                    && (i == e.length - 1 || height > sign * e[i + 1])) {
                peaks.add(samples.get(i));
            }
        }
        return peaks;
    }

    @Override
    Optional<String> obstacle() {
        return Optional.ofNullable(oscillation).or(this::jump);
    }

    /** Returns where the target jumps, if exploring has shown that it does. */
    Optional<String> jump() {
        return Optional.ofNullable(jump);
    }
}
