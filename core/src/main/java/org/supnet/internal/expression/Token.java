package org.supnet.internal.expression;

/** A word of a formula: its kind, its text in plain ASCII where there is a choice, and where it was typed. */
record Token(Kind kind, String text, int start, int end) {
    enum Kind {
        NUMBER,
        NAME,
        /** A name that followed a library's prefix, as in np.sin, and so is a built-in one. */
        BUILT_IN,
        /** An exponent in raised digits. */
        SUPERSCRIPT,
        OPEN,
        CLOSE,
        COMPARISON,
        SYMBOL,
        END
    }

    boolean is(String symbol) {
        return kind == Kind.SYMBOL && text.equals(symbol);
    }

    boolean isName() {
        return kind == Kind.NAME || kind == Kind.BUILT_IN;
    }
}
