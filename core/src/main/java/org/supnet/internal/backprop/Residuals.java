package org.supnet.internal.backprop;

import java.util.Arrays;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.ObjIntConsumer;
import org.supnet.internal.linalg.Vectors;
import org.supnet.internal.work.Meter;
import org.supnet.internal.work.Parallel;

/**
 * A network's residuals r as a function of its parameters, with their Jacobian J.
 *
 * <p>Rows are cut into blocks, and blocks dealt into parts, by their number alone. Each part is summed in order and so
 * are the parts, so threads change no bit. Once the meter is cancelled, passes stop early and their results are NaN.
 */
public final class Residuals {
    private static final int LONGEST_BLOCK = 256;

    /** Shorter loops than this spend much of their time outside their vectorised part. */
    private static final int SHORTEST_BLOCK = 96;

    private static final int MOST_PARTS = 16;

    /** The work that is worth handing to another thread. */
    private static final long WORK_PER_PART = 15_000;

    private final Architecture shape;
    private final Meter meter;
    private final int capacity;
    private final long workPerRow;

    /** A thread keeps its scratch space, which then stays in its core's cache. */
    private final Map<Thread, Backpropagation> passes = new ConcurrentHashMap<>();

    public Residuals(Architecture shape, Meter meter) {
        this.shape = shape;
        this.meter = meter;
        this.workPerRow = 10 + 2L * shape.neurons() + shape.parameters() / 4;
        // A block takes at most a few milliseconds, which also bounds its scratch space.
        this.capacity = (int) Math.max(1, Math.min(LONGEST_BLOCK, 4_000_000 / workPerRow));
    }

    public Architecture shape() {
        return shape;
    }

    public Meter meter() {
        return meter;
    }

    /** Returns r. */
    public double[] at(double[] parameters, Batch rows) {
        double[] all = new double[rows.size()];
        forEachBlock(
                rows.size(),
                parts(rows.size()),
                (pass, part, from, count) ->
                        System.arraycopy(pass.forward(parameters, rows, from, count), 0, all, from, count));
        meter.spend(workPerRow * rows.size() * 2 / 3);
        if (meter.cancelled()) {
            Arrays.fill(all, Double.NaN);
        }
        return all;
    }

    /** Overwrites the gradient with Jᵀr, and returns ‖r‖². */
    public double gradient(double[] parameters, Batch rows, double[] gradient) {
        double[] squares = new double[MOST_PARTS];
        sum(
                parameters,
                rows,
                gradient,
                (residuals, part, from, count) -> squares[part] += Vectors.dot(residuals, residuals, 0, count));
        return meter.cancelled() ? Double.NaN : Arrays.stream(squares).sum();
    }

    /** Returns Jᵀ times a vector that has an entry for each row. */
    public double[] pullBack(double[] parameters, Batch rows, double[] vector) {
        double[] product = new double[shape.parameters()];
        sum(
                parameters,
                rows,
                product,
                (residuals, part, from, count) -> System.arraycopy(vector, from, residuals, 0, count));
        return product;
    }

    /**
     * Hands J to the consumer a block of rows at a time, in order, with the number of the block's first row. A block has
     * a column for each parameter, may end in rows of zeros, and may be overwritten.
     */
    public void jacobian(double[] parameters, Batch rows, ObjIntConsumer<double[][]> consumer) {
        double[][] columns = new double[shape.parameters()][blockLength(rows.size())];
        forEachBlock(rows.size(), 1, (pass, part, from, count) -> {
            pass.forward(parameters, rows, from, count);
            pass.jacobian(parameters, columns);
            consumer.accept(columns, from);
        });
        meter.spend((workPerRow + shape.parameters() / 2) * rows.size());
    }

    /** Sets the total to Jᵀ·seeds. The task gets each block's residuals, and leaves the seeds in their place. */
    private void sum(double[] parameters, Batch rows, double[] total, BlockTask<double[]> seeding) {
        double[][] sums = new double[parts(rows.size())][];
        Arrays.fill(total, 0);
        Arrays.setAll(sums, part -> part == 0 ? total : new double[total.length]);
        forEachBlock(rows.size(), sums.length, (pass, part, from, count) -> {
            double[] seeds = pass.forward(parameters, rows, from, count);
            seeding.run(seeds, part, from, count);
            pass.addGradient(parameters, seeds, sums[part]);
        });
        for (int part = 1; part < sums.length; part++) {
            Vectors.addScaled(total, 1, sums[part]);
        }
        meter.spend(workPerRow * (rows.size() + 16));
        if (meter.cancelled()) {
            Arrays.fill(total, Double.NaN);
        }
    }

    private void forEachBlock(int size, int parts, BlockTask<Backpropagation> task) {
        int length = blockLength(size);
        long blocks = blocks(size);
        Parallel.forEach(meter.threads(), parts, part -> {
            Backpropagation pass =
                    passes.computeIfAbsent(Thread.currentThread(), thread -> new Backpropagation(shape, capacity));
            long end = Math.min(size, blocks * (part + 1) / parts * length);
            for (long from = blocks * part / parts * length; from < end && !meter.cancelled(); from += length) {
                task.run(pass, part, (int) from, (int) Math.min(length, end - from));
            }
        });
    }

    private int blocks(int size) {
        boolean shared = size >= 2 * SHORTEST_BLOCK && workPerRow * size >= 2 * WORK_PER_PART;
        return Math.max((size - 1) / capacity + 1, shared ? 2 : 1);
    }

    private int blockLength(int size) {
        return (size - 1) / blocks(size) + 1;
    }

    private int parts(int size) {
        return (int) Math.max(1, Math.min(Math.min(MOST_PARTS, blocks(size)), workPerRow * size / WORK_PER_PART));
    }

    private interface BlockTask<T> {
        void run(T block, int part, int from, int count);
    }
}
