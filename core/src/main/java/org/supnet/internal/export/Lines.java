package org.supnet.internal.export;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Source text under construction, indented by four spaces a level. */
final class Lines {
    private static final int WIDTH = 100;

    private final StringBuilder text = new StringBuilder();
    private int level;

    /** Adds a line. */
    void add(String line) {
        text.append(line.isEmpty() ? "" : "    ".repeat(level)).append(line).append('\n');
    }

    /** Adds a line, and indents those after it. */
    void open(String line) {
        add(line);
        level++;
    }

    /** Ends an indented block with a line. */
    void close(String line) {
        level--;
        add(line);
    }

    boolean endsWithBlankLine() {
        return text.length() >= 2 && text.charAt(text.length() - 2) == '\n';
    }

    /** Adds items with commas after them, as many on a line as fit. */
    void list(List<String> items) {
        filled(items.stream().map(item -> item + ",").toList(), WIDTH - 4 * level)
                .forEach(this::add);
    }

    /**
     * Adds any text as line comments. Only printable ASCII is kept, so no line break or encoding can end the comment.
     * Nor can a backslash, which starts a Unicode escape in Java and joins lines in C, or the trigraph for one.
     */
    void comment(String marker, String comment) {
        StringBuilder safe = new StringBuilder();
        comment.replaceAll("\\s+", " ").codePoints().forEach(c -> {
            boolean trigraph = c == '?' && !safe.isEmpty() && safe.charAt(safe.length() - 1) == '?';
            boolean plain = c >= ' ' && c <= '~' && c != '\\' && !trigraph;
            safe.append(plain ? Character.toString(c) : String.format(Locale.ROOT, "<U+%04X>", c));
        });
        for (String line : filled(List.of(safe.toString().split(" ", -1)), WIDTH - 4 * level - marker.length() - 1)) {
            add(marker + " " + line);
        }
    }

    /** Joins words by spaces into lines that, unless they hold one long word, have at most this width. */
    static List<String> filled(List<String> words, int width) {
        List<String> lines = new ArrayList<>();
        StringBuilder line = new StringBuilder();
        for (String word : words) {
            if (!line.isEmpty() && line.length() + 1 + word.length() > width) {
                lines.add(line.toString());
                line.setLength(0);
            }
            line.append(line.isEmpty() ? "" : " ").append(word);
        }
        lines.add(line.toString());
        return lines;
    }

    @Override
    public String toString() {
        return text.toString();
    }
}
