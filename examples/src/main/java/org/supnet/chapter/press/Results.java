package org.supnet.chapter.press;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.supnet.figure.Figure;

/** The numbers, tables and figures that one example computed, under the names by which its text calls for them. */
public final class Results {
    private static final Pattern BLANK = Pattern.compile("\\{\\{([\\w -]+)}}");

    private final Map<String, Value> values = new HashMap<>();
    private final Map<String, Table> tables = new HashMap<>();
    private final Map<String, Figure> figures = new HashMap<>();

    /** Starts with nothing. */
    public Results() {}

    /** Keeps a number, certificate or {@link Value} for the text to print in place of {@code {{name}}}. */
    public void put(String name, Object result) {
        values.put(name, Value.of(result));
    }

    /** Keeps a figure, whose files will have this name. */
    public void show(String name, Figure figure) {
        figures.put(name, figure);
    }

    /** Starts a table, whose files will have this name. */
    public Table newTable(String name, String... headings) {
        tables.put(name, new Table(List.of(headings)));
        return table(name);
    }

    /** Returns a number that was kept. */
    public double number(String name) {
        return find(values, name).number();
    }

    /** Returns a table that was started. */
    public Table table(String name) {
        return find(tables, name);
    }

    /** Returns a figure that was kept. */
    public Figure figure(String name) {
        return find(figures, name);
    }

    /** The text with its blanks filled in. */
    String fill(String text) {
        return BLANK.matcher(text)
                .replaceAll(blank ->
                        Matcher.quoteReplacement(find(values, blank.group(1)).text()));
    }

    private static <T> T find(Map<String, T> results, String name) {
        T result = results.get(name);
        if (result == null) {
            throw new IllegalArgumentException("name must be one of " + results.keySet() + ", but was " + name);
        }
        return result;
    }
}
