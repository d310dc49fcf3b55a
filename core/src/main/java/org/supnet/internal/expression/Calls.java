package org.supnet.internal.expression;

import java.util.ArrayList;
import java.util.List;
import org.supnet.internal.expression.Token.Kind;

/** The parser's rules for what follows the name of a function. */
final class Calls {
    private static final String CHOICE = "as in if(x < 1, a, b)";

    private final Source source;
    private final Tape tape;
    private final Cursor cursor;
    private final Parser parser;

    Calls(Source source, Tape tape, Cursor cursor, Parser parser) {
        this.source = source;
        this.tape = tape;
        this.cursor = cursor;
        this.parser = parser;
    }

    /** Reads a call whose name has just been taken: sin(x), sin^2(x), sin²(x), sin x or if(x &lt; 1, a, b). */
    int call(Token name) {
        String function = BuiltIns.canonical(name.text());
        if (function.equals("if")) {
            return choice();
        }
        int exponent = exponent(name);
        List<Integer> arguments = cursor.peek().kind() == Kind.OPEN ? arguments() : List.of(bareArgument(name));
        String allowed = BuiltIns.arityProblem(function, arguments.size());
        if (!allowed.isEmpty()) {
            throw source.error(
                    name.start(),
                    source.quote(name) + " takes " + allowed + ", but has " + arguments.size(),
                    function.equals("ln") ? "for the base b write ln(x)/ln(b)" : "");
        }
        return tape.power(BuiltIns.apply(tape, function, arguments), exponent);
    }

    /** Reads the 2 of sin^2(x). By custom -1 there means the inverse function, so signs are refused. */
    private int exponent(Token name) {
        if (cursor.peek().kind() != Kind.SUPERSCRIPT && !cursor.takeIf("^")) {
            return tape.integer(1);
        }
        Token token = cursor.peek();
        String f = source.quote(name);
        if (token.text().startsWith("-")) {
            int end = token.is("-") ? cursor.after(token).end() : token.end();
            String inverse = BuiltIns.isFunction("a" + f) ? "a" + f + "(x)" : "the inverse function";
            throw source.ambiguous(name.start(), end, inverse, "1/" + f + "(x)");
        }
        if (token.kind() != Kind.NUMBER && token.kind() != Kind.SUPERSCRIPT) {
            throw cursor.unexpected("the argument before the exponent, as in " + f + "(x)^n");
        }
        return parser.number(cursor.take());
    }

    private List<Integer> arguments() {
        Token open = cursor.take();
        List<Integer> arguments = new ArrayList<>();
        do {
            arguments.add(parser.nested(open));
        } while (cursor.takeIf(","));
        cursor.close(open);
        return arguments;
    }

    /** Reads the 2x of sin 2x, provided that what follows could not belong to the argument too. */
    private int bareArgument(Token name) {
        String f = source.quote(name);
        int start = cursor.peek().start();
        if (cursor.peek().kind() != Kind.NUMBER && !atValue()) {
            throw cursor.unexpected("an argument in brackets, as in " + f + "(x)");
        }
        int value = parser.raised();
        boolean root = f.length() == 1; // the bar of a root sign is lost in typing, so √2x is in doubt
        while (!root && atValue()) {
            value = tape.multiply(value, parser.raised());
        }
        Token next = cursor.peek();
        boolean timesCall =
                next.is("*") && BuiltIns.isFunction(cursor.after(next).text());
        if (next.is("^") || next.is("/") || (next.is("*") && !timesCall) || next.kind() == Kind.OPEN || atValue()) {
            int end = next.isName() ? next.end() : cursor.after(next).end();
            String argument = source.quote(start, cursor.end());
            String rest = source.quote(next.start(), end) + (next.kind() == Kind.OPEN ? "...)" : "");
            throw source.ambiguous(name.start(), end, f + "(" + argument + ")" + rest, f + "(" + argument + rest + ")");
        }
        return value;
    }

    private boolean atValue() {
        return cursor.peek().isName() && !parser.atCall();
    }

    /** Reads the rest of if(a &lt; b, then, otherwise). A chain such as a &lt; b &lt;= c needs each link to hold. */
    private int choice() {
        if (cursor.peek().kind() != Kind.OPEN) {
            throw cursor.unexpected("'(', " + CHOICE);
        }
        Token open = cursor.take();
        List<Integer> sides = new ArrayList<>(List.of(parser.nested(open)));
        List<String> comparisons = new ArrayList<>();
        while (cursor.peek().kind() == Kind.COMPARISON) {
            comparisons.add(cursor.take().text());
            sides.add(parser.nested(open));
        }
        if (comparisons.isEmpty()) {
            throw cursor.unexpected("a comparison, " + CHOICE);
        }
        int value = branch(open);
        int otherwise = branch(open);
        cursor.close(open);
        for (int i = comparisons.size() - 1; i >= 0; i--) {
            value = choose(sides.get(i), comparisons.get(i), sides.get(i + 1), value, otherwise);
        }
        return value;
    }

    private int branch(Token open) {
        if (!cursor.takeIf(",")) {
            throw cursor.unexpected("',' and a value, " + CHOICE);
        }
        return parser.nested(open);
    }

    private int choose(int a, String comparison, int b, int yes, int no) {
        return switch (comparison) {
            case "<" -> tape.ifLess(a, b, yes, no);
            case ">" -> tape.ifLess(b, a, yes, no);
            case "<=" -> tape.ifLess(b, a, no, yes);
            case ">=" -> tape.ifLess(a, b, no, yes);
            case "==" -> tape.ifLess(a, b, no, tape.ifLess(b, a, no, yes));
            default -> tape.ifLess(a, b, yes, tape.ifLess(b, a, yes, no));
        };
    }
}
