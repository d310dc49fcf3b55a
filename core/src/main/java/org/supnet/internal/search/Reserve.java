package org.supnet.internal.search;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;

/** The samples of a lambda that are kept from the search, so that the audit has fresh ones. */
final class Reserve {
    /** One part in so many of the calls, and of the caller's own samples, is kept back. */
    private static final int PARTS = 6;

    private static final int EACH_INPUT = 2000;
    private static final int MOST_HELD = 50_000;

    private final Oracle oracle;
    private final Axes axes;
    private final Scatter scatter;
    private final SplittableRandom random;
    private final List<Sample> samples = new ArrayList<>();
    private final List<Sample> released;
    private int calls;

    Reserve(Job job, Oracle oracle, Axes axes, SplittableRandom random) {
        this.oracle = oracle;
        this.axes = axes;
        this.scatter = new Scatter(job, axes);
        this.random = random;
        List<Sample> held = new ArrayList<>(oracle.held());
        Collections.shuffle(held, new Random(random.nextLong()));
        boolean limited = job.calls().isLimited();
        this.calls = oracle.callsLeft() / PARTS;
        int kept = limited ? held.size() / PARTS : 0;
        int used = Math.min(held.size() - kept, MOST_HELD);
        this.released = held.subList(0, used);
        samples.addAll(held.subList(used, held.size()));
    }

    /** Returns the calls that the search must leave. */
    int calls() {
        return calls;
    }

    /** Returns those of the caller's samples that the search may use, in random order. */
    List<Sample> released() {
        return released;
    }

    /** Spends up to half of the calls left on new random points, and returns every sample that the search lacks. */
    List<Sample> draw() {
        int count = Math.min((calls + 1) / 2, EACH_INPUT * Math.min(4, axes.dimension()));
        List<double[]> points = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            double[] fractions = random.doubles(axes.dimension()).toArray();
            fractions[0] = (i + fractions[0]) / count;
            points.add(scatter.point(fractions));
        }
        calls -= count;
        samples.addAll(oracle.unknownAt(points));
        return List.copyOf(samples);
    }

    /** Notes that the search has been given these samples. */
    void release(List<Sample> given) {
        samples.removeAll(new HashSet<>(given));
    }
}
