package org.supnet.network;

import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.DoubleStream;
import org.supnet.internal.expression.Expression;
import org.supnet.internal.expression.Node;

/**
 * What the universal approximation theorems ask about an activation.
 *
 * @param degree the degree of a polynomial, and negative otherwise
 */
record Shape(Regularity regularity, Tails tails, int degree) {
    enum Regularity {
        JUMPS,
        KINKS,
        SMOOTH
    }

    enum Tails {
        UNBOUNDED,
        BOUNDED,
        SIGMOIDAL
    }

    private static final int NO_POLYNOMIAL = -1;

    Shape(Regularity regularity, Tails tails) {
        this(regularity, tails, NO_POLYNOMIAL);
    }

    static Shape polynomial(int degree) {
        return new Shape(Regularity.SMOOTH, degree == 0 ? Tails.BOUNDED : Tails.UNBOUNDED, degree);
    }

    /** Reads the regularity and the degree off the formula's operations, and judges its tails from samples. */
    static Shape of(Expression formula, DoubleUnaryOperator value, DoubleUnaryOperator slope) {
        int degree = degree(formula);
        return degree >= 0 ? polynomial(degree) : new Shape(regularity(formula, slope), tails(value));
    }

    private static int degree(Expression formula) {
        double[] degrees = new double[formula.size()]; // NaN where it is no polynomial
        for (int i = 0; i < degrees.length; i++) {
            Node node = formula.node(i);
            degrees[i] = formula.isConstant(i) ? 0 : degree(node, degrees);
        }
        double degree = degrees[degrees.length - 1];
        return Double.isNaN(degree) ? NO_POLYNOMIAL : (int) degree;
    }

    private static double degree(Node node, double[] degrees) {
        return switch (node.op()) {
            case VARIABLE -> 1;
            case NEGATE -> degrees[node.a()];
            case ADD, SUBTRACT -> Math.max(degrees[node.a()], degrees[node.b()]);
            case MULTIPLY -> degrees[node.a()] + degrees[node.b()];
            case DIVIDE -> degrees[node.b()] == 0 ? degrees[node.a()] : Double.NaN;
            case INTEGER_POWER -> node.integer() >= 0 ? degrees[node.a()] * (double) node.integer() : Double.NaN;
            default -> Double.NaN;
        };
    }

    private static Regularity regularity(Expression formula, DoubleUnaryOperator slope) {
        // Roots, such as cbrt(x), have their cusp where their argument vanishes.
        Regularity worst = Double.isFinite(slope.applyAsDouble(0)) ? Regularity.SMOOTH : Regularity.KINKS;
        for (int i = 0; i < formula.size(); i++) {
            Regularity here = formula.isConstant(i) ? Regularity.SMOOTH : regularity(formula.node(i));
            worst = here.compareTo(worst) < 0 ? here : worst;
        }
        return worst;
    }

    private static Regularity regularity(Node node) {
        return switch (node.op()) {
            case IF_LESS -> Regularity.JUMPS;
            case MIN, MAX -> Regularity.KINKS;
            case FUNCTION ->
                switch (node.function()) {
                    case STEP, SIGN -> Regularity.JUMPS;
                    case ABS, RELU -> Regularity.KINKS;
                    default -> Regularity.SMOOTH;
                };
            default -> Regularity.SMOOTH;
        };
    }

    private static Tails tails(DoubleUnaryOperator f) {
        double[] left = outward(f, -1);
        double[] right = outward(f, 1);
        if (grows(left) || grows(right)) {
            return Tails.UNBOUNDED;
        }
        double gap = Math.abs(right[right.length - 1] - left[left.length - 1]);
        return gap > 1e-9 && drift(left) + drift(right) < 1e-3 * gap ? Tails.SIGMOIDAL : Tails.BOUNDED;
    }

    /** Returns values from near 0 out to about 10²⁴ on one side, or until an overflow within the formula gives NaN. */
    private static double[] outward(DoubleUnaryOperator f, double side) {
        return DoubleStream.iterate(side / 64, z -> 1.125 * z)
                .limit(512)
                .map(f)
                .takeWhile(y -> !Double.isNaN(y))
                .toArray();
    }

    private static boolean grows(double[] values) {
        double inner = largest(values, values.length * 2 / 3);
        double whole = largest(values, values.length);
        return values.length < 2 || Double.isInfinite(whole) || whole > 1.25 * inner;
    }

    private static double largest(double[] values, int count) {
        return Arrays.stream(values, 0, count).map(Math::abs).max().orElse(0);
    }

    /** Returns how much the last few values still differ. */
    private static double drift(double[] values) {
        DoubleSummaryStatistics last = Arrays.stream(values, Math.max(0, values.length - 8), values.length)
                .summaryStatistics();
        return last.getMax() - last.getMin();
    }
}
