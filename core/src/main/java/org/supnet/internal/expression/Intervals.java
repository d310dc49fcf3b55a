package org.supnet.internal.expression;

import org.supnet.interval.Interval;

/** Evaluates a tape in plain interval arithmetic. */
final class Intervals {
    /** Each second look at a branch costs a pass over the tape, so their number is limited. */
    private static final int SECOND_LOOKS = 16;

    private Intervals() {}

    static Interval[] enclosures(Expression expression, Interval[] box) {
        Interval[] v = new Interval[expression.size()];
        int looks = SECOND_LOOKS;
        for (int i = 0; i < v.length; i++) {
            Node node = expression.node(i);
            v[i] = apply(node, v, box);
            if (node.op() == Op.IF_LESS && !v[i].isDefined() && isUndecided(v[node.a()], v[node.b()]) && looks-- > 0) {
                Interval then = assuming(expression, v, box, node.a(), node.b(), node.c());
                v[i] = then.hull(assuming(expression, v, box, node.b(), node.a(), node.d()));
            }
        }
        return v;
    }

    private static Interval apply(Node node, Interval[] v, Interval[] box) {
        return switch (node.op()) {
            case CONSTANT -> node.constant().enclosure();
            case VARIABLE -> box[(int) node.integer()];
            case ADD -> v[node.a()].add(v[node.b()]);
            case SUBTRACT -> v[node.a()].subtract(v[node.b()]);
            case MULTIPLY -> v[node.a()].multiply(v[node.b()]);
            case DIVIDE -> v[node.a()].divide(v[node.b()]);
            case NEGATE -> v[node.a()].negate();
            case INTEGER_POWER -> v[node.a()].pow(node.integer());
            case POWER -> v[node.a()].pow(v[node.b()]);
            case MIN -> v[node.a()].min(v[node.b()]);
            case MAX -> v[node.a()].max(v[node.b()]);
            case FUNCTION -> node.function().enclose(v[node.a()]);
            case IF_LESS -> ifLess(v[node.a()], v[node.b()], v[node.c()], v[node.d()]);
        };
    }

    private static Interval ifLess(Interval a, Interval b, Interval then, Interval otherwise) {
        if (!a.isDefined() || !b.isDefined()) {
            return then.hull(otherwise).undefined();
        }
        return isUndecided(a, b) ? then.hull(otherwise) : a.upper() < b.lower() ? then : otherwise;
    }

    private static boolean isUndecided(Interval a, Interval b) {
        return a.isDefined() && b.isDefined() && a.upper() >= b.lower() && a.lower() < b.upper();
    }

    /**
     * Encloses a branch at those points of the box where {@code small <= large}, as the sqrt(x) of if(x &lt; 0, 0,
     * sqrt(x)) needs. At such a point small is at most large's upper bound, and large at least small's lower bound.
     */
    private static Interval assuming(
            Expression expression, Interval[] known, Interval[] box, int small, int large, int branch) {
        Interval[] v = known.clone();
        v[small] = Interval.of(known[small].lower(), Math.min(known[small].upper(), known[large].upper()));
        v[large] = Interval.of(Math.max(known[large].lower(), known[small].lower()), known[large].upper());
        for (int i = Math.min(small, large) + 1; i <= branch; i++) {
            if (i != small && i != large) {
                v[i] = apply(expression.node(i), v, box);
            }
        }
        return v[branch];
    }
}
