package org.supnet.train;

import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.supnet.internal.backprop.Batch;
import org.supnet.internal.backprop.Rows;

/** An endless series of mini-batches of nearly equal size. Each epoch has every row once, in a new random order. */
final class Batches {
    private final Rows rows;
    private final int perEpoch;
    private final SplittableRandom random;
    private final int[] order;
    private int batch;

    Batches(Rows rows, int size, SplittableRandom random) {
        this.rows = rows;
        this.perEpoch = (rows.size() - 1) / size + 1;
        this.random = random;
        this.order = IntStream.range(0, rows.size()).toArray();
    }

    int perEpoch() {
        return perEpoch;
    }

    Batch next() {
        if (perEpoch == 1) {
            return rows;
        }
        int from = (int) ((long) order.length * batch / perEpoch);
        int to = (int) ((long) order.length * (batch + 1) / perEpoch);
        batch = (batch + 1) % perEpoch;
        shuffle(order, from, to, random);
        return rows.view(Arrays.copyOfRange(order, from, to));
    }

    /** Returns a random choice of so many different rows, or all of them if there are no more. */
    static Rows some(Rows rows, int count, SplittableRandom random) {
        if (rows.size() <= count) {
            return rows;
        }
        int[] order = IntStream.range(0, rows.size()).toArray();
        shuffle(order, 0, count, random);
        return rows.select(Arrays.copyOf(order, count));
    }

    /** Fills a range with a random choice of the entries from its start on: those steps of Fisher and Yates's shuffle. */
    static void shuffle(int[] order, int from, int to, SplittableRandom random) {
        for (int i = from; i < to; i++) {
            int other = random.nextInt(i, order.length);
            int chosen = order[other];
            order[other] = order[i];
            order[i] = chosen;
        }
    }
}
