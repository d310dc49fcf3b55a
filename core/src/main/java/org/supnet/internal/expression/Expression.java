package org.supnet.internal.expression;

import java.util.BitSet;
import java.util.List;
import org.supnet.interval.Interval;

/**
 * A formula as a flat tape: each node's operands come before it, the last node is the result, no node is unused and no
 * two are equal. Nothing that walks it needs recursion. Immutable.
 */
public final class Expression {
    private final Node[] nodes;
    private final boolean[] constant;
    private final List<String> variables;
    private final Doubles doubles;

    Expression(Node[] nodes, boolean[] constant, List<String> variables) {
        this.nodes = nodes;
        this.constant = constant;
        this.variables = List.copyOf(variables);
        this.doubles = new Doubles(nodes, constant);
    }

    /** Reads a formula in these variables, of which there may be none. */
    public static Expression parse(String text, List<String> variables) {
        Source source = new Source(text);
        Tape tape = new Tape();
        return tape.finish(new Parser(source, tape, Scope.of(source, tape, variables)).formula(), variables);
    }

    /** Returns the names in a formula that are neither built in nor defined there, in the order of their first use. */
    public static List<String> variablesIn(String text) {
        Source source = new Source(text);
        Tape tape = new Tape();
        Scope scope = Scope.open(source, tape);
        new Parser(source, tape, scope).formula();
        return scope.variables();
    }

    /** Returns the number of nodes. */
    public int size() {
        return nodes.length;
    }

    /** Returns the node at a position. */
    public Node node(int position) {
        return nodes[position];
    }

    /** Returns whether no variable occurs in the node at a position. */
    public boolean isConstant(int position) {
        return constant[position];
    }

    /** Returns the names of the inputs. */
    public List<String> variables() {
        return variables;
    }

    /** Returns the number of inputs. */
    public int inputs() {
        return variables.size();
    }

    /** Returns the value in double arithmetic: NaN outside the domain, 0/0 included. */
    public double value(double[] point) {
        return doubles.value(point);
    }

    /** Returns the same bits as {@link #value} at each of many points, given as an array for each input. */
    public double[] values(double[][] columns) {
        return doubles.values(columns);
    }

    /** Returns an interval that holds every value on a box, by plain interval arithmetic. */
    public Interval enclose(Interval[] box) {
        return enclosures(box)[nodes.length - 1];
    }

    /** Returns such an interval for each node. */
    public Interval[] enclosures(Interval[] box) {
        return Intervals.enclosures(this, box);
    }

    /** Returns a node and those that it needs, without looking inside any at or before the floor. */
    BitSet needs(int position, int floor) {
        BitSet needed = new BitSet();
        needed.set(position);
        for (int i = position; i > floor; i = needed.previousSetBit(i - 1)) {
            for (int k = 0; k < nodes[i].op().arity(); k++) {
                needed.set(nodes[i].operand(k));
            }
        }
        return needed;
    }

    /** Replaces nodes of a tape as it is copied. */
    interface Rule {
        /** Returns what stands for a node on the new tape, given where it and the nodes before it have moved. */
        int apply(Tape tape, int position, int[] moved);
    }

    Expression rewrite(Rule rule) {
        Tape tape = new Tape();
        int[] moved = new int[nodes.length];
        for (int i = 0; i < nodes.length; i++) {
            moved[i] = tape.append(nodes[i].renumbered(operand -> moved[operand]));
            moved[i] = rule.apply(tape, i, moved);
        }
        return tape.finish(moved[nodes.length - 1], variables);
    }

    /** Returns the partial derivative by an input, wherever the formula has one. */
    public Expression derivative(int input) {
        return Derivative.of(this, input);
    }

    /** Returns text that parses, with the same variables, to the same function. */
    @Override
    public String toString() {
        return Printer.print(this);
    }
}
