package org.supnet.internal.search;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.supnet.internal.fit.Neuron;

/**
 * Every sample that the search knows. A network is fitted to a few of them for each of its weights, and measured on
 * all. Samples at which a fit was caught out are pinned: every later fit includes them.
 */
abstract sealed class Pool permits Mesh, Cloud {
    final Axes axes;
    private final Set<Sample> pinned = new LinkedHashSet<>();

    private final Survey survey;

    Pool(Survey survey) {
        this.survey = survey;
        this.axes = survey.axes;
    }

    abstract List<Sample> samples();

    abstract void add(List<Sample> more);

    /** Returns enough well spread samples to determine this many weights, as far as calls allow. */
    abstract List<Sample> spread(int parameters);

    /**
     * Takes more samples where the error of a network is not yet seen clearly.
     *
     * @param blur an error too small to be worth seeing
     */
    abstract void explore(Candidate.Errors errors, List<Neuron> neurons, double blur);

    /** Returns samples at local maxima of the error that are above the level. */
    abstract List<Sample> peaks(Candidate.Errors errors, double level);

    /** Returns what the samples show that no continuous network can follow. */
    Optional<String> obstacle() {
        return Optional.empty();
    }

    /** Returns the samples to fit a network with this many weights to. */
    final List<Sample> design(int parameters) {
        Set<Sample> design = new LinkedHashSet<>(spread(parameters));
        design.addAll(pinned);
        return new ArrayList<>(design);
    }

    /** Pins samples of this pool, and returns whether any was not pinned before. */
    final boolean pin(List<Sample> samples) {
        return pinned.addAll(samples);
    }

    final int callsLeft() {
        return survey.callsLeft();
    }

    /** Samples the target at the first of the points, as far as the calls that are not reserved reach. */
    final List<Sample> sample(List<double[]> points) {
        return survey.oracle.at(points.subList(0, Math.min(points.size(), callsLeft())));
    }
}
