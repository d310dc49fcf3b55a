package org.supnet.internal.work;

import java.time.Duration;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;
import org.supnet.budget.Budget;
import org.supnet.budget.StopReason;

/**
 * One call's spending against its budget.
 *
 * <p>Any thread may use a meter, but the work spent so far depends on how parallel tasks interleave. To stay
 * reproducible, ask {@link #exhausted} between parallel rounds and only {@link #cancelled} within them.
 */
public final class Meter {
    private final Budget budget;
    private final Thread caller = Thread.currentThread();
    private final long started = System.nanoTime();
    private final long nanos;
    private final AtomicLong spent = new AtomicLong();

    private Meter(Budget budget) {
        this.budget = budget;
        this.nanos = budget.time().map(TimeUnit.NANOSECONDS::convert).orElse(Long.MAX_VALUE);
    }

    /** Starts the clock, and watches the current thread for an interrupt. */
    public static Meter start(Budget budget) {
        return new Meter(budget);
    }

    public void spend(long work) {
        spent.addAndGet(work);
    }

    public long spent() {
        return spent.get();
    }

    public long remaining() {
        return Math.max(0, budget.work() - spent());
    }

    public int threads() {
        return budget.threads();
    }

    /** Returns whether the call must stop, for any reason. */
    public boolean exhausted() {
        return stopReason() != StopReason.COMPLETED;
    }

    /** Returns whether the call was interrupted or is out of time. */
    public boolean cancelled() {
        return caller.isInterrupted() || nanosLeft() == 0;
    }

    /** Returns the limit that was reached, or {@code COMPLETED} while none is. */
    public StopReason stopReason() {
        if (cancelled()) {
            return caller.isInterrupted() ? StopReason.INTERRUPTED : StopReason.TIME_LIMIT;
        }
        return remaining() == 0 ? StopReason.WORK_LIMIT : StopReason.COMPLETED;
    }

    /** Returns a budget for a nested call: at most this much of the remaining work, and the remaining time. */
    public Budget allow(long work) {
        Budget share = budget.withWork(Math.min(work, remaining()));
        return budget.time().isPresent() ? share.withTime(Duration.ofNanos(nanosLeft())) : share;
    }

    /** Returns a budget for a nested call: this fraction of the remaining work, and of the remaining time. */
    public Budget share(double fraction) {
        Budget share = budget.withWork((long) (fraction * remaining()));
        return budget.time().isPresent() ? share.withTime(Duration.ofNanos((long) (fraction * nanosLeft()))) : share;
    }

    /** Tells the listener, if there is one and this is the calling thread. */
    public void report(Supplier<String> progress) {
        if (Thread.currentThread().equals(caller)) {
            budget.listener().ifPresent(listener -> listener.accept(progress.get()));
        }
    }

    private long nanosLeft() {
        return nanos == Long.MAX_VALUE ? nanos : Math.max(0, nanos - (System.nanoTime() - started));
    }
}
