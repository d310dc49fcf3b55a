package org.supnet.cli;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.supnet.norm.Tolerance;
import picocli.CommandLine.Option;

/** The {@code --tol} and {@code --rtol} options. */
final class ToleranceOptions {
    @Option(names = "--tol", paramLabel = "EPS", description = "The largest error allowed anywhere in the box.")
    @Nullable
    Double absolute;

    @Option(names = "--rtol", paramLabel = "R", description = "Allow R times |f| of error, on top of any --tol.")
    @Nullable
    Double relative;

    Optional<Tolerance> tolerance() {
        if (relative == null) {
            return Optional.ofNullable(absolute).map(Tolerance::absolute);
        }
        return Optional.of(absolute == null ? Tolerance.relative(relative) : Tolerance.of(absolute, relative));
    }
}
