package org.supnet.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.supnet.figure.Figure;
import org.supnet.figure.Plots;
import org.supnet.io.AtomicFile;
import org.supnet.network.Network;
import org.supnet.norm.Certificate;
import picocli.CommandLine.Option;

/** The {@code --plot} option. */
final class PlotOutput {
    @Option(
            names = "--plot",
            paramLabel = "FILE",
            description = "Draw the result, as .svg, .png, .pdf, .csv or an interactive .html page.")
    @Nullable
    Path file;

    /** Refuses a figure that cannot be drawn or written, before the work is done. */
    void check() throws IOException {
        if (file != null) {
            AtomicFile.requireWritable(file);
            requireDrawable(file);
        }
    }

    /** Refuses an unknown format, and a machine without fonts. */
    static void requireDrawable(Path figure) throws IOException {
        try {
            Figure.checkFormat(figure);
        } catch (IllegalStateException noFonts) {
            throw new IOException(noFonts.getMessage(), noFonts);
        }
    }

    void save(Supplier<Figure> figure, Report report) throws IOException {
        if (file == null) {
            return;
        }
        // Drawing a wide network can outlast the time that Ctrl-C allows, and the report would be lost with it.
        if (Thread.currentThread().isInterrupted()) {
            report.line("skipped", file + ", as the command was interrupted");
            return;
        }
        figure.get().save(file);
        report.line("plotted", file.toString());
    }

    /** Draws a network beside its target, with the bound on its error if one is proven. */
    void save(Target target, Network network, Optional<Certificate> error, Report report) throws IOException {
        save(
                () -> error.filter(bounds -> Double.isFinite(bounds.upper()))
                        .map(bounds -> Plots.standard().fit(target.formula(), network, target.box(), bounds))
                        .orElseGet(() -> Plots.standard().fit(target.formula(), network, target.box())),
                report);
    }
}
