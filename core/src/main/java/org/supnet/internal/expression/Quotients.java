package org.supnet.internal.expression;

import java.util.ArrayList;
import java.util.List;

/**
 * Regroups a quotient of products by input, so that sin(x) sin(y)/(x y) becomes (sin(x)/x) (sin(y)/y), where each 0/0 is
 * in one input. The exact value and the domain stay the same.
 */
final class Quotients {
    private static final int MOST_FACTORS = 32;
    private static final int NONE = -1;
    private static final int SEVERAL = -2;

    private final Expression expression;

    /** For each node, the one input that it depends on, or NONE or SEVERAL. */
    private final int[] input;

    private Quotients(Expression expression) {
        this.expression = expression;
        this.input = new int[expression.size()];
        for (int i = 0; i < input.length; i++) {
            Node node = expression.node(i);
            input[i] = node.op() == Op.VARIABLE ? (int) node.integer() : NONE;
            for (int k = 0; k < node.op().arity(); k++) {
                int other = input[node.operand(k)];
                input[i] = other == NONE || other == input[i] ? input[i] : input[i] == NONE ? other : SEVERAL;
            }
        }
    }

    static Expression separate(Expression expression) {
        return expression.inputs() < 2 ? expression : expression.rewrite(new Quotients(expression)::rewrite);
    }

    private int rewrite(Tape tape, int position, int[] moved) {
        Node node = expression.node(position);
        if (node.op() != Op.DIVIDE || input[position] != SEVERAL) {
            return moved[position];
        }
        List<Integer> above = factors(node.a());
        List<Integer> below = factors(node.b());
        int result = tape.integer(1);
        for (int v : below.stream().mapToInt(i -> input[i]).distinct().toArray()) {
            if (v >= 0 && above.stream().anyMatch(i -> input[i] == v)) {
                int top = product(tape, take(above, v), moved);
                result = tape.multiply(result, tape.divide(top, product(tape, take(below, v), moved)));
            }
        }
        if (tape.is(result, 1)) {
            return moved[position];
        }
        return tape.multiply(result, tape.divide(product(tape, above, moved), product(tape, below, moved)));
    }

    private List<Integer> factors(int position) {
        List<Integer> factors = new ArrayList<>(List.of(position));
        for (int k = 0; k < factors.size() && factors.size() < MOST_FACTORS; ) {
            Node node = expression.node(factors.get(k));
            if (node.op() == Op.MULTIPLY) {
                factors.set(k, node.a());
                factors.add(node.b());
            } else {
                k++;
            }
        }
        return factors;
    }

    /** Removes and returns the factors that depend on this input alone. */
    private List<Integer> take(List<Integer> factors, int v) {
        List<Integer> taken = factors.stream().filter(i -> input[i] == v).toList();
        factors.removeAll(taken);
        return taken;
    }

    private static int product(Tape tape, List<Integer> factors, int[] moved) {
        int product = tape.integer(1);
        for (int factor : factors) {
            product = tape.multiply(product, moved[factor]);
        }
        return product;
    }
}
