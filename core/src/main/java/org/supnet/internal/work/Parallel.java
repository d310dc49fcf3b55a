package org.supnet.internal.work;

import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/** Runs numbered tasks on the calling thread and on daemon threads, which never keep the JVM alive. */
public final class Parallel {
    private final int tasks;
    private final IntConsumer task;
    private final AtomicInteger next = new AtomicInteger();
    private final AtomicInteger finished = new AtomicInteger();
    private final Thread caller = Thread.currentThread();
    private volatile int firstFailed = Integer.MAX_VALUE;
    private @Nullable Throwable failure;

    private Parallel(int tasks, IntConsumer task) {
        this.tasks = tasks;
        this.task = task;
    }

    /**
     * Runs tasks 0 to {@code tasks − 1} and waits for them. If some throw, this throws what the lowest-numbered one
     * did, as a plain loop would.
     */
    public static void forEach(int threads, int tasks, IntConsumer task) {
        if (threads <= 1 || tasks <= 1) {
            for (int i = 0; i < tasks; i++) {
                task.accept(i);
            }
        } else {
            new Parallel(tasks, task).run(Math.min(threads, tasks));
        }
    }

    private void run(int threads) {
        for (int i = 1; i < threads; i++) {
            Workers.give(this::drain);
        }
        drain();
        Workers.spinUntil(() -> finished.get() == tasks);
        // Locks and semaphores clear the interrupt flag while they wait, and the tasks watch that flag. Parking keeps
        // it.
        while (finished.get() < tasks) {
            LockSupport.park(this);
            Thread.onSpinWait();
        }
        if (failure instanceof Error error) {
            throw error;
        }
        if (failure != null) {
            throw failure instanceof RuntimeException unchecked ? unchecked : new IllegalStateException(failure);
        }
    }

    private void drain() {
        for (int i = next.getAndIncrement(); i < tasks; i = next.getAndIncrement()) {
            try {
                if (i < firstFailed) {
                    task.accept(i);
                }
            } catch (Throwable thrown) {
                fail(i, thrown);
            } finally {
                if (finished.incrementAndGet() == tasks) {
                    LockSupport.unpark(caller);
                }
            }
        }
    }

    private synchronized void fail(int index, Throwable thrown) {
        if (index < firstFailed) {
            firstFailed = index;
            failure = thrown;
        }
    }
}
