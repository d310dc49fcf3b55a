package org.supnet.budget;

import java.time.Duration;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.supnet.internal.check.Require;

/**
 * What one long call may use. A call that runs out, or whose thread is interrupted, returns its best result so far
 * with a {@link StopReason}.
 *
 * <p>Work is counted from the operations done, not from a clock. Without a time limit, the same call and seed therefore
 * give the same bits on one JVM and machine, at any number of threads. Budgets are immutable, and each call starts with
 * the whole of its budget.
 */
public final class Budget {
    private static final Budget STANDARD =
            new Budget(30_000_000_000L, null, Runtime.getRuntime().availableProcessors(), null);

    private final long work;
    private final @Nullable Duration time;
    private final int threads;
    private final @Nullable Consumer<String> listener;

    private Budget(long work, @Nullable Duration time, int threads, @Nullable Consumer<String> listener) {
        this.work = work;
        this.time = time;
        this.threads = threads;
        this.listener = listener;
    }

    /** Returns the default: 3·10¹⁰ units of work (about half a minute), no time limit, and every processor. */
    public static Budget standard() {
        return STANDARD;
    }

    /** Returns a copy with this much work. A unit is roughly a nanosecond of one core. */
    public Budget withWork(long units) {
        Require.that(units >= 0, "work must not be negative, but was %s", units);
        return new Budget(units, time, threads, listener);
    }

    /** Returns a copy that also stops after this much time. Its results depend on the machine's speed. */
    public Budget withTime(Duration limit) {
        Require.that(!limit.isNegative(), "the time limit must not be negative, but was %s", limit);
        return new Budget(work, limit, threads, listener);
    }

    /** Returns a copy that uses at most this many threads, the caller's included. */
    public Budget withThreads(int count) {
        return new Budget(work, time, Require.atLeast("threads", count, 1), listener);
    }

    /** Returns a copy that passes short lines about its progress to the listener, on the calling thread. */
    public Budget withListener(Consumer<String> progress) {
        return new Budget(work, time, threads, Objects.requireNonNull(progress, "progress"));
    }

    /** Returns the units of work allowed. */
    public long work() {
        return work;
    }

    /** Returns the time limit, if there is one. */
    public Optional<Duration> time() {
        return Optional.ofNullable(time);
    }

    /** Returns the largest number of threads to use. */
    public int threads() {
        return threads;
    }

    /** Returns the progress listener, if there is one. */
    public Optional<Consumer<String>> listener() {
        return Optional.ofNullable(listener);
    }
}
