package org.supnet.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** What every command has: its output streams, and an exit status to return. */
@Command(sortOptions = false, sortSynopsis = false, footerHeading = "%nExample:%n")
abstract class Subcommand implements Callable<Integer> {
    @Spec
    CommandSpec spec;

    /** Runs the command. Bad input is an {@link IllegalArgumentException} whose message names the cause. */
    @Override
    public abstract Integer call() throws IOException;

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
