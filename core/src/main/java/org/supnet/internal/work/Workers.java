package org.supnet.internal.work;

import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Daemon threads that stay awake for a moment after each job. Waking a thread takes tens of microseconds, which is as
 * long as a whole step of training, and the next step's job arrives within a few.
 */
final class Workers {
    private static final long AWAKE_NANOS = 50_000;

    @SuppressWarnings("UnnecessaryLambda") // a marker that fills a slot, and is never run
    private static final Runnable ASLEEP = () -> {};

    private static final Executor POOL = Executors.newCachedThreadPool(job -> {
        Thread thread = new Thread(job, "supnet-worker");
        thread.setDaemon(true);
        return thread;
    });

    /** A slot for each thread that is awake. Whoever fills it first decides: a caller with a job, or its thread. */
    private static final Queue<AtomicReference<@Nullable Runnable>> SLOTS = new ConcurrentLinkedQueue<>();

    private Workers() {}

    /** Has the job run on another thread. */
    static void give(Runnable job) {
        for (var slot = SLOTS.poll(); slot != null; slot = SLOTS.poll()) {
            if (slot.compareAndSet(null, job)) {
                return;
            }
        }
        POOL.execute(() -> serve(job));
    }

    /** Waits for the condition without sleeping, but only for a moment. */
    static void spinUntil(BooleanSupplier condition) {
        long start = System.nanoTime();
        while (!condition.getAsBoolean() && System.nanoTime() - start < AWAKE_NANOS) {
            Thread.onSpinWait();
        }
    }

    private static void serve(Runnable first) {
        Runnable job = first;
        while (job != null) {
            job.run();
            AtomicReference<@Nullable Runnable> slot = new AtomicReference<>();
            SLOTS.add(slot);
            spinUntil(() -> slot.get() != null);
            job = slot.getAndSet(ASLEEP);
        }
    }
}
