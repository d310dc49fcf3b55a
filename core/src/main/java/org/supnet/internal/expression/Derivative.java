package org.supnet.internal.expression;

import org.supnet.internal.elementary.Elementary;

/** Differentiates a tape by the chain rule, node by node, so that the result is at most a few times as long. */
final class Derivative {
    private final Tape tape;
    private final int input;
    private final int zero;

    /** The position of each node's derivative. */
    private final int[] slope;

    private Derivative(Expression expression, int input) {
        this.tape = new Tape(expression);
        this.input = input;
        this.zero = tape.integer(0);
        this.slope = new int[expression.size()];
    }

    static Expression of(Expression expression, int input) {
        Derivative d = new Derivative(expression, input);
        for (int i = 0; i < expression.size(); i++) {
            d.slope[i] = d.varies(expression.node(i)) ? d.rule(expression.node(i), i) : d.zero;
        }
        return d.tape.finish(d.slope[expression.size() - 1], expression.variables());
    }

    private boolean varies(Node node) {
        for (int k = node.op() == Op.IF_LESS ? 2 : 0; k < node.op().arity(); k++) {
            if (slope[node.operand(k)] != zero) {
                return true;
            }
        }
        return node.op() == Op.VARIABLE && node.integer() == input;
    }

    private int rule(Node node, int self) {
        int a = node.a();
        int b = node.b();
        return switch (node.op()) {
            case CONSTANT -> zero;
            case VARIABLE -> tape.integer(1);
            case ADD -> tape.add(slope[a], slope[b]);
            case SUBTRACT -> tape.subtract(slope[a], slope[b]);
            case MULTIPLY -> tape.add(times(slope[a], b), times(a, slope[b]));
            case DIVIDE -> quotientRule(a, b);
            case NEGATE -> tape.negate(slope[a]);
            case INTEGER_POWER -> powerRule(a, tape.integer(node.integer()));
            case POWER -> tape.add(powerRule(a, b), times(slope[b], times(self, tape.function(Elementary.LOG, a))));
            case MIN -> extremeRule(a, b, slope[a], slope[b]);
            case MAX -> extremeRule(a, b, slope[b], slope[a]);
            case FUNCTION -> times(slope[a], slopeOf(node.function(), a));
            case IF_LESS -> tape.ifLess(a, b, slope[node.c()], slope[node.d()]);
        };
    }

    /** Kept as one fraction, so that where a/b is a removable 0/0 its derivative is one too. */
    private int quotientRule(int a, int b) {
        if (slope[b] == zero) {
            return tape.divide(slope[a], b);
        }
        return tape.divide(tape.subtract(times(slope[a], b), times(a, slope[b])), tape.integerPower(b, 2));
    }

    private int powerRule(int base, int exponent) {
        return times(times(exponent, slope[base]), tape.power(base, tape.subtract(exponent, tape.integer(1))));
    }

    /** A tie takes the mean, as abs and relu do, so that max(x, 0) + min(x, 0) has the slope 1 at 0 too. */
    private int extremeRule(int a, int b, int whereLess, int whereGreater) {
        int mean = tape.divide(tape.add(whereLess, whereGreater), tape.integer(2));
        return tape.ifLess(a, b, whereLess, tape.ifLess(b, a, whereGreater, mean));
    }

    private int slopeOf(Elementary function, int argument) {
        Source source = new Source(function.derivative());
        return new Parser(source, tape, Scope.ofArgument(source, tape, argument)).formula();
    }

    /** Drops a term with a factor that is identically zero, even where the other factor is undefined. */
    private int times(int a, int b) {
        return a == zero || b == zero ? zero : tape.multiply(a, b);
    }
}
