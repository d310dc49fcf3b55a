package org.supnet.internal.kernel;

import java.util.Arrays;
import org.supnet.internal.check.Require;
import org.supnet.internal.work.Parallel;

/**
 * Evaluates a stack of layers that ends in one neuron, on many points.
 *
 * <p>Points go through in blocks, with a column for each quantity. A few neurons at a time are computed and at once
 * added into the next layer, so the first layer is never stored, however wide it is.
 */
public final class Forward {
    /** A thread is worth waking for about this many multiplications. */
    private static final long WORK_PER_TASK = 400_000;

    /** An activation costs about as much as this many multiplications. */
    private static final int ACTIVATION_COST = 12;

    /** The most doubles that the stored layers may take. */
    private static final int WORKSPACE = 1 << 20;

    /** Copies n points, from the given one on, into a column for each input. */
    private interface Source {
        void load(int from, int n, double[][] columns);
    }

    private final Dense[] layers;
    private final Scratch scratch;
    private final int block;
    private final double[][] inputs;
    private final Reach reach;
    private final double[][] tile;

    /** The arguments of the even and of the odd layers after the first. */
    private final double[][][] stored;

    private Forward(Dense[] layers, int points) {
        int[] widest = new int[2];
        for (int l = 1; l < layers.length; l++) {
            widest[l % 2] = Math.max(widest[l % 2], layers[l].width());
        }
        int d = layers[0].inputs();
        boolean narrow = d + widest[0] + widest[1] <= 3;
        int cached = narrow ? 384 : 256; // measured best for a first-level cache of 32 kB
        this.layers = layers;
        this.block = Math.min(Math.min(points, cached), 1 + WORKSPACE / (1 + widest[0] + widest[1]));
        this.reach = new Reach(layers);
        double[][][] groups = allocate(block, Scratch.COLUMNS, d, narrow ? 4 : 8, widest[0], widest[1]);
        this.scratch = new Scratch(groups[0]);
        this.inputs = groups[1];
        this.tile = groups[2];
        this.stored = Arrays.copyOfRange(groups, 3, 5);
    }

    /** Returns groups of so many columns each. Made in one run, they are all aligned alike. */
    private static double[][][] allocate(int n, int... counts) {
        double[][] all = Columns.columns(Arrays.stream(counts).sum(), n);
        double[][][] groups = new double[counts.length][][];
        for (int g = 0, from = 0; g < counts.length; from += counts[g++]) {
            groups[g] = Arrays.copyOfRange(all, from, from + counts[g]);
        }
        return groups;
    }

    /** Returns the values of a network of one input. */
    public static double[] values(Dense[] layers, double[] xs, int threads) {
        Require.coordinates(1, layers[0].inputs());
        return values(layers, xs.length, threads, (from, n, columns) -> System.arraycopy(xs, from, columns[0], 0, n));
    }

    /** Returns the values at points that are given as rows. */
    public static double[] values(Dense[] layers, double[][] points, int threads) {
        return values(layers, points.length, threads, (from, n, columns) -> {
            for (int i = 0; i < n; i++) {
                double[] point = points[from + i];
                Require.coordinates(point.length, columns.length);
                for (int k = 0; k < point.length; k++) {
                    columns[k][i] = point[k];
                }
            }
        });
    }

    private static double[] values(Dense[] layers, int points, int threads, Source source) {
        Require.atLeast("threads", threads, 1);
        double work = 0;
        for (Dense layer : layers) {
            work += (double) points * layer.width() * (layer.inputs() + ACTIVATION_COST);
        }
        // Several tasks for each thread even out their speeds.
        double most = Math.min(8.0 * threads, points / 64.0);
        int tasks = threads == 1 ? 1 : (int) Math.max(1, Math.min(work / WORK_PER_TASK, most));
        double[] values = new double[points];
        Parallel.forEach(threads, tasks, task -> {
            int from = (int) ((long) points * task / tasks);
            int to = (int) ((long) points * (task + 1) / tasks);
            new Forward(layers, to - from).run(source, from, to, values);
        });
        return values;
    }

    private void run(Source source, int start, int end, double[] values) {
        for (int from = start, n; from < end; from += n) {
            n = Math.min(block, end - from);
            source.load(from, n, inputs);
            reach.include(inputs, n);
            for (int l = 0; l + 1 < layers.length; l++) {
                feed(l, n);
            }
            activate(layers.length - 1, 0, tile[0], n);
            System.arraycopy(tile[0], 0, values, from, n);
        }
    }

    /** Computes layer l and the arguments of the next. */
    private void feed(int l, int n) {
        Dense next = layers[l + 1];
        int from = 0;
        do {
            int count = Math.min(tile.length, layers[l].width() - from);
            for (int k = 0; k < count; k++) {
                activate(l, from + k, tile[k], n);
            }
            for (int j = 0; j < next.width(); j++) {
                next.accumulate(j, from, count, tile, stored[(l + 1) % 2][j], n);
            }
            from += count;
        } while (from < layers[l].width());
    }

    private void activate(int l, int neuron, double[] values, int n) {
        Dense layer = layers[l];
        double bound = reach.of(l, neuron);
        if (l > 0) {
            layer.kernel().values(stored[l % 2][neuron], values, n, bound, scratch);
        } else if (inputs.length == 1) {
            double b = layer.biases()[neuron];
            double w = layer.weights()[neuron];
            // Rounding is monotonic, so the block's arguments lie between those at its ends.
            double z = b + w * reach.low();
            if (layer.kernel().isLevel(z, b + w * reach.high())) {
                Arrays.fill(values, 0, n, layer.kernel().value(z));
            } else {
                layer.kernel().values(b, w, inputs[0], values, n, bound, scratch);
            }
        } else {
            layer.accumulate(neuron, 0, inputs.length, inputs, scratch.arguments, n);
            layer.kernel().values(scratch.arguments, values, n, bound, scratch);
        }
    }
}
