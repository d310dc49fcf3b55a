package org.supnet.internal.expression;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.supnet.internal.elementary.Argument;
import org.supnet.internal.elementary.Elementary;
import org.supnet.internal.elementary.Expansion;
import org.supnet.internal.elementary.Univariate;
import org.supnet.internal.taylor.Cell;
import org.supnet.internal.taylor.TaylorModel;
import org.supnet.interval.Interval;

/**
 * Bounds a formula by Taylor models, with each removable 0/0 taking its limit. A formula in one input is also a
 * {@link Univariate}, and so can be an activation. Immutable.
 */
public final class Enclosures implements Univariate {
    private final Expression expression;

    /** Each node's values over all real inputs, which for a constant node is its value. */
    private final Interval[] anywhere;

    private final Map<Integer, List<Singularity>> singularities;

    /** The formula for evaluation in doubles, with a polynomial in place of each quotient near its 0/0. */
    private final Expression patched;

    /** The function, if the formula is no more than one function of its input. */
    private final @Nullable Elementary single;

    private Enclosures(Expression expression) {
        this.expression = expression;
        Interval[] everywhere = new Interval[expression.inputs()];
        Arrays.fill(everywhere, Interval.ENTIRE);
        this.anywhere = expression.enclosures(everywhere);
        this.singularities = Singularities.find(expression, anywhere);
        this.patched = singularities.isEmpty() ? expression : patch(expression, singularities);
        boolean isSingle = expression.size() == 2
                && expression.node(0).op() == Op.VARIABLE
                && expression.node(1).op() == Op.FUNCTION;
        this.single = isSingle ? expression.node(1).function() : null;
    }

    /** Prepares a formula, by finding its removable singularities. */
    public static Enclosures of(Expression expression) {
        Enclosures direct = new Enclosures(expression);
        return direct.singularities.isEmpty() || expression.inputs() < 2
                ? direct
                : new Enclosures(Quotients.separate(expression));
    }

    private static Expression patch(Expression expression, Map<Integer, List<Singularity>> singularities) {
        return expression.rewrite((tape, position, moved) -> {
            int result = moved[position];
            for (Singularity s : singularities.getOrDefault(position, List.of())) {
                result = s.write(tape, moved[s.pivot()], result);
            }
            return result;
        });
    }

    /** Returns what {@link #value} computes. At each point, some constants within their enclosures make it exact. */
    public Expression patched() {
        return patched;
    }

    /** Returns the formula's model on a cell. */
    public TaylorModel model(Cell cell) {
        return new Models(expression, anywhere, singularities, cell).result();
    }

    /** Encloses the formula on the box between finite corners. */
    public Interval enclose(double[] lows, double[] highs) {
        Interval[] box = new Interval[lows.length];
        Arrays.setAll(box, i -> Interval.of(lows[i], highs[i]));
        Interval plain = expression.enclose(box);
        boolean point = Arrays.equals(lows, highs);
        if (point && plain.isDefined() && singularities.isEmpty()) {
            return plain;
        }
        int order = point || box.length > 3 ? 1 : 6 / box.length;
        Interval range = model(Cell.of(lows, highs, order)).range();
        return !plain.isDefined() ? range : range.isDefined() ? range.intersect(plain) : plain;
    }

    @Override
    public Interval enclose(Interval x) {
        Interval range = expression.enclose(new Interval[] {x});
        if (x.isBounded() && !(range.isDefined() && singularities.isEmpty())) {
            range = enclose(new double[] {x.lower()}, new double[] {x.upper()});
        }
        return x.isDefined() ? range : range.undefined();
    }

    @Override
    public Expansion expand(Argument x, int order) {
        if (single != null) {
            return single.expand(x, order);
        }
        return Cell.expand(this::model, x, order);
    }

    /** Returns the value in doubles, without cancellation near a removable 0/0; NaN outside the domain. */
    public double value(double[] point) {
        double value = patched.value(point);
        return Double.isNaN(value) ? limit(point) : value;
    }

    /** Returns the same bits as {@link #value} at each of many points, given as an array for each input. */
    public double[] values(double[][] columns) {
        double[] values = patched.values(columns);
        for (int k = 0; k < values.length && !singularities.isEmpty(); k++) {
            if (Double.isNaN(values[k])) {
                int row = k;
                values[k] =
                        limit(Arrays.stream(columns).mapToDouble(c -> c[row]).toArray());
            }
        }
        return values;
    }

    /** The limit at a 0/0 that has no patch, or NaN. */
    private double limit(double[] point) {
        if (singularities.isEmpty() || !Arrays.stream(point).allMatch(Double::isFinite)) {
            return Double.NaN;
        }
        Interval limit = enclose(point, point);
        return limit.isDefined() && limit.isBounded() ? limit.midpoint() : Double.NaN;
    }
}
