package org.supnet.internal.expression;

import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.function.IntFunction;
import org.supnet.internal.elementary.Elementary;
import org.supnet.internal.elementary.Power;
import org.supnet.internal.elementary.Series;
import org.supnet.interval.Interval;

/**
 * A node of a tape as a function of an earlier one, the pivot. Nodes that do not depend on the pivot are parameters, and
 * are held at given ranges. Immutable.
 */
final class Slice {
    private final Expression expression;
    private final int target;
    private final int pivot;

    /** The nodes after the pivot that depend on it, and that the target needs. */
    private final int[] path;

    /** Series at one value z of the pivot, and over an interval around z. */
    record Taylor(Series at, Series over) {
        /** Returns c with f(z + h) in Σ cₖhᵏ throughout the interval: the last is Lagrange's remainder. */
        Interval[] coefficients(int mostDegree) {
            int degree = Math.min(mostDegree, Math.min(at.order(), over.order()));
            Interval[] c = new Interval[degree + 1];
            for (int k = 0; k <= degree; k++) {
                c[k] = (k < degree ? at : over).coefficient(k);
            }
            return c;
        }
    }

    Slice(Expression expression, int target, int pivot) {
        this.expression = expression;
        this.target = target;
        this.pivot = pivot;
        BitSet needed = expression.needs(target, pivot);
        BitSet dependent = new BitSet();
        dependent.set(pivot);
        for (int i = needed.nextSetBit(pivot + 1); i >= 0; i = needed.nextSetBit(i + 1)) {
            Node node = expression.node(i);
            for (int k = 0; k < node.op().arity(); k++) {
                dependent.set(i, dependent.get(i) || dependent.get(node.operand(k)));
            }
        }
        this.path = dependent.stream().skip(1).toArray();
    }

    /** Returns the number of operations. */
    int size() {
        return path.length;
    }

    /** Returns the series at a point. A 0/0 whose coefficients vanish exactly takes its limit, and costs some orders. */
    Series at(double z, int order, IntFunction<Interval> parameters) {
        return new Pass(parameters, order, new HashMap<>(), true).run(Interval.of(z));
    }

    /** Returns the series at z, and over the hull of z and x with the same zeros cancelled. */
    Taylor around(double z, Interval x, int order, IntFunction<Interval> parameters) {
        Map<Integer, Integer> zeros = new HashMap<>();
        Series at = new Pass(parameters, order, zeros, true).run(Interval.of(z));
        return new Taylor(at, new Pass(parameters, order, zeros, false).run(x.hull(Interval.of(z))));
    }

    private final class Pass {
        private final Map<Integer, Series> known = new HashMap<>();
        private final IntFunction<Interval> parameters;
        private final int order;

        /** The order of the zero that cancels in each quotient. */
        private final Map<Integer, Integer> zeros;

        private final boolean findZeros;

        Pass(IntFunction<Interval> parameters, int order, Map<Integer, Integer> zeros, boolean findZeros) {
            this.parameters = parameters;
            this.order = order;
            this.zeros = zeros;
            this.findZeros = findZeros;
        }

        Series run(Interval x) {
            known.put(pivot, Series.line(x, 1, order));
            for (int i : path) {
                known.put(i, apply(i, expression.node(i)));
            }
            return get(target);
        }

        private Series get(int position) {
            return known.computeIfAbsent(position, i -> Series.constant(parameters.apply(i), order));
        }

        private Series apply(int position, Node node) {
            Series a = get(node.a());
            Series b = node.op().arity() > 1 ? get(node.b()) : a;
            return switch (node.op()) {
                case ADD -> a.add(b);
                case SUBTRACT -> a.subtract(b);
                case MULTIPLY -> a.multiply(b);
                case DIVIDE -> divide(position, a, b);
                case NEGATE -> a.negate();
                case INTEGER_POWER -> Power.of(node.integer()).series(a);
                case POWER -> expression.isConstant(node.b()) ? new Power(b.value()).series(a) : power(a, b);
                case MIN -> ifLess(a, b, a, b);
                case MAX -> ifLess(a, b, b, a);
                case FUNCTION -> node.function().series(a);
                case IF_LESS -> ifLess(a, b, get(node.c()), get(node.d()));
                case CONSTANT, VARIABLE -> throw new AssertionError("a leaf does not depend on the pivot");
            };
        }

        private Series divide(int position, Series a, Series b) {
            if (findZeros && a.leadingZeros() >= b.leadingZeros()) {
                zeros.put(position, b.leadingZeros());
            }
            int m = zeros.getOrDefault(position, 0);
            return m <= Math.min(a.order(), b.order()) ? a.deflate(m).divide(b.deflate(m)) : a.divide(b);
        }
    }

    private static Series power(Series a, Series b) {
        return a.value().lower() > 0
                ? Elementary.EXP.series(Elementary.LOG.series(a).multiply(b))
                : Series.rough(a.value().pow(b.value()));
    }

    /** A branch has derivatives only where it is taken on both sides of each point, so the test must be strict. */
    private static Series ifLess(Series a, Series b, Series then, Series otherwise) {
        Interval gap = a.value().subtract(b.value());
        Interval either = then.value().hull(otherwise.value());
        if (!gap.isDefined()) {
            return Series.rough(either.undefined());
        }
        if (gap.contains(0)) {
            return Series.rough(either);
        }
        Series taken = gap.upper() < 0 ? then : otherwise;
        // A test that may jump does not stay decided around a point.
        return Math.min(a.order(), b.order()) > 0 ? taken : Series.rough(taken.value());
    }
}
