package org.supnet.cli;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.supnet.network.Precision;
import picocli.CommandLine.Option;

/** The {@code --precision} and {@code --digits} options. */
final class PrecisionOptions {
    @Option(
            names = "--precision",
            paramLabel = "P",
            description = "float64 or float32: round the weights to it, and count its arithmetic in the error.")
    @Nullable
    String name;

    @Option(names = "--digits", paramLabel = "N", description = "Round the weights to N significant digits.")
    @Nullable
    Integer digits;

    Optional<Precision> precision() {
        Subcommand.require(name == null || digits == null, "give --precision or --digits, not both");
        return Optional.ofNullable(name)
                .map(Precision::named)
                .or(() -> Optional.ofNullable(digits).map(Precision::digits));
    }
}
