package org.supnet.chapter;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Consumer;
import org.supnet.chapter.press.Press;
import org.supnet.chapter.press.Results;

/** The whole chapter as one illustrated page, with its figures, data and parts for other books. */
public final class Book {
    record Example(String id, Class<?> source, Consumer<Results> run) {
        Results results() {
            Results results = new Results();
            run.accept(results);
            return results;
        }
    }

    static final List<Example> EXAMPLES = List.of(
            new Example("19.1", Section1Theorem.class, Section1Theorem::run),
            new Example("19.2", Section2Bumps.class, Section2Bumps::run),
            new Example("19.3", Section3Witness.class, Section3Witness::run),
            new Example("19.4", Section4Limits.class, Section4Limits::run),
            new Example("19.5", Section5Depth.class, Section5Depth::run),
            new Example("19.6", Section6Activations.class, Section6Activations::run),
            new Example("ex19.1", Exercise1Gaussian.class, Exercise1Gaussian::run),
            new Example("ex19.2", Exercise2Surface.class, Exercise2Surface::run),
            new Example("ex19.3", Exercise3Kink.class, Exercise3Kink::run),
            new Example("ex19.4", Exercise4WideOrDeep.class, Exercise4WideOrDeep::run),
            new Example("ex19.5", Exercise5Failure.class, Exercise5Failure::run));

    private Book() {}

    /** Returns the names of the sections, {@code 19.1} to {@code 19.6}, and exercises, {@code ex19.1} to {@code ex19.5}. */
    public static List<String> ids() {
        return EXAMPLES.stream().map(Example::id).toList();
    }

    /**
     * Runs the examples side by side, and writes {@code index.html}, {@code figures}, {@code data} and {@code embed} into a folder.
     *
     * @param folder where to write; it is created if need be
     * @param only some of the {@link #ids}, or none for the whole chapter
     * @param progress told of each example in turn, on the calling thread
     * @return the page
     * @throws InterruptedIOException on an interrupt, before any result that it cut short is written
     * @throws IllegalStateException if the machine has no fonts
     */
    public static Path write(Path folder, List<String> only, Consumer<String> progress) throws IOException {
        for (String id : only) {
            if (!ids().contains(id)) {
                throw new IllegalArgumentException(
                        "a section must be one of " + String.join(", ", ids()) + ", but was " + id);
            }
        }
        List<Example> chosen = EXAMPLES.stream()
                .filter(example -> only.isEmpty() || only.contains(example.id()))
                .toList();
        Press press = new Press(folder);
        ExecutorService threads =
                Executors.newFixedThreadPool(Runtime.getRuntime().availableProcessors());
        try {
            List<Future<Results>> runs = chosen.stream()
                    .map(example -> threads.submit(example::results))
                    .toList();
            for (int i = 0; i < chosen.size(); i++) {
                Example example = chosen.get(i);
                progress.accept(example.id() + " (" + (i + 1) + " of " + chosen.size() + ")");
                press.add(example.id(), example.source(), await(runs.get(i), example.id()));
            }
        } finally {
            threads.shutdownNow();
        }
        return press.finish();
    }

    private static Results await(Future<Results> run, String id) throws InterruptedIOException {
        try {
            return run.get();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("interrupted in " + id + ", so the page was not written");
        } catch (ExecutionException e) {
            throw new IllegalStateException("example " + id + " failed", e.getCause());
        }
    }
}
