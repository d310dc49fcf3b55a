package org.supnet;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Runs a class of the tests in a JVM of its own, for what needs other flags or another heap. */
public final class ChildJvm {
    private ChildJvm() {}

    public static Process start(List<String> flags, Class<?> main, String... arguments) throws IOException {
        List<String> words = new ArrayList<>();
        words.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        words.addAll(flags);
        words.addAll(List.of("-cp", System.getProperty("java.class.path"), main.getName()));
        words.addAll(List.of(arguments));
        return new ProcessBuilder(words).start();
    }

    /** Returns what the class prints. It must end well. */
    public static String output(List<String> flags, Class<?> main, String... arguments)
            throws IOException, InterruptedException {
        Process java = start(flags, main, arguments);
        String output = new String(java.getInputStream().readAllBytes(), UTF_8);
        String errors = new String(java.getErrorStream().readAllBytes(), UTF_8);
        assertThat(java.waitFor()).as(errors).isZero();
        return output;
    }
}
