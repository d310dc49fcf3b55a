package org.supnet.internal.expression;

import java.util.List;
import java.util.Locale;
import java.util.function.IntPredicate;
import org.supnet.internal.expression.Token.Kind;

/** Cuts a formula into tokens, and turns the spellings of other languages and of typeset text into plain ones. */
final class Lexer {
    private static final String RAISED = "⁰¹²³⁴⁵⁶⁷⁸⁹⁻⁺";
    private static final String LEVEL = "0123456789-+";

    private static final List<String> PREFIXES = List.of(
            "np.", "numpy.", "jnp.", "torch.", "math.", "Math.", "StrictMath.", "FastMath.", "scipy.special.", "std::");

    /** Each row has a kind, a plain form, and the ways to type it. No spelling begins with one in an earlier row. */
    private static final List<Spelling> SPELLINGS = List.of(
            new Spelling(Kind.SYMBOL, "^", List.of("^", "**", ".^", "ˆ")),
            new Spelling(Kind.SYMBOL, "*", List.of("*", ".*", "·", "⋅", "×", "∗", "∙")),
            new Spelling(Kind.SYMBOL, "/", List.of("/", "./", "÷", "∕")),
            new Spelling(Kind.SYMBOL, "-", List.of("-", "−", "–", "‐", "‑")),
            new Spelling(Kind.COMPARISON, "<=", List.of("<=", "≤")),
            new Spelling(Kind.COMPARISON, ">=", List.of(">=", "≥")),
            new Spelling(Kind.COMPARISON, "==", List.of("==")),
            new Spelling(Kind.COMPARISON, "!=", List.of("!=", "≠")),
            new Spelling(Kind.BUILT_IN, "pi", List.of("π")),
            new Spelling(Kind.BUILT_IN, "sqrt", List.of("√")),
            new Spelling(Kind.BUILT_IN, "cbrt", List.of("∛")));

    private record Spelling(Kind kind, String plain, List<String> typed) {}

    private final Source source;
    private final String text;

    Lexer(Source source) {
        this.source = source;
        this.text = source.text();
    }

    /** Returns the first token at or after a position. */
    Token tokenAt(int position) {
        int start = skip(position, Lexer::isSpace);
        if (start == text.length()) {
            return new Token(Kind.END, "", start, start);
        }
        int c = text.codePointAt(start);
        if (isDigit(c) || (c == '.' && isDigit(charAt(start + 1)))) {
            return number(start);
        }
        if (RAISED.indexOf(c) >= 0) {
            return superscript(start);
        }
        return beginsName(c) ? name(start) : symbol(start, c);
    }

    /** Whether the text is one name, as a variable's must be. */
    static boolean isName(String text) {
        return !text.isEmpty()
                && beginsName(text.codePointAt(0))
                && text.codePoints().allMatch(Lexer::continuesName);
    }

    private Token number(int start) {
        int end = skip(start, Lexer::isDigit);
        if (charAt(end) == '.') {
            end = skip(end + 1, Lexer::isDigit);
        }
        if (charAt(end) == 'e' || charAt(end) == 'E') {
            int digits = "+-−–".indexOf(charAt(end + 1)) >= 0 ? end + 2 : end + 1;
            if (isDigit(charAt(digits))) {
                end = skip(digits, Lexer::isDigit);
            }
        }
        return new Token(
                Kind.NUMBER, text.substring(start, end).replace('−', '-').replace('–', '-'), start, end);
    }

    private Token superscript(int start) {
        int digits = "⁻⁺".indexOf(charAt(start)) >= 0 ? start + 1 : start;
        int end = skip(digits, c -> RAISED.indexOf(c) >= 0 && RAISED.indexOf(c) < 10);
        if (end == digits) {
            throw source.error(start, "a raised sign without raised digits", "write the exponent after ^");
        }
        StringBuilder level = new StringBuilder();
        text.substring(start, end).chars().forEach(c -> level.append(LEVEL.charAt(RAISED.indexOf(c))));
        return new Token(Kind.SUPERSCRIPT, level.toString(), start, end);
    }

    private Token name(int start) {
        int from = start;
        for (String prefix : PREFIXES) {
            if (text.startsWith(prefix, start) && beginsName(charAt(start + prefix.length()))) {
                from = start + prefix.length();
            }
        }
        int end = skip(from, Lexer::continuesName);
        return new Token(from > start ? Kind.BUILT_IN : Kind.NAME, text.substring(from, end), start, end);
    }

    private Token symbol(int start, int c) {
        for (Spelling spelling : SPELLINGS) {
            for (String typed : spelling.typed) {
                if (text.startsWith(typed, start)) {
                    return new Token(spelling.kind, spelling.plain, start, start + typed.length());
                }
            }
        }
        Kind kind = switch (c) {
            case '(', '[', '{' -> Kind.OPEN;
            case ')', ']', '}' -> Kind.CLOSE;
            case '<', '>' -> Kind.COMPARISON;
            case '+', ',', ';', '=', '|' -> Kind.SYMBOL;
            default -> throw unexpected(start, c);
        };
        return new Token(kind, Character.toString(c), start, start + 1);
    }

    private IllegalArgumentException unexpected(int at, int c) {
        String advice = switch (c) {
            case '?' -> "write a choice as if(x < 1, a, b)";
            case ':' -> "write only the formula, with no 'lambda x:' before it";
            case '&' -> "write a range as if(0 < x < 1, a, b), or nest one if in another";
            case '\\' -> "LaTeX is not read: write sin(x), a/b and pi";
            default -> "";
        };
        String shown = source.quote(at, at + Character.charCount(c));
        return source.error(
                at,
                "unexpected character "
                        + (shown.isEmpty() ? String.format(Locale.ROOT, "U+%04X", c) : "'" + shown + "'"),
                advice);
    }

    private int skip(int from, IntPredicate test) {
        int at = from;
        while (at < text.length() && test.test(text.codePointAt(at))) {
            at = text.offsetByCodePoints(at, 1);
        }
        return at;
    }

    private char charAt(int position) {
        return position < text.length() ? text.charAt(position) : '\0';
    }

    private static boolean isDigit(int c) {
        return c >= '0' && c <= '9';
    }

    /** Includes the invisible marks that come with text copied from a page, but none that reorders it. */
    private static boolean isSpace(int c) {
        return Character.isWhitespace(c)
                || Character.isSpaceChar(c)
                || c == 0x200B
                || c == 0xFEFF
                || (c >= 0x2060 && c <= 0x2062);
    }

    /** Modifier letters are left out: they include raised ones, which are exponents. */
    private static boolean beginsName(int c) {
        return c == '_' || (Character.isLetter(c) && c != 'π' && Character.getType(c) != Character.MODIFIER_LETTER);
    }

    private static boolean continuesName(int c) {
        return beginsName(c) || isDigit(c) || (c >= '₀' && c <= '₉');
    }
}
