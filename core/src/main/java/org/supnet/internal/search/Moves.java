package org.supnet.internal.search;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.supnet.internal.fit.Neuron;
import org.supnet.internal.fit.VariableProjection;
import org.supnet.network.Activation;

/** The ways to get from one fit to starting points for another, of any width. */
final class Moves {
    private final Bench bench;
    private final SplittableRandom random;

    Moves(Bench bench, SplittableRandom random) {
        this.bench = bench;
        this.random = random;
    }

    /** Adds the neurons that help most. */
    VariableProjection grown(VariableProjection fit, int width) {
        return Growth.add(fit, width - fit.width(), random, bench.meter);
    }

    /** Removes the neuron that is missed least, or the rank-th least, and then the least missed down to the width. */
    VariableProjection pruned(VariableProjection fit, int width, int rank) {
        VariableProjection rest = fit;
        for (int place = rank; rest.width() > width && !bench.meter.cancelled(); place = 0) {
            double[] saliency =
                    IntStream.range(0, rest.width()).mapToDouble(rest::saliency).toArray();
            List<Integer> order = IntStream.range(0, saliency.length)
                    .boxed()
                    .sorted(Comparator.comparingDouble(j -> saliency[j]))
                    .toList();
            List<Neuron> neurons = new ArrayList<>(rest.neurons());
            neurons.remove((int) order.get(place % order.size()));
            rest = rest.with(neurons);
        }
        return rest;
    }

    /** Removes a neuron at random, and adds the one that helps most. */
    VariableProjection swapped(VariableProjection fit) {
        return grown(pruned(fit, fit.width() - 1, random.nextInt(fit.width())), fit.width());
    }

    /**
     * In one input, places neurons afresh, evenly in a scale that is a random blend of x and the rank among the
     * samples. Their slope is a random multiple of 1/spacing, so that neighbours overlap well. Sines are spaced in
     * frequency instead.
     */
    VariableProjection even(VariableProjection fit, int width) {
        if (bench.job.activation().equals(Activation.SINE)) {
            return fit.with(Lattice.harmonics(fit.problem(), width, random.nextDouble(0.05, 0.8)));
        }
        int m = fit.problem().size();
        double[] sorted = new double[m + 2];
        System.arraycopy(fit.problem().inputs()[0], 0, sorted, 1, m);
        Arrays.sort(sorted, 1, m + 1);
        double margin = random.nextDouble(0.15, 0.5);
        sorted[0] = sorted[1] - margin;
        sorted[m + 1] = sorted[m] + margin;
        double[] scale = new double[sorted.length];
        double blend = random.nextDouble() < 0.3 ? random.nextDouble() : 0;
        for (int i = 0; i < scale.length; i++) {
            scale[i] = blend * i / (m + 1) + (1 - blend) * (sorted[i] - sorted[0]) / (sorted[m + 1] - sorted[0]);
        }
        double overlap = random.nextDouble(0.35, 0.85);
        List<Neuron> neurons = new ArrayList<>();
        for (int j = 0; j < width; j++) {
            double spacing =
                    interpolate(scale, sorted, (j + 1.0) / width) - interpolate(scale, sorted, (double) j / width);
            double centre = interpolate(scale, sorted, (j + random.nextDouble(0.3, 0.7)) / width);
            neurons.add(at(centre, overlap / spacing));
        }
        return fit.with(neurons);
    }

    /** In one input, spreads another number of neurons along the curve that the fit's centres and log slopes trace. */
    VariableProjection respaced(VariableProjection fit, int width) {
        if (fit.width() < 2) {
            return even(fit, width);
        }
        List<Neuron> sorted = new ArrayList<>(fit.neurons());
        sorted.sort(Comparator.comparingDouble(Moves::centre));
        double[] places = IntStream.range(0, sorted.size()).asDoubleStream().toArray();
        double[] centres = sorted.stream().mapToDouble(Moves::centre).toArray();
        double[] logSlopes =
                sorted.stream().mapToDouble(n -> Math.log(n.slope())).toArray();
        double stretch = Math.exp(random.nextDouble(-0.2, 0.2));
        List<Neuron> neurons = new ArrayList<>();
        for (int j = 0; j < width; j++) {
            double place = (j + random.nextDouble(-0.1, 0.1)) * (places.length - 1) / Math.max(1, width - 1);
            double slope = stretch * Math.exp(interpolate(places, logSlopes, place));
            neurons.add(at(interpolate(places, centres, place), slope));
        }
        return fit.with(neurons);
    }

    /** Moves every neuron a little at random. */
    VariableProjection shaken(VariableProjection fit) {
        double size = 0.2 * random.nextDouble(0.3, 1.5) / Math.sqrt(bench.dimension());
        double[] step = new double[fit.width() * (bench.dimension() + 1)];
        Arrays.setAll(step, i -> size * random.nextGaussian());
        return fit.tangent().at(step);
    }

    private static double centre(Neuron neuron) {
        return -neuron.bias() / neuron.weights()[0];
    }

    private static Neuron at(double centre, double slope) {
        return Neuron.through(new double[] {centre}, new double[] {slope}, 0);
    }

    /** Returns the value at x of the broken line through increasing xs, which is constant beyond its ends. */
    private static double interpolate(double[] xs, double[] ys, double x) {
        int found = Arrays.binarySearch(xs, x);
        int right = found >= 0 ? found : -found - 1;
        if (right == 0 || right == xs.length || found >= 0) {
            return ys[Math.min(right, xs.length - 1)];
        }
        double along = (x - xs[right - 1]) / (xs[right] - xs[right - 1]);
        return ys[right - 1] + along * (ys[right] - ys[right - 1]);
    }
}
