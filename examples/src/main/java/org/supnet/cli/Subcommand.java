package org.supnet.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** What every command has: its output streams, and an exit status to return. */
@Command(sortOptions = false, sortSynopsis = false, footerHeading = "%nExample:%n")
abstract class Subcommand implements Callable<Integer> {
    @Spec
    CommandSpec spec;

    @Override
    public final Integer call() throws IOException {
        requireDistinctFiles();
        return run();
    }

    /** Returns the exit status. Bad input is an {@link IllegalArgumentException} whose message names the cause. */
    abstract int run() throws IOException;

    /** Keeps an output from replacing an input or another output. */
    private void requireDistinctFiles() throws IOException {
        Map<Path, String> uses = new HashMap<>();
        for (ArgSpec argument : spec.args()) {
            if (argument.getValue() instanceof Path file && (Files.isRegularFile(file) || !Files.exists(file))) {
                String use = Arguments.name(argument);
                String other = uses.put(place(file), use);
                require(other == null, other + " and " + use + " are both " + file + "; give each a file of its own");
            }
        }
    }

    /** Follows the links in as much of a path as exists. */
    private static Path place(Path file) throws IOException {
        Path folder = file.toAbsolutePath().getParent();
        return folder == null || Files.exists(file)
                ? file.toRealPath()
                : place(folder).resolve(file.getFileName());
    }

    final PrintWriter out() {
        return spec.commandLine().getOut();
    }

    /** Tells the person something on standard error, where it cannot disturb JSON or CSV output. */
    final void note(String message) {
        PrintWriter err = spec.commandLine().getErr();
        err.println("supnet: " + message);
        err.flush();
    }

    /** Prints the report of a command that sets out to prove something, and returns the exit status. */
    final int finish(Report report, Limits limits, boolean proven) throws IOException {
        report.field("proven", proven).field("seconds", limits.elapsed()).print(out());
        return proven ? Main.DONE : Main.NOT_PROVEN;
    }

    /** Refuses the input unless the condition holds. */
    static void require(boolean condition, String message) {
        if (!condition) {
            throw new IllegalArgumentException(message);
        }
    }
}
