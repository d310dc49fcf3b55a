package org.supnet.internal.search;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.supnet.internal.fit.Neuron;
import org.supnet.internal.fit.Problem;
import org.supnet.internal.fit.VariableProjection;
import org.supnet.internal.linalg.Vectors;
import org.supnet.internal.work.Memory;
import org.supnet.network.Activation;

/**
 * The last resort in one input, for targets that need more neurons than can be optimised in time. Neurons stand at every
 * so many samples, and only their output weights are fitted. That takes two or three times the neurons, but one
 * factorisation instead of hundreds, and the error still falls exponentially with the width.
 */
final class Lattice {
    static final int MOST_WIDTH = 1600;

    /** Slope times spacing. Less leaves less ripple between the neurons, and needs larger output weights. */
    private static final double[] OVERLAPS = {0.45, 0.28};

    /** Neurons beyond each end of the range, which let the fit run off smoothly. */
    private static final int MARGIN = 8;

    private Lattice() {}

    /** Returns the first lattice that meets the goal, or else the best of the lattices and the start. */
    static Candidate toward(Goal goal, Candidate start, int mostWidth, Bench bench) {
        Candidate best = start;
        // A fit holds three matrices of four rows for each neuron, and two fits are alive at once.
        int most = (int) Math.min(mostWidth, Math.sqrt(Memory.limit() / 400));
        for (int width = Math.max(start.width(), 8 * MARGIN); width < most; ) {
            width = Math.min(most, width * 3 / 2);
            for (double overlap : OVERLAPS) {
                if (goal.isMetBy(best) || bench.meter.exhausted()) {
                    return best;
                }
                Candidate lattice = bench.explore(bench.assess(fit(width, overlap, bench)));
                best = best.better(lattice);
                bench.report(lattice);
            }
        }
        return best;
    }

    private static VariableProjection fit(int width, double overlap, Bench bench) {
        Problem problem = bench.units.problem(bench.pool.design(width), 0);
        // The weights that rounding allows: each costs about an ulp of the target.
        double ridge = Math.ulp(1.0) * Vectors.norm(problem.weights()) * 4;
        List<Neuron> neurons = bench.job.activation().equals(Activation.SINE)
                ? harmonics(problem, width, overlap / 4)
                : ramps(centres(bench, width - 2 * MARGIN), overlap);
        return new VariableProjection(problem.withRidge(ridge), neurons, bench.meter);
    }

    /** Returns the terms of a cosine series on the range of the samples, with a margin beyond each end. */
    static List<Neuron> harmonics(Problem problem, int count, double margin) {
        double[] start = {Arrays.stream(problem.inputs()[0]).min().orElseThrow() - margin};
        return IntStream.rangeClosed(1, count)
                .mapToObj(k -> Neuron.through(start, new double[] {k * Math.PI / (2 + 2 * margin)}, Math.PI / 2))
                .toList();
    }

    private static List<Neuron> ramps(double[] centres, double overlap) {
        List<Neuron> neurons = new ArrayList<>();
        for (int j = -MARGIN; j < centres.length + MARGIN; j++) {
            int inside = Math.max(0, Math.min(centres.length - 2, j));
            double spacing = centres[inside + 1] - centres[inside];
            double[] centre = {centres[inside] + (j - inside) * spacing};
            neurons.add(Neuron.through(centre, new double[] {overlap / spacing}, 0));
        }
        return neurons;
    }

    /** Returns points as dense as the samples, whose spacing changes slowly: the ripple cancels only among equals. */
    private static double[] centres(Bench bench, int count) {
        double[] u = bench.pool.samples().stream()
                .mapToDouble(s -> bench.pool.axes.coordinate(s.x, 0))
                .toArray();
        double[] centres = new double[count];
        Arrays.setAll(centres, j -> u[(int) Math.round(j * (u.length - 1.0) / (count - 1))]);
        for (int pass = 0; pass < 2 * count; pass++) {
            for (int j = 1; j + 1 < count; j++) {
                centres[j] = (centres[j - 1] + centres[j + 1]) / 2;
            }
        }
        return centres;
    }
}
