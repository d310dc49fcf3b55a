package org.supnet.internal.expression;

import java.util.regex.Pattern;

/** The text of a formula, and the errors that point into it. */
record Source(String text) {
    private static final int CONTEXT = 36;
    private static final Pattern UNPRINTABLE = Pattern.compile("[\\p{C}\\p{Z}]");

    /** Returns an error that gives the problem, its column, the advice if any, and the text with a caret under it. */
    IllegalArgumentException error(int at, String problem, String advice) {
        int from = Math.max(0, at - CONTEXT);
        int to = Math.min(text.length(), at + CONTEXT);
        String before = (from > 0 ? "..." : "") + printable(from, at);
        String after = printable(at, to) + (to < text.length() ? "..." : "");
        return new IllegalArgumentException(problem + " at column " + (text.codePointCount(0, at) + 1)
                + (advice.isEmpty() ? "" : "; " + advice)
                + "\n  " + before + after
                + "\n  " + " ".repeat(before.codePointCount(0, before.length())) + "^");
    }

    /** Returns the error for a stretch of text that can be read in two ways. */
    IllegalArgumentException ambiguous(int from, int to, String oneReading, String otherReading) {
        return error(from, "'" + quote(from, to) + "' has two readings", "write " + oneReading + " or " + otherReading);
    }

    /** Returns a stretch of the text for a message, without its middle if it is long. */
    String quote(int from, int to) {
        return to - from <= 2 * CONTEXT
                ? printable(from, to).strip()
                : printable(from, from + CONTEXT) + "..." + printable(to - CONTEXT, to);
    }

    String quote(Token token) {
        return quote(token.start(), token.end());
    }

    /** Keeps line breaks and terminal escapes out of messages. */
    private String printable(int from, int to) {
        return UNPRINTABLE.matcher(text.substring(from, to)).replaceAll(" ");
    }
}
