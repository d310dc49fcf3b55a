package org.supnet.internal.expression;

import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.supnet.internal.elementary.Elementary;
import org.supnet.internal.elementary.Power;
import org.supnet.internal.elementary.Univariate;
import org.supnet.internal.taylor.Cell;
import org.supnet.internal.taylor.TaylorModel;
import org.supnet.interval.Interval;

/** One evaluation of a tape in Taylor models. */
final class Models {
    /** The first coefficient of an argument that is not zero at the edge of a domain is looked for up to this degree. */
    private static final int EDGE_DEGREE = 6;

    /** t ln t falls from 0 at t = 0 until t = 1/e = 0.3679. */
    private static final double BELOW_INVERSE_E = 0.36;

    private static final Set<Elementary> LOGARITHMS = EnumSet.of(Elementary.LOG, Elementary.LOG2, Elementary.LOG10);

    private final Expression expression;
    private final Interval[] anywhere;
    private final Map<Integer, List<Singularity>> singularities;
    private final Cell cell;
    private final TaylorModel[] v;
    private Interval[] plain = {};

    /** Each look at an edge costs passes over the tape, so their number is limited. */
    private int looks = 8;

    Models(Expression expression, Interval[] anywhere, Map<Integer, List<Singularity>> singularities, Cell cell) {
        this.expression = expression;
        this.anywhere = anywhere;
        this.singularities = singularities;
        this.cell = cell;
        this.v = new TaylorModel[expression.size()];
    }

    TaylorModel result() {
        for (int i = 0; i < v.length; i++) {
            v[i] = expression.isConstant(i) ? cell.constant(anywhere[i]) : apply(i, expression.node(i));
        }
        return v[v.length - 1];
    }

    private TaylorModel apply(int position, Node node) {
        return switch (node.op()) {
            case CONSTANT -> cell.constant(node.constant().enclosure());
            case VARIABLE -> cell.variable((int) node.integer());
            case ADD -> v[node.a()].add(v[node.b()]);
            case SUBTRACT -> v[node.a()].subtract(v[node.b()]);
            case MULTIPLY -> multiply(node.a(), node.b());
            case DIVIDE -> divide(v[node.a()], v[node.b()], singularities.getOrDefault(position, List.of()));
            case NEGATE -> v[node.a()].negate();
            case INTEGER_POWER ->
                node.integer() == 2 ? v[node.a()].square() : v[node.a()].compose(Power.of(node.integer()));
            case POWER -> power(node);
            case MIN -> v[node.a()].min(v[node.b()]);
            case MAX -> v[node.a()].max(v[node.b()]);
            case FUNCTION -> function(node.function(), node.a());
            case IF_LESS -> ifLess(position, node);
        };
    }

    private Interval range(int position) {
        return v[position].range();
    }

    private TaylorModel multiply(int a, int b) {
        TaylorModel product = v[a].multiply(v[b]);
        if (product.range().isBounded() || !product.range().isDefined()) {
            return product;
        }
        return product.within(dampedLogarithm(a, b)).within(dampedLogarithm(b, a));
    }

    /** Encloses g(u) ln u for small u &gt; 0 if g(0) = 0, as in if(x &gt; 0, x ln x, 0): it is g(u)/u times u ln u. */
    private Interval dampedLogarithm(int factor, int logarithm) {
        Node node = expression.node(logarithm);
        if (node.op() != Op.FUNCTION || !LOGARITHMS.contains(node.function())) {
            return Interval.ENTIRE;
        }
        Interval u = range(node.a());
        if (!(u.upper() < BELOW_INVERSE_E) || looks-- <= 0) {
            return Interval.ENTIRE;
        }
        Interval[] g = new Slice(expression, factor, node.a())
                .around(0, u, 1, this::range)
                .coefficients(1);
        if (g.length < 2 || !g[0].equals(Interval.ZERO)) {
            return Interval.ENTIRE;
        }
        Interval end = Interval.of(u.upper());
        return g[1].multiply(end.multiply(node.function().enclose(end)).hull(Interval.ZERO));
    }

    private TaylorModel divide(TaylorModel a, TaylorModel b, List<Singularity> candidates) {
        for (Singularity s : candidates) {
            if (s.covers(range(s.pivot()))) {
                return s.patch(v[s.pivot()]);
            }
        }
        TaylorModel quotient = a.divide(b);
        for (Singularity s : candidates) {
            if (!quotient.range().isDefined() && range(s.pivot()).isDefined()) {
                TaylorModel cancelled = s.expand(v[s.pivot()], this::range);
                quotient = cancelled.range().isDefined() ? cancelled : quotient;
            }
        }
        return quotient.range().isDefined() || candidates.isEmpty() ? quotient : unknown(quotient);
    }

    /** Plain division leaves out the limits that a quotient takes at its 0/0 points, so its range says nothing. */
    private static TaylorModel unknown(TaylorModel quotient) {
        return quotient.roughly(Interval.ENTIRE.undefined(), quotient);
    }

    private TaylorModel power(Node node) {
        TaylorModel base = v[node.a()];
        TaylorModel exponent = v[node.b()];
        if (expression.isConstant(node.b()) || exponent.range().isPoint()) {
            return upToEdge(new Power(exponent.range()), node.a());
        }
        Interval values = base.range().pow(exponent.range());
        if (base.range().lower() > 0) {
            return base.compose(Elementary.LOG)
                    .multiply(exponent)
                    .compose(Elementary.EXP)
                    .within(values);
        }
        if (node.a() == node.b() && values.isDefined()) {
            // t^t falls from 1 at t = 0 to its least value, 0.6922, at t = 1/e.
            Interval end = Interval.of(Math.min(base.range().upper(), 1));
            double least = end.upper() < BELOW_INVERSE_E ? end.pow(end).lower() : 0.69;
            values = values.max(Interval.of(least));
        }
        return base.roughly(values, exponent);
    }

    private TaylorModel function(Elementary f, int argument) {
        boolean closedDomain = f == Elementary.SQRT || f == Elementary.ASIN || f == Elementary.ACOS;
        return closedDomain ? upToEdge(f, argument) : v[argument].compose(f);
    }

    /** Applies a function whose argument may just touch the edge of its domain, as in sqrt(x − x²) at 0. */
    private TaylorModel upToEdge(Univariate f, int argument) {
        TaylorModel result = v[argument].compose(f);
        Interval values = result.range();
        if (values.isDefined() || values.isEmpty() || !range(argument).isDefined() || looks-- <= 0) {
            return result;
        }
        for (int i = 0; i <= argument; i++) {
            if (expression.node(i).op() == Op.VARIABLE && range(i).isBounded()) {
                Slice slice = new Slice(expression, argument, i);
                v[argument] = v[argument]
                        .within(fromEnd(slice, range(i).lower(), range(i)))
                        .within(fromEnd(slice, range(i).upper(), range(i)));
            }
        }
        return v[argument].compose(f);
    }

    /** Encloses a slice by its expansion about an end. Horner's rule keeps the value there exact as a bound. */
    private Interval fromEnd(Slice slice, double end, Interval side) {
        Interval[] c = slice.around(end, side, EDGE_DEGREE, this::range).coefficients(EDGE_DEGREE);
        Interval h = side.add(-end);
        Interval sum = c[c.length - 1];
        for (int k = c.length - 2; k >= 0; k--) {
            sum = sum.multiply(h).add(c[k]);
        }
        return sum.isDefined() ? sum : Interval.ENTIRE;
    }

    private TaylorModel ifLess(int position, Node node) {
        TaylorModel test = v[node.a()].subtract(v[node.b()]);
        TaylorModel result = test.ifNegative(v[node.c()], v[node.d()]);
        if (result.range().isDefined()) {
            return result;
        }
        // Plain intervals can confine each branch to where it is taken.
        if (plain.length == 0) {
            Interval[] box = new Interval[cell.dimension()];
            Arrays.setAll(box, cell::side);
            plain = expression.enclosures(box);
        }
        return plain[position].isDefined() ? test.roughly(plain[position], result) : result;
    }
}
