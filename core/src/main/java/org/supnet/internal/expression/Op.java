package org.supnet.internal.expression;

/** What a {@link Node} computes from its operands a, b, c and d. */
public enum Op {
    /** {@link Node#constant()}. */
    CONSTANT(0),
    /** The input numbered {@link Node#integer()}. */
    VARIABLE(0),
    /** a + b. */
    ADD(2),
    /** a - b. */
    SUBTRACT(2),
    /** a * b, of two different nodes. */
    MULTIPLY(2),
    /** a / b. */
    DIVIDE(2),
    /** -a. */
    NEGATE(1),
    /** a to the power {@link Node#integer()}, which may be negative or zero; 0^0 is 1. */
    INTEGER_POWER(1),
    /** a to the power b. */
    POWER(2),
    /** The smaller of a and b. */
    MIN(2),
    /** The larger of a and b. */
    MAX(2),
    /** {@link Node#function()} of a. */
    FUNCTION(1),
    /** c where a is less than b, and d elsewhere. The branch not taken need not be defined. */
    IF_LESS(4);

    private final int arity;

    Op(int arity) {
        this.arity = arity;
    }

    /** Returns the number of operands. */
    int arity() {
        return arity;
    }
}
