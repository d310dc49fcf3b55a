package org.supnet.cli;

import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.supnet.function.Formula;
import org.supnet.network.Activation;
import picocli.CommandLine;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/** How the words of a command line are read, and what is said of those that cannot be. */
final class Arguments {
    private static final String UNDECODED = "\uFFFD";

    private Arguments() {}

    /** Spells out {@code help COMMAND} and {@code -h}. A real short option would capture a formula such as -h*2. */
    static String[] withHelpSpelledOut(String... args) {
        List<String> words = new ArrayList<>(List.of(args));
        if (words.indexOf("help") == 0) {
            words.remove(0);
            words.add("--help");
        }
        Collections.replaceAll(words, "-h", "--help");
        return words.toArray(String[]::new);
    }

    static CommandLine configure(CommandLine line) {
        // A formula may start with a minus.
        line.getSubcommands().values().forEach(command -> command.setUnmatchedOptionsArePositionalParams(true));
        return line.setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .registerConverter(Activation.class, Activation::named)
                .registerConverter(Double.class, Formula::constant)
                .registerConverter(Path.class, Arguments::path);
    }

    private static Path path(String name) {
        Subcommand.require(!name.isEmpty() && !name.equals("-"), "not a name");
        return Path.of(name);
    }

    /** Finds what the parser would let pass as a formula: a mistyped option, or text that the JVM could not decode. */
    static Optional<String> slip(CommandSpec command, String... args) {
        return Arrays.stream(args)
                .filter(word -> word.contains(UNDECODED))
                .findFirst()
                .map(word -> "'" + word + "' has characters that this locale lacks; use one such as LC_ALL=C.UTF-8")
                .or(() -> unknownOption(command, args));
    }

    private static Optional<String> unknownOption(CommandSpec command, String... args) {
        return Arrays.stream(args)
                .takeWhile(word -> !word.equals("--"))
                .filter(word -> word.matches("--[A-Za-z].*"))
                .map(word -> word.replaceFirst("=.*", ""))
                .filter(name -> !command.optionsMap().containsKey(name))
                .findFirst()
                .map(name -> command.name() + " has no option " + name + "; its options are "
                        + String.join(", ", command.optionsMap().keySet()));
    }

    static String explain(ParameterException e) {
        CommandSpec command = e.getCommandLine().getCommandSpec();
        String cause = e.getMessage();
        if (e instanceof UnmatchedArgumentException extra) {
            cause = unexpected(command, extra.getUnmatched().get(0));
        } else if (e.getArgSpec() != null && e.getValue() != null && e.getCause() != null) {
            cause = badValue(e.getArgSpec(), e.getValue(), e.getCause());
        }
        return cause + "\nSee '" + command.qualifiedName() + " --help'.";
    }

    private static String unexpected(CommandSpec command, String word) {
        if (command.parent() == null) {
            return "the command must be one of "
                    + String.join(", ", command.subcommands().keySet()) + ", but was '" + word + "'";
        }
        String advice = command.optionsMap().containsKey("--on")
                ? "; put quotes round the formula, and give each range as --on A..B"
                : "";
        return "unexpected argument '" + word + "'" + advice;
    }

    private static String badValue(ArgSpec argument, String value, Throwable cause) {
        Class<?> type = argument.auxiliaryTypes()[0];
        if (type == Activation.class) {
            return String.valueOf(cause.getMessage());
        }
        return name(argument) + " must be " + expected(type) + ", but was '" + value + "'";
    }

    /** Returns what the help calls an option or a parameter. */
    static String name(ArgSpec argument) {
        return argument instanceof OptionSpec option ? option.longestName() : argument.paramLabel();
    }

    private static String expected(Class<?> type) {
        if (type.isEnum()) {
            return Arrays.stream(type.getEnumConstants())
                    .map(constant -> constant.toString().toLowerCase(Locale.ROOT))
                    .collect(joining(", ", "one of ", ""));
        }
        if (type == Path.class) {
            return "the name of a file";
        }
        if (type == Double.class) {
            return "a finite number, such as 2.5 or 1e-3";
        }
        return type == boolean.class ? "given without a value" : "a whole number";
    }
}
