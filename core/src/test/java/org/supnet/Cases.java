package org.supnet;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;

/** Reads the reference problems under src/test/resources. */
public final class Cases {
    private Cases() {}

    /** Returns the rows of a table in /cases, such as "widths.tsv", without the header. */
    public static List<String[]> rows(String table) {
        return text("/cases/" + table)
                .lines()
                .skip(1)
                .map(line -> line.split("\t", -1))
                .toList();
    }

    /** Returns a resource, such as "/cases/networks/sin-3.json". */
    public static String text(String resource) {
        try (InputStream in = Cases.class.getResourceAsStream(resource)) {
            return new String(in.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
