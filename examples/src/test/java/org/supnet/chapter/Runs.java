package org.supnet.chapter;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ForkJoinPool;
import java.util.stream.Collectors;
import org.supnet.chapter.Book.Example;
import org.supnet.chapter.press.Press;
import org.supnet.chapter.press.Results;

/** Runs the examples side by side, once for all the tests. */
final class Runs {
    private static final ForkJoinPool THREADS = new ForkJoinPool();
    private static final Map<String, CompletableFuture<Results>> RUNS = Book.EXAMPLES.stream()
            .collect(
                    Collectors.toMap(Example::id, example -> CompletableFuture.supplyAsync(example::results, THREADS)));

    private Runs() {}

    static Results of(String id) {
        return RUNS.get(id).join();
    }

    static Path book(Path folder) throws IOException {
        Press press = new Press(folder);
        for (Example example : Book.EXAMPLES) {
            press.add(example.id(), example.source(), of(example.id()));
        }
        return press.finish();
    }
}
