package org.supnet.export;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import ai.onnxruntime.OrtEnvironment;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import javax.tools.ToolProvider;

/** Compiles and runs exported code. A test that needs a missing tool is skipped, and says so. */
public final class Toolchains {
    private static final String PYTHON = System.getProperty("supnet.python", "python3");

    private Toolchains() {}

    /** Compiles classes, by their file names, as ASCII and without a warning. */
    public static ClassLoader java(Path directory, Map<String, String> sources) throws IOException {
        List<String> arguments = new ArrayList<>(
                List.of("-Xlint:all", "-Werror", "-proc:none", "-encoding", "US-ASCII", "-d", directory.toString()));
        arguments.addAll(List.of("-cp", directory.toString()));
        for (Map.Entry<String, String> source : sources.entrySet()) {
            arguments.add(Files.writeString(directory.resolve(source.getKey() + ".java"), source.getValue())
                    .toString());
        }
        ByteArrayOutputStream messages = new ByteArrayOutputStream();
        int status =
                ToolProvider.getSystemJavaCompiler().run(null, messages, messages, arguments.toArray(String[]::new));
        assertThat(status).as(messages.toString(StandardCharsets.UTF_8)).isZero();
        return new URLClassLoader(new URL[] {directory.toUri().toURL()}, null);
    }

    /** Compiles a program as strict C99 without a warning, runs it, and returns what it prints. */
    public static String c(Path directory, String source, String... options) throws IOException, InterruptedException {
        assumeTrue(works(directory, "gcc", "--version"), "skipped: gcc is not installed");
        Files.writeString(directory.resolve("program.c"), source);
        List<String> command = new ArrayList<>(
                List.of("gcc", "-std=c99", "-pedantic", "-Wall", "-Wextra", "-Wconversion", "-Wdouble-promotion"));
        command.addAll(List.of(options));
        command.addAll(List.of("-Werror", "program.c", "-o", "program", "-lm"));
        run(directory, command.toArray(String[]::new));
        return run(directory, directory.resolve("program").toString());
    }

    /** Runs a script with warnings as errors, and returns what it prints. */
    static String python(Path directory, String script) throws IOException, InterruptedException {
        assumeTrue(works(directory, PYTHON, "-c", "import numpy"), "skipped: " + PYTHON + " has no NumPy");
        Files.writeString(directory.resolve("program.py"), script);
        return run(directory, PYTHON, "-W", "error", "program.py");
    }

    /** Typesets a fragment, and returns the log. */
    static String latex(Path directory, String fragment) throws IOException, InterruptedException {
        assumeTrue(works(directory, "kpsewhich", "amsmath.sty"), "skipped: LaTeX with amsmath is not installed");
        Files.writeString(
                directory.resolve("page.tex"),
                "\\documentclass{article}\\usepackage{amsmath}\\begin{document}\n" + fragment + "\\end{document}\n");
        return run(directory, "pdflatex", "-draftmode", "-halt-on-error", "-interaction=nonstopmode", "page.tex");
    }

    /** Starts ONNX Runtime, but never with its telemetry, which reports to a remote host and can crash the JVM. */
    public static OrtEnvironment onnxRuntime() {
        assertThat(System.getenv("ORT_DISABLE_TELEMETRY"))
                .as("the environment variable ORT_DISABLE_TELEMETRY, which the build sets")
                .isEqualTo("1");
        return OrtEnvironment.getEnvironment();
    }

    private static boolean works(Path directory, String... command) throws InterruptedException {
        try {
            return start(directory, command).waitFor() == 0;
        } catch (IOException e) {
            return false;
        }
    }

    private static String run(Path directory, String... command) throws IOException, InterruptedException {
        int status = start(directory, command).waitFor();
        String output = Files.readString(directory.resolve("output"), StandardCharsets.ISO_8859_1);
        assertThat(status).as(output).isZero();
        return output;
    }

    private static Process start(Path directory, String... command) throws IOException {
        return new ProcessBuilder(command)
                .directory(directory.toFile())
                .redirectErrorStream(true)
                .redirectOutput(directory.resolve("output").toFile())
                .start();
    }
}
