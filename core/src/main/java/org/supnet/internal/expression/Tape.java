package org.supnet.internal.expression;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import org.supnet.internal.elementary.Elementary;

/**
 * An expression under construction. Each method returns the position of its result, and equal subexpressions share
 * one. The few rewrites here keep both the exact value and the domain: 0 * ln(x) stays as it is.
 */
final class Tape {
    private final List<Node> nodes = new ArrayList<>();
    private final List<Boolean> constant = new ArrayList<>();
    private final Map<Node, Integer> positions = new HashMap<>();

    Tape() {}

    /** Continues an expression, whose nodes keep their positions. */
    Tape(Expression expression) {
        for (int i = 0; i < expression.size(); i++) {
            append(expression.node(i));
        }
    }

    int constant(Constant number) {
        return append(Node.of(number));
    }

    int integer(long n) {
        return constant(Constant.of(n));
    }

    int variable(int input) {
        return append(Node.variable(input));
    }

    int add(int a, int b) {
        return is(a, 0) ? b : is(b, 0) ? a : arithmetic(Op.ADD, a, b);
    }

    int subtract(int a, int b) {
        return is(b, 0) ? a : is(a, 0) ? negate(b) : arithmetic(Op.SUBTRACT, a, b);
    }

    int multiply(int a, int b) {
        if (a == b) {
            return integerPower(a, 2); // a square is never negative, which a product of intervals does not see
        }
        return is(a, 1) ? b : is(b, 1) ? a : arithmetic(Op.MULTIPLY, a, b);
    }

    int divide(int a, int b) {
        return is(b, 1) ? a : arithmetic(Op.DIVIDE, a, b);
    }

    int negate(int a) {
        if (nodes.get(a).op() == Op.NEGATE) {
            return nodes.get(a).a();
        }
        return appendFolded(number(a).flatMap(x -> Constant.of(0).combine(Op.SUBTRACT, x)), Node.of(Op.NEGATE, a));
    }

    int power(int base, int exponent) {
        OptionalLong n = number(exponent).map(Constant::asInteger).orElse(OptionalLong.empty());
        if (n.isPresent()) {
            return integerPower(base, n.getAsLong());
        }
        if (is(exponent, 0.5)) {
            return function(Elementary.SQRT, base);
        }
        return base == e() ? function(Elementary.EXP, exponent) : append(Node.of(Op.POWER, base, exponent));
    }

    int integerPower(int base, long n) {
        return n == 1 ? base : appendFolded(number(base).flatMap(x -> x.pow(n)), Node.integerPower(base, n));
    }

    int min(int a, int b) {
        return append(Node.of(Op.MIN, a, b));
    }

    int max(int a, int b) {
        return append(Node.of(Op.MAX, a, b));
    }

    int function(Elementary function, int argument) {
        return append(Node.of(function, argument));
    }

    int e() {
        return function(Elementary.EXP, integer(1));
    }

    int ifLess(int a, int b, int then, int otherwise) {
        return append(Node.of(Op.IF_LESS, a, b, then, otherwise));
    }

    /** Whether the node is exactly this number. */
    boolean is(int position, double x) {
        Node node = nodes.get(position);
        return node.op() == Op.CONSTANT && node.constant().is(x);
    }

    /** Whether no variable occurs in the node. */
    boolean isConstant(int position) {
        return constant.get(position);
    }

    /** Returns the expression with this result, without the nodes that it does not need. */
    Expression finish(int result, List<String> variables) {
        boolean[] needed = new boolean[result + 1];
        needed[result] = true;
        for (int i = result; i >= 0; i--) {
            Node node = nodes.get(i);
            for (int k = 0; needed[i] && k < node.op().arity(); k++) {
                needed[node.operand(k)] = true;
            }
        }
        List<Node> kept = new ArrayList<>();
        int[] moved = new int[result + 1];
        boolean[] keptConstant = new boolean[result + 1];
        for (int i = 0; i <= result; i++) {
            if (needed[i]) {
                moved[i] = kept.size();
                keptConstant[moved[i]] = isConstant(i);
                kept.add(nodes.get(i).renumbered(operand -> moved[operand]));
            }
        }
        return new Expression(kept.toArray(Node[]::new), keptConstant, variables);
    }

    private int arithmetic(Op op, int a, int b) {
        return appendFolded(number(a).flatMap(x -> number(b).flatMap(y -> x.combine(op, y))), Node.of(op, a, b));
    }

    private Optional<Constant> number(int position) {
        Node node = nodes.get(position);
        return node.op() == Op.CONSTANT ? Optional.of(node.constant()) : Optional.empty();
    }

    private int appendFolded(Optional<Constant> exact, Node otherwise) {
        return append(exact.isPresent() ? Node.of(exact.get()) : otherwise);
    }

    /** Adds a node as it is, without rewriting it. */
    int append(Node node) {
        Integer known = positions.putIfAbsent(node, nodes.size());
        if (known != null) {
            return known;
        }
        boolean free = node.op() != Op.VARIABLE;
        for (int k = 0; k < node.op().arity(); k++) {
            free &= isConstant(node.operand(k));
        }
        constant.add(free);
        nodes.add(node);
        return nodes.size() - 1;
    }
}
