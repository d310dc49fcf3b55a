package org.supnet.internal.expression;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.supnet.internal.expression.Token.Kind;

/**
 * Reads a formula onto a tape, by recursive descent. Only brackets and bars recurse, and their depth is limited.
 *
 * <pre>
 * formula = { name "=" sum ";" } [ name [ "(" names ")" ] "=" ] sum
 * sum     = product { ("+" | "-") product }
 * product = power { ("*" | "/" | nothing) power }
 * power   = signs raised { "^" signs raised }          from the right, and each sign last
 * raised  = primary [ superscript ]
 * primary = number | name | call | "(" sum ")" | "|" sum "|"
 * </pre>
 */
final class Parser {
    static final int MAX_DEPTH = 200;

    private final Source source;
    private final Tape tape;
    private final Scope scope;
    private final Cursor cursor;
    private final Calls calls;

    private int depth;
    private boolean betweenBars;

    /** The last pair of bars in these brackets that was followed by a factor, as in |2|x, or null. */
    private @Nullable Bars doubtfulBars;

    private record Bars(int open, int close) {}

    /** A factor of a product. If it ends in an exponent without brackets, also where that begins and what it is. */
    private record Factor(
            int node, int start, int end, @Nullable Exponent exponent) {}

    private record Exponent(int start, boolean constant, boolean ofConstant) {}

    private record Operand(int node, boolean negated, int start) {}

    Parser(Source source, Tape tape, Scope scope) {
        this.source = source;
        this.tape = tape;
        this.scope = scope;
        this.cursor = new Cursor(source);
        this.calls = new Calls(source, tape, cursor, this);
    }

    /** Reads the whole text, and returns the position of its value. */
    int formula() {
        if (cursor.peek().kind() == Kind.END) {
            throw new IllegalArgumentException("the formula is empty");
        }
        while (cursor.peek().kind() == Kind.NAME && cursor.after(cursor.peek()).is("=")) {
            Token name = cursor.take();
            cursor.take();
            int value = sum();
            scope.define(name, value);
            if (!cursor.takeIf(";") || cursor.peek().kind() == Kind.END) {
                return last(value);
            }
        }
        heading();
        int value = sum();
        cursor.takeIf(";");
        return last(value);
    }

    private int last(int value) {
        if (cursor.peek().kind() != Kind.END) {
            throw cursor.unexpected(
                    cursor.previous().is(";") ? "the end: only definitions come before a ;" : "an operator or the end");
        }
        return value;
    }

    /** Skips a heading such as {@code f(x, y) =}. */
    private void heading() {
        Token function = cursor.peek();
        if (function.kind() != Kind.NAME || BuiltIns.isFunction(function.text())) {
            return;
        }
        List<Token> parameters = new ArrayList<>();
        Token at = cursor.after(function);
        while ((parameters.isEmpty() ? at.kind() == Kind.OPEN : at.is(","))
                && cursor.after(at).kind() == Kind.NAME) {
            parameters.add(cursor.after(at));
            at = cursor.after(cursor.after(at));
        }
        if (!parameters.isEmpty() && at.kind() == Kind.CLOSE && cursor.after(at).is("=")) {
            scope.declare(function, parameters);
            cursor.take(cursor.after(at));
        }
    }

    /** Reads a sum one level down: in brackets, between bars, or as an argument. */
    int nested(Token open) {
        if (++depth > MAX_DEPTH) {
            throw source.error(open.start(), "the limit of " + MAX_DEPTH + " levels of nesting is passed", "");
        }
        boolean outerBetweenBars = betweenBars;
        Bars outerBars = doubtfulBars;
        betweenBars = open.is("|");
        doubtfulBars = null;
        int value = sum();
        betweenBars = outerBetweenBars;
        doubtfulBars = outerBars;
        depth--;
        return value;
    }

    private int sum() {
        int value = product();
        while (cursor.peek().is("+") || cursor.peek().is("-")) {
            value = cursor.take().is("+") ? tape.add(value, product()) : tape.subtract(value, product());
        }
        return value;
    }

    private int product() {
        int start = cursor.peek().start();
        Factor last = power();
        int value = last.node;
        boolean dividing = false;
        while (true) {
            if (cursor.peek().is("*") || cursor.peek().is("/")) {
                dividing = cursor.take().is("/");
                last = power();
            } else if (atFactor()) {
                last = adjacent(start, last, dividing);
            } else {
                return value;
            }
            value = dividing ? tape.divide(value, last.node) : tape.multiply(value, last.node);
        }
    }

    /** Whether a factor begins here. Between bars, a bar after a value is the closing one. */
    private boolean atFactor() {
        Token next = cursor.peek();
        return next.isName()
                || next.kind() == Kind.NUMBER
                || next.kind() == Kind.OPEN
                || (next.is("|") && !betweenBars);
    }

    /** Reads a factor that follows another with no sign between them, unless the pair has a second reading. */
    private Factor adjacent(int productStart, Factor left, boolean dividing) {
        Token first = cursor.peek();
        if (first.kind() == Kind.NUMBER) {
            throw cursor.unexpected("an operator before this number");
        }
        if (source.text().substring(left.end, first.start()).contains("\n")) {
            throw cursor.unexpected("an operator, or a ; after a definition");
        }
        if (first.text().equals("[") && cursor.previous().isName()) {
            throw cursor.unexpected("an operator; numbered variables are written x1, x2");
        }
        refuseBrokenExponent();
        boolean call = atCall();
        Bars earlier = doubtfulBars;
        Factor right = power();
        String factor = source.quote(right.start, right.end);
        if (dividing) {
            String oneReading = "(" + source.quote(productStart, left.end) + ")*" + factor;
            throw ambiguous(productStart, left.start, left.end, right, oneReading);
        }
        // x^2y and e^x sin(x) are read as products by everyone; e^2x and x^ab are not.
        Exponent exponent = left.exponent;
        if (exponent != null && (exponent.constant ? exponent.ofConstant : !call)) {
            String oneReading = "(" + source.quote(left.start, left.end) + ")*" + factor;
            throw ambiguous(left.start, exponent.start, left.end, right, oneReading);
        }
        if (first.is("|") && earlier != null) {
            throw ambiguousBars(earlier, right);
        }
        return right;
    }

    /** Before the e of 1e -3 or 2e-x, which may be the constant or part of a number. */
    private void refuseBrokenExponent() {
        Token number = cursor.previous();
        Token e = cursor.peek();
        Token sign = cursor.after(e);
        if (number.kind() == Kind.NUMBER && e.text().equalsIgnoreCase("e") && (sign.is("+") || sign.is("-"))) {
            Token rest = cursor.after(sign);
            if (rest.kind() == Kind.NUMBER || sign.start() == e.end()) {
                String n = source.quote(number);
                String tail = sign.text() + source.quote(rest);
                throw source.ambiguous(number.start(), rest.end(), n + "*" + e.text() + tail, n + "*10^" + tail);
            }
        }
    }

    /** In the other reading, the right factor joins the divisor or exponent that runs from {@code part} to {@code end}. */
    private IllegalArgumentException ambiguous(int start, int part, int end, Factor right, String oneReading) {
        String joined = "(" + source.quote(part, end) + "*" + source.quote(right.start, right.end) + ")";
        return source.ambiguous(start, right.end, oneReading, source.quote(start, part) + joined);
    }

    private IllegalArgumentException ambiguousBars(Bars first, Factor second) {
        int close = source.text().lastIndexOf('|', second.end - 1);
        String a = source.quote(first.open + 1, first.close);
        String b = source.quote(first.close + 1, second.start);
        String c = source.quote(second.start + 1, close);
        return source.ambiguous(
                first.open,
                close + 1,
                "abs(" + a + ")" + b + " abs(" + c + ")",
                "abs(" + a + " abs(" + b + ")" + c + ")");
    }

    private Factor power() {
        List<Operand> tower = new ArrayList<>();
        boolean bare;
        do {
            int start = cursor.peek().start();
            boolean negated = signs();
            bare = cursor.peek().kind() != Kind.OPEN;
            tower.add(new Operand(raised(), negated, start));
        } while (cursor.takeIf("^"));

        int top = tower.size() - 1;
        int value = tower.get(top).node;
        for (int i = top; i >= 0; i--) {
            value = i == top ? value : tape.power(tower.get(i).node, value);
            value = tower.get(i).negated ? tape.negate(value) : value;
        }
        Exponent exponent = null;
        if (top > 0 && bare) {
            boolean ofConstant = tape.isConstant(tower.get(top - 1).node);
            // A factor after e^-x^2 is in the same doubt as one after e^-x.
            boolean constant = top == 1 && tape.isConstant(tower.get(top).node);
            exponent = new Exponent(tower.get(1).start, constant, ofConstant);
        }
        return new Factor(value, tower.get(0).start, cursor.end(), exponent);
    }

    /** Takes any signs, and returns whether they negate. */
    private boolean signs() {
        boolean negated = false;
        while (cursor.peek().is("+") || cursor.peek().is("-")) {
            negated ^= cursor.take().is("-");
        }
        return negated;
    }

    int raised() {
        int base = primary();
        return cursor.peek().kind() == Kind.SUPERSCRIPT ? tape.power(base, number(cursor.take())) : base;
    }

    private int primary() {
        if (cursor.peek().kind() == Kind.NUMBER) {
            return number(cursor.take());
        }
        if (cursor.peek().isName()) {
            boolean call = atCall();
            Token name = cursor.take(name());
            return call ? calls.call(name) : scope.value(name);
        }
        if (cursor.peek().kind() != Kind.OPEN && !cursor.peek().is("|")) {
            throw cursor.unexpected("a number, a name or '('");
        }
        Token open = cursor.take();
        int value = nested(open);
        cursor.close(open);
        if (open.kind() == Kind.OPEN) {
            return value;
        }
        if (atFactor() && !cursor.peek().is("|")) {
            doubtfulBars = new Bars(open.start(), cursor.previous().start());
        }
        return BuiltIns.apply(tape, "abs", List.of(value));
    }

    boolean atCall() {
        return cursor.peek().isName() && scope.isFunction(name(), cursor.after(name()));
    }

    private Token name() {
        return scope.firstFactor(cursor.peek(), cursor.after(cursor.peek()));
    }

    int number(Token token) {
        double nearest = Double.parseDouble(token.text());
        boolean zero = token.text().chars().takeWhile(c -> c != 'e' && c != 'E').noneMatch(c -> c >= '1' && c <= '9');
        if (Double.isInfinite(nearest) || (nearest == 0 && !zero)) {
            throw source.error(
                    token.start(),
                    "the number " + source.quote(token) + " is out of range",
                    "its magnitude must be 0 or between 4.9e-324 and 1.79e308");
        }
        return tape.constant(Constant.of(zero ? BigDecimal.ZERO : new BigDecimal(token.text())));
    }
}
