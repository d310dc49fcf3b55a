package org.supnet.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.supnet.chapter.Book;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        description = "Compute the textbook chapter, and write it as a page with its figures, data and parts.",
        footer = "  supnet chapter --out book --only 19.2,ex19.1")
final class ChapterCommand extends Subcommand {
    @Option(names = "--out", required = true, paramLabel = "DIR", description = "The folder to write into.")
    Path folder;

    @Option(
            names = "--only",
            split = ",",
            paramLabel = "PART",
            description = "Run only these sections (19.1 to 19.6) and exercises (ex19.1 to ex19.5).")
    List<String> only = new ArrayList<>();

    @Override
    int run() throws IOException {
        PlotOutput.requireDrawable(folder.resolve("index.html"));
        Path page;
        try (ProgressLine progress = new ProgressLine()) {
            page = Book.write(folder, only, progress::show);
        }
        out().println("saved     " + page);
        return Main.DONE;
    }
}
