package org.supnet.cli;

import java.time.Duration;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.supnet.budget.Budget;
import picocli.CommandLine.Option;

/** The {@code --time-limit} option, and the budget that it stands for. */
final class Limits {
    @Option(
            names = "--time-limit",
            paramLabel = "SECONDS",
            description = "Stop after this long with the best result so far. It replaces the default limit on work, "
                    + "which is about half a minute.")
    @Nullable
    Double seconds;

    private final long started = System.nanoTime();

    /** Runs a long call with the time that is left, showing its progress on a terminal. */
    <T> T run(Function<Budget, T> job) {
        try (ProgressLine progress = new ProgressLine()) {
            return job.apply(budget().withListener(progress::show));
        }
    }

    /** Returns the seconds since the command started. */
    double elapsed() {
        return (double) (System.nanoTime() - started) / 1e9;
    }

    private Budget budget() {
        if (seconds == null) {
            return Budget.standard();
        }
        Subcommand.require(seconds > 0, "--time-limit must be positive, but was " + seconds);
        long nanos = (long) (1e9 * Math.max(0, seconds - elapsed()));
        // Work enough for years, and still far from overflow in the shares that calls take of it.
        return Budget.standard().withWork(Long.MAX_VALUE >> 7).withTime(Duration.ofNanos(nanos));
    }
}
