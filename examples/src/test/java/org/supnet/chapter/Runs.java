package org.supnet.chapter;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.supnet.chapter.press.Press;
import org.supnet.chapter.press.Results;

/** Runs each example once for all the tests. */
final class Runs {
    private static final Map<String, Results> DONE = new ConcurrentHashMap<>();

    private Runs() {}

    static Results of(String id) {
        return DONE.computeIfAbsent(id, key -> {
            Results results = new Results();
            example(id).run().accept(results);
            return results;
        });
    }

    static Path book(Path folder, List<String> ids) throws IOException {
        Press press = new Press(folder);
        for (String id : ids) {
            press.add(id, example(id).source(), of(id));
        }
        return press.finish();
    }

    private static Book.Example example(String id) {
        return Book.EXAMPLES.get(Book.ids().indexOf(id));
    }
}
