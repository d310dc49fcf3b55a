package org.supnet.internal.expression;

import org.supnet.internal.expression.Token.Kind;

/** A position in a formula, with the token there and the one before it. */
final class Cursor {
    private final Source source;
    private final Lexer lexer;
    private Token previous = new Token(Kind.END, "", 0, 0);
    private Token current;

    Cursor(Source source) {
        this.source = source;
        this.lexer = new Lexer(source);
        this.current = lexer.tokenAt(0);
    }

    Token peek() {
        return current;
    }

    Token previous() {
        return previous;
    }

    Token after(Token token) {
        return lexer.tokenAt(token.end());
    }

    /** Returns where the last token taken ends. */
    int end() {
        return previous.end();
    }

    Token take() {
        return take(current);
    }

    /** Moves past a token, which may be only the first part of the current one. */
    Token take(Token token) {
        previous = token;
        current = after(token);
        return token;
    }

    boolean takeIf(String symbol) {
        boolean found = current.is(symbol);
        if (found) {
            take();
        }
        return found;
    }

    /** Takes the bracket or bar that matches an opening one. */
    void close(Token open) {
        String close = String.valueOf(")]}|".charAt("([{|".indexOf(open.text())));
        if (current.kind() == Kind.END) {
            throw source.error(open.start(), "unclosed '" + open.text() + "'", "add '" + close + "'");
        }
        if (!current.text().equals(close)) {
            throw unexpected("'" + close + "'");
        }
        take();
    }

    /** Returns the error for the current token, where something else should have come. */
    IllegalArgumentException unexpected(String expected) {
        String problem =
                current.kind() == Kind.END ? "the formula ends early" : "unexpected '" + source.quote(current) + "'";
        return source.error(current.start(), problem, advice(expected));
    }

    private String advice(String expected) {
        if (current.is(",") && previous.kind() == Kind.NUMBER && after(current).kind() == Kind.NUMBER) {
            return "write decimals with a point, as in 0.5";
        }
        if (current.kind() == Kind.COMPARISON) {
            return "a comparison belongs in a choice, as in if(x < 1, a, b)";
        }
        return "expected " + expected;
    }
}
