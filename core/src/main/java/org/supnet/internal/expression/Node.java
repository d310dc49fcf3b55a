package org.supnet.internal.expression;

import java.util.Objects;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;
import org.supnet.internal.elementary.Elementary;

/** One operation on a tape. Its operands a to d are the positions of earlier nodes, or -1 where it has fewer. */
public final class Node {
    private static final int NONE = -1;

    private final Op op;
    private final int a;
    private final int b;
    private final int c;
    private final int d;
    private final long integer;
    private final @Nullable Elementary function;
    private final @Nullable Constant constant;

    private Node(Op op, int[] operands, long integer, @Nullable Elementary function, @Nullable Constant constant) {
        this.op = op;
        this.a = operands.length > 0 ? operands[0] : NONE;
        this.b = operands.length > 1 ? operands[1] : NONE;
        this.c = operands.length > 2 ? operands[2] : NONE;
        this.d = operands.length > 3 ? operands[3] : NONE;
        this.integer = integer;
        this.function = function;
        this.constant = constant;
    }

    static Node of(Op op, int... operands) {
        return new Node(op, operands, 0, null, null);
    }

    static Node of(Constant constant) {
        return new Node(Op.CONSTANT, new int[0], 0, null, constant);
    }

    static Node of(Elementary function, int argument) {
        return new Node(Op.FUNCTION, new int[] {argument}, 0, function, null);
    }

    static Node variable(int input) {
        return new Node(Op.VARIABLE, new int[0], input, null, null);
    }

    static Node integerPower(int base, long exponent) {
        return new Node(Op.INTEGER_POWER, new int[] {base}, exponent, null, null);
    }

    /** Returns the operation. */
    public Op op() {
        return op;
    }

    /** Returns the position of the first operand. */
    public int a() {
        return a;
    }

    /** Returns the position of the second operand. */
    public int b() {
        return b;
    }

    /** Returns the position of the third operand. */
    public int c() {
        return c;
    }

    /** Returns the position of the fourth operand. */
    public int d() {
        return d;
    }

    /** Returns the position of operand k, for k from 0 to below {@code op().arity()}. */
    public int operand(int k) {
        return k == 0 ? a : k == 1 ? b : k == 2 ? c : d;
    }

    /** Returns the exponent of an integer power, or the input number of a variable. */
    public long integer() {
        return integer;
    }

    /** Returns the function of a {@link Op#FUNCTION} node. */
    public Elementary function() {
        return Objects.requireNonNull(function);
    }

    /** Returns the number of a {@link Op#CONSTANT} node. */
    public Constant constant() {
        return Objects.requireNonNull(constant);
    }

    /** Returns the same operation on operands that have moved. */
    Node renumbered(IntUnaryOperator position) {
        int[] operands = new int[op.arity()];
        for (int k = 0; k < operands.length; k++) {
            operands[k] = position.applyAsInt(operand(k));
        }
        return new Node(op, operands, integer, function, constant);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Node that
                && op == that.op
                && a == that.a
                && b == that.b
                && c == that.c
                && d == that.d
                && integer == that.integer
                && function == that.function
                && Objects.equals(constant, that.constant);
    }

    @Override
    public int hashCode() {
        int operands = ((a * 92_821 + b) * 92_821 + c) * 92_821 + d;
        return Objects.hash(op, operands, integer, function, constant);
    }
}
