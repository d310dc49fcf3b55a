package org.supnet.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.Spec;

/** The {@code supnet} command. */
@Command(
        name = "supnet",
        description = "Approximates a function by a narrow neural network, and proves its error.",
        synopsisSubcommandLabel = "COMMAND",
        footer = {
            "%nExample:%n  supnet fit 'sin(x)' --on -pi..pi --tol 1e-6 --out net.json",
            "%nExit status: 0 done; 2 bad input; 3 the tolerance was not met or not proven."
        })
public final class Main implements Callable<Integer> {
    static final int DONE = 0;
    static final int BAD_INPUT = 2;
    static final int NOT_PROVEN = 3;

    @Option(names = "--help", usageHelp = true, scope = ScopeType.INHERIT, description = "Show this help.")
    boolean help;

    @Option(names = "--version", versionHelp = true, description = "Show the version.")
    boolean version;

    @Spec
    CommandSpec spec;

    private Main() {}

    /** Runs one command and exits with its status. */
    public static void main(String[] args) {
        System.setProperty("java.awt.headless", "true");
        CountDownLatch finished = new CountDownLatch(1);
        interruptOnShutdown(Thread.currentThread(), finished);
        int status;
        try {
            status = run(writer(FileDescriptor.out), writer(FileDescriptor.err), args);
        } finally {
            finished.countDown();
        }
        System.exit(status);
    }

    static int run(PrintWriter out, PrintWriter err, String... args) {
        String[] words = Arguments.withHelpSpelledOut(args);
        String name = words.length == 0 ? "" : words[0];
        CommandLine line = commandLine(name).setOut(out).setErr(err);
        int status = Optional.ofNullable(line.getSubcommands().get(name))
                .flatMap(command -> Arguments.slip(command.getCommandSpec(), words))
                .map(message -> refuse(line, message))
                .orElseGet(() -> line.execute(words));
        if (out.checkError()) {
            status = refuse(line, "could not write to standard output");
        }
        err.flush();
        return status;
    }

    /** Without a command, shows which there are. */
    @Override
    public Integer call() {
        spec.commandLine().usage(spec.commandLine().getErr());
        return BAD_INPUT;
    }

    private static CommandLine commandLine(String wanted) {
        CommandLine line = new CommandLine(new Main());
        line.getCommandSpec().version("supnet " + Main.class.getPackage().getImplementationVersion());
        // Reading a command's annotations is much of a short run, so only the one that is asked for is added.
        Map<String, Supplier<Subcommand>> commands = commands();
        if (commands.containsKey(wanted)) {
            commands.keySet().retainAll(Set.of(wanted));
        }
        commands.forEach((name, command) -> line.addSubcommand(name, command.get()));
        return Arguments.configure(line)
                .setParameterExceptionHandler((e, words) -> refuse(e.getCommandLine(), Arguments.explain(e)))
                .setExecutionExceptionHandler((e, command, parsed) -> refuse(command, cause(e)));
    }

    private static Map<String, Supplier<Subcommand>> commands() {
        Map<String, Supplier<Subcommand>> commands = new LinkedHashMap<>();
        commands.put("fit", FitCommand::new);
        commands.put("bumps", BumpsCommand::new);
        commands.put("train", TrainCommand::new);
        commands.put("converge", ConvergeCommand::new);
        commands.put("check", CheckCommand::new);
        commands.put("norm", NormCommand::new);
        commands.put("export", ExportCommand::new);
        commands.put("eval", EvalCommand::new);
        commands.put("chapter", ChapterCommand::new);
        return commands;
    }

    /** Turns Ctrl-C into an interrupt, and gives the command time to save its best result. */
    private static void interruptOnShutdown(Thread command, CountDownLatch finished) {
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            command.interrupt();
            try {
                finished.await(10, TimeUnit.SECONDS);
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
            }
        }));
    }

    private static PrintWriter writer(FileDescriptor stream) {
        return new PrintWriter(new FileOutputStream(stream), false, UTF_8);
    }

    /** Returns the message for an exception that the input caused. Any other is a fault of ours, and is thrown on. */
    private static String cause(Exception e) throws Exception {
        if (e instanceof UncheckedIOException unchecked) {
            return cause(Objects.requireNonNull(unchecked.getCause()));
        }
        if (e instanceof NoSuchFileException missing) {
            return missing.getFile() + ": no such file";
        }
        if (e instanceof AccessDeniedException denied) {
            return denied.getFile() + ": permission denied";
        }
        if (e instanceof IllegalArgumentException || e instanceof IOException) {
            return String.valueOf(e.getMessage());
        }
        throw e;
    }

    private static int refuse(CommandLine command, String message) {
        command.getErr().println("supnet: " + message);
        return BAD_INPUT;
    }
}
