package org.supnet.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The command line in a JVM of its own, for commands that print little. */
record Jvm(Process process) {
    /** Starts it with this heap, through the launcher's words if there are any. */
    static Jvm start(List<String> launcher, String heap, Object... args) throws IOException {
        List<String> words = new ArrayList<>(launcher);
        words.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        words.addAll(List.of("-Xmx" + heap, "-XX:-UsePerfData", "-cp", System.getProperty("java.class.path")));
        words.add(Main.class.getName());
        Arrays.stream(args).map(String::valueOf).forEach(words::add);
        return new Jvm(new ProcessBuilder(words).start());
    }

    Run finish() throws IOException, InterruptedException {
        String out = new String(process.getInputStream().readAllBytes(), UTF_8);
        String err = new String(process.getErrorStream().readAllBytes(), UTF_8);
        return new Run(process.waitFor(), out, err);
    }
}
