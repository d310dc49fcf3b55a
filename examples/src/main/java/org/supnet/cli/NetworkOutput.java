package org.supnet.cli;

import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.supnet.io.AtomicFile;
import org.supnet.io.NetworkJson;
import org.supnet.io.SavedNetwork;
import picocli.CommandLine.Option;

/** The {@code --out} option of the commands that make a network. */
final class NetworkOutput {
    @Option(names = "--out", paramLabel = "NET.json", description = "Save the network to this file.")
    @Nullable
    Path file;

    /** Refuses a file that cannot be written, before the work is done. */
    void check() throws IOException {
        if (file != null) {
            AtomicFile.requireWritable(file);
        }
    }

    void save(SavedNetwork network, Report report) throws IOException {
        write(network);
        mention(report);
    }

    void write(SavedNetwork network) throws IOException {
        if (file != null) {
            NetworkJson.write(network, file);
        }
    }

    void mention(Report report) {
        if (file != null) {
            report.line("saved", file.toString());
        }
    }
}
