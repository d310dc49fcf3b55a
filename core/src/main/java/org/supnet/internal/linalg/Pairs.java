package org.supnet.internal.linalg;

import org.supnet.internal.work.Meter;
import org.supnet.internal.work.Parallel;

/** Visits columns two at a time, on several threads when there is enough to do. */
final class Pairs {
    /** Multiplications below which waking another thread costs more than it saves. */
    private static final long PARALLEL_FROM = 1_000_000;

    private Pairs() {}

    interface Task {
        /** Handles columns j and k. An odd one out comes as j = k. */
        void run(int j, int k);
    }

    static void forEach(int from, int to, long costEach, Meter meter, Task task) {
        Parallel.forEach(threads(costEach * (to - from), meter), (to - from + 1) / 2, pair -> {
            int j = from + 2 * pair;
            task.run(j, Math.min(j + 1, to - 1));
        });
    }

    static int threads(long multiplications, Meter meter) {
        return multiplications < PARALLEL_FROM ? 1 : meter.threads();
    }
}
