package org.supnet.internal.work;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicIntegerArray;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.supnet.budget.Budget;
import org.supnet.budget.StopReason;

class WorkTest {
    @Test
    void workRunsOutAndNestedCallsGetOnlyWhatIsLeft() {
        Meter meter = Meter.start(Budget.standard().withWork(100));
        meter.spend(70);
        assertThat(meter.exhausted()).isFalse();
        assertThat(meter.allow(50).work()).isEqualTo(30);
        meter.spend(70);
        assertThat(meter.stopReason()).isEqualTo(StopReason.WORK_LIMIT);
        assertThat(meter.cancelled()).isFalse();
    }

    @Test
    void timeRunsOutForNestedCallsToo() {
        Meter meter = Meter.start(Budget.standard().withTime(Duration.ZERO));
        assertThat(Meter.start(meter.allow(100)).stopReason()).isEqualTo(StopReason.TIME_LIMIT);
        assertThat(Meter.start(Budget.standard().withTime(ChronoUnit.FOREVER.getDuration()))
                        .exhausted())
                .isFalse();
    }

    @Test
    void workersSeeTheCallersInterruptWhichStaysSet() {
        Meter meter = Meter.start(Budget.standard());
        Thread.currentThread().interrupt();
        try {
            Parallel.forEach(3, 50, i -> assertThat(meter.stopReason()).isEqualTo(StopReason.INTERRUPTED));
        } finally {
            assertThat(Thread.interrupted()).isTrue();
        }
    }

    @Test
    void workersStillSeeTheInterruptWhileTheCallerWaitsForThem() {
        Meter meter = Meter.start(Budget.standard());
        Thread caller = Thread.currentThread();
        AtomicInteger started = new AtomicInteger();
        try {
            Parallel.forEach(2, 2, i -> {
                started.incrementAndGet();
                while (started.get() < 2) {
                    Thread.onSpinWait();
                }
                if (Thread.currentThread().equals(caller)) {
                    caller.interrupt();
                } else {
                    while (!caller.isInterrupted() && caller.getState() == Thread.State.RUNNABLE) {
                        Thread.onSpinWait();
                    }
                    LockSupport.parkNanos(50_000_000);
                    assertThat(meter.cancelled()).isTrue();
                }
            });
        } finally {
            assertThat(Thread.interrupted()).isTrue();
        }
    }

    @Test
    void everyTaskRunsOnce() {
        AtomicIntegerArray runs = new AtomicIntegerArray(1000);
        Parallel.forEach(4, runs.length(), runs::incrementAndGet);
        assertThat(IntStream.range(0, runs.length()).map(runs::get)).containsOnly(1);
    }

    @Test
    void workersAreDaemons() {
        Thread caller = Thread.currentThread();
        CompletableFuture<Thread> worker = new CompletableFuture<>();
        Parallel.forEach(2, 2, i -> {
            if (Thread.currentThread().equals(caller)) {
                worker.join();
            } else {
                worker.complete(Thread.currentThread());
            }
        });
        assertThat(worker.join().isDaemon()).isTrue();
    }

    @Test
    void theFirstFailureIsThrownAtAnyThreadCount() {
        for (int threads : new int[] {1, 2, 8}) {
            assertThatIllegalStateException()
                    .isThrownBy(() -> Parallel.forEach(threads, 100, i -> {
                        if (i >= 17) {
                            throw new IllegalStateException("task " + i);
                        }
                    }))
                    .withMessage("task 17");
        }
    }

    @Test
    void workBeyondTheHeapIsRefused() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Memory.require(1e18, "the grid"))
                .withMessageContainingAll("the grid", "-Xmx");
    }
}
