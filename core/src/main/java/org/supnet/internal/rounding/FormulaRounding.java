package org.supnet.internal.rounding;

import static java.lang.Double.POSITIVE_INFINITY;
import static org.supnet.internal.floating.Directed.addUp;
import static org.supnet.internal.floating.Directed.multiplyUp;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.supnet.function.Box;
import org.supnet.internal.elementary.Elementary;
import org.supnet.internal.expression.Expression;
import org.supnet.internal.expression.Node;
import org.supnet.interval.Interval;

/** The rounding error of a formula in one variable that is computed operation by operation. */
public final class FormulaRounding {
    /** Enough halvings to close in, from both sides, on a point where the formula changes branch. */
    private static final int MAX_SPLITS = 160;

    private static final Map<Elementary, Expression> DERIVATIVES = new ConcurrentHashMap<>();

    private final Expression formula;
    private final Arithmetic arithmetic;
    private final MathLibrary library;

    public FormulaRounding(Expression formula, Arithmetic arithmetic, MathLibrary library) {
        this.formula = formula;
        this.arithmetic = arithmetic;
        this.library = library;
    }

    /** Returns the formula of an argument that has an error of its own. */
    public Rounded of(Rounded z) {
        Interval range = z.range();
        if (!range.isBounded()) {
            return Rounded.UNKNOWN;
        }
        // Where the exact argument is in a piece, the computed one is within its error of that piece.
        Interval slack = Interval.of(-z.error(), z.error());
        return Refinement.over(
                Box.of(range.lower(), range.upper()),
                piece -> {
                    Interval both = Interval.of(piece.low(0), piece.high(0)).add(slack);
                    return run(new Rounded(both.intersect(range), z.error()));
                },
                MAX_SPLITS);
    }

    private Rounded run(Rounded z) {
        Rounded[] v = new Rounded[formula.size()];
        for (int i = 0; i < v.length; i++) {
            Node node = formula.node(i);
            v[i] = switch (node.op()) {
                case CONSTANT -> arithmetic.constant(node.constant().enclosure());
                case VARIABLE -> z;
                case ADD -> arithmetic.add(v[node.a()], v[node.b()]);
                case SUBTRACT -> arithmetic.add(v[node.a()], arithmetic.negate(v[node.b()]));
                case MULTIPLY -> arithmetic.multiply(v[node.a()], v[node.b()]);
                case DIVIDE -> arithmetic.divide(v[node.a()], v[node.b()]);
                case NEGATE -> arithmetic.negate(v[node.a()]);
                case INTEGER_POWER -> integerPower(v[node.a()], node.integer());
                case POWER -> power(v[node.a()], v[node.b()]);
                case MIN -> arithmetic.negate(max(arithmetic.negate(v[node.a()]), arithmetic.negate(v[node.b()])));
                case MAX -> max(v[node.a()], v[node.b()]);
                case FUNCTION -> function(node.function(), v[node.a()]);
                case IF_LESS -> ifLess(v[node.a()], v[node.b()], v[node.c()], v[node.d()]);
            };
        }
        return v[v.length - 1];
    }

    private Rounded function(Elementary f, Rounded x) {
        boolean periodic = f == Elementary.SIN || f == Elementary.COS || f == Elementary.TAN;
        if (periodic && !x.range().isBounded()) {
            return Rounded.UNKNOWN;
        }
        Interval range = f.enclose(x.range());
        double carried = multiplyUp(steepest(f, x.range()), x.error());
        return switch (f) {
            case ABS, RELU, STEP, SIGN -> new Rounded(range, carried);
            case SQRT -> arithmetic.round(range, carried);
            default -> called(range, carried, library.error(f, range.magnitude(), arithmetic));
        };
    }

    /** Bounds the slope of any chord, by the mean value theorem. */
    private static double steepest(Elementary f, Interval x) {
        if (f == Elementary.STEP || f == Elementary.SIGN) {
            return POSITIVE_INFINITY;
        }
        Interval slope = DERIVATIVES
                .computeIfAbsent(f, key -> Expression.parse(key.derivative(), List.of("x")))
                .enclose(new Interval[] {x});
        return slope.isDefined() ? slope.magnitude() : POSITIVE_INFINITY;
    }

    private Rounded integerPower(Rounded x, long n) {
        if (n == Long.MIN_VALUE || (Math.abs(n) > MathLibrary.MAX_PRODUCT && !library.hasPow())) {
            return Rounded.UNKNOWN;
        }
        if (n < 0) {
            Rounded reciprocal = arithmetic.divide(Rounded.exactly(1), integerPower(x, -n));
            return library.hasPow() ? reciprocal.or(power(x, n, MathLibrary.ULPS)) : reciprocal;
        }
        if (n == 0) {
            return new Rounded(x.range().pow(0), 0);
        }
        if (n == 2) {
            return arithmetic.round(x.range().square(), carriedByPower(x, n));
        }
        // However the factors are grouped, n − 1 roundings of an ulp each reach the result. Up to n = 1000, one more
        // covers their products.
        return n > 1000 ? Rounded.UNKNOWN : power(x, n, library.hasPow() ? Math.max(MathLibrary.ULPS, n) : n);
    }

    private Rounded power(Rounded x, long n, long ulps) {
        Interval range = x.range().pow(n);
        return called(range, carriedByPower(x, n), multiplyUp((double) ulps, arithmetic.ulp(range.magnitude())));
    }

    private static double carriedByPower(Rounded x, long n) {
        return multiplyUp(x.range().pow(n - 1).multiply((double) n).magnitude(), x.error());
    }

    private Rounded power(Rounded x, Rounded y) {
        if (!library.hasPow() || !x.range().isBounded() || !y.range().isBounded()) {
            return Rounded.UNKNOWN;
        }
        Interval range = x.range().pow(y.range());
        Interval byBase = y.range().multiply(x.range().pow(y.range().add(-1)));
        Interval byExponent = range.multiply(x.range().log());
        double carried = addUp(carried(byBase, x.error()), carried(byExponent, y.error()));
        return called(range, carried, multiplyUp(MathLibrary.ULPS, arithmetic.ulp(range.magnitude())));
    }

    private static double carried(Interval slope, double error) {
        return multiplyUp(slope.isDefined() ? slope.magnitude() : POSITIVE_INFINITY, error);
    }

    /** The result of a call that is off by at most {@code error}. */
    private Rounded called(Interval range, double carried, double error) {
        if (Double.isInfinite(error) && range.isDefined() && range.lower() >= 0) {
            // A positive result that may overflow: a few ulps never cost half of it.
            double least = range.lower() < 1 ? -1 : range.lower() / 2;
            return new Rounded(arithmetic.outward(Interval.of(least, POSITIVE_INFINITY)), error);
        }
        Rounded result = new Rounded(range, carried).disturbed(error);
        return new Rounded(arithmetic.outward(result.range()), result.error());
    }

    private static Rounded max(Rounded a, Rounded b) {
        Interval range = a.range().max(b.range());
        if (below(a, b) || below(b, a)) {
            return new Rounded(range, below(a, b) ? b.error() : a.error());
        }
        return new Rounded(range, Math.max(a.error(), b.error()));
    }

    private static Rounded ifLess(Rounded a, Rounded b, Rounded then, Rounded otherwise) {
        if (!a.range().isDefined() || !b.range().isDefined()) {
            return Rounded.UNKNOWN;
        }
        if (below(a, b)) {
            return then;
        }
        if (a.range().lower() >= b.range().upper()) {
            return otherwise;
        }
        // An inexact comparison may take the wrong branch, which costs up to the width of both.
        Rounded either = then.or(otherwise);
        return a.error() == 0 && b.error() == 0 ? either : new Rounded(either.range(), POSITIVE_INFINITY);
    }

    private static boolean below(Rounded a, Rounded b) {
        return a.range().upper() < b.range().lower();
    }
}
