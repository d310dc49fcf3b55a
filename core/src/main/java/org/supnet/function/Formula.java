package org.supnet.function;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.supnet.internal.check.Require;
import org.supnet.internal.expression.Enclosures;
import org.supnet.internal.expression.Expression;
import org.supnet.internal.expression.Node;
import org.supnet.internal.expression.Variables;
import org.supnet.interval.Interval;

/**
 * A function written as text, such as {@code sin(3x)*cos(x)} or {@code d = ln(S)/vol; normcdf(d) - d}.
 *
 * <p>A formula means exact real arithmetic: its decimals and {@code pi} are exact, and {@link #enclose} bounds that
 * function. {@link #value(double[])} computes it in doubles, operation by operation.
 *
 * <p>Text that cannot be read, that has two readings ({@code 1/2x}), or that passes 100,000 characters or 200 levels of
 * nesting is refused with an {@link IllegalArgumentException} whose message points at the column.
 */
public final class Formula implements Enclosable {
    private static final int MAX_LENGTH = 100_000;

    private final String text;
    private final Expression expression;
    private volatile @Nullable Enclosures enclosures;

    private Formula(String text, Expression expression) {
        this.text = text;
        this.expression = expression;
    }

    /**
     * Reads a formula in {@code x}, {@code y} and {@code z}, or in {@code x1}, {@code x2} and so on. The last one used
     * sets the number of inputs: {@code sin(y)} has two, and a constant has one.
     */
    public static Formula parse(String text) {
        List<String> used = variablesIn(text);
        return read(text, Variables.standard(used, Variables.impliedInputs(used)));
    }

    /** Reads a formula in the first so many standard variables, whether or not it uses them all. */
    public static Formula parse(String text, int inputs) {
        return read(text, Variables.standard(variablesIn(text), inputs));
    }

    /** Reads a formula whose inputs have these names, in this order. A name hides a built-in one such as {@code e}. */
    public static Formula parse(String text, String... variables) {
        return parse(text, List.of(variables));
    }

    /** Reads a formula whose inputs have these names, in this order. */
    public static Formula parse(String text, List<String> variables) {
        return read(text, Variables.checked(variables));
    }

    /**
     * Returns the value of a formula without variables, such as {@code -pi/2}.
     *
     * @throws IllegalArgumentException if the text is no such formula, or has no finite value
     */
    public static double constant(String text) {
        double value = Expression.parse(withinLimit(text), List.of()).value(new double[0]);
        Require.that(Double.isFinite(value), "a constant must be finite, but '%.80s' is %s", text, value);
        return value;
    }

    /** Returns the names in a formula that are neither built in nor defined there, in the order of their first use. */
    public static List<String> variablesIn(String text) {
        return Expression.variablesIn(withinLimit(text));
    }

    private static Formula read(String text, List<String> variables) {
        return new Formula(text.strip(), Expression.parse(withinLimit(text), variables));
    }

    private static String withinLimit(String text) {
        Require.that(
                text.length() <= MAX_LENGTH,
                "a formula may have at most %,d characters, but had %,d",
                MAX_LENGTH,
                text.length());
        return text;
    }

    /** Returns the names of the inputs, in order. */
    public List<String> variables() {
        return expression.variables();
    }

    @Override
    public int inputs() {
        return expression.inputs();
    }

    /** Returns the value at a point: NaN outside the domain, and infinite at a pole. A removable 0/0 takes its limit. */
    @Override
    public double value(double[] point) {
        Require.coordinates(point.length, inputs());
        return enclosures().value(point);
    }

    @Override
    public double[] values(double[] xs) {
        Require.coordinates(1, inputs());
        return enclosures().values(new double[][] {xs});
    }

    @Override
    public double[] values(double[][] points) {
        double[][] columns = new double[inputs()][points.length];
        for (int k = 0; k < points.length; k++) {
            Require.coordinates(points[k].length, columns.length);
            for (int i = 0; i < columns.length; i++) {
                columns[i][k] = points[k][i];
            }
        }
        return enclosures().values(columns);
    }

    /** Encloses the formula on a box, by interval arithmetic and a Taylor model. */
    @Override
    public Interval enclose(Box box) {
        Require.sides(box.dimension(), inputs());
        return enclosures().enclose(box.lows(), box.highs());
    }

    /** Threads that race here make equal objects, and any of them will do. */
    private Enclosures enclosures() {
        Enclosures known = enclosures;
        if (known == null) {
            known = Enclosures.of(expression);
            enclosures = known;
        }
        return known;
    }

    @Override
    public List<String> assumptions() {
        return List.of();
    }

    /**
     * Returns the partial derivative by an input, counted from 0. It is exact wherever the formula is differentiable by
     * the usual rules. At their kinks abs, relu, min and max take the mean of the two slopes. A jump is ignored.
     */
    public Formula derivative(int input) {
        Expression derivative = expression.derivative(Require.between("input", input, 0, inputs() - 1));
        return new Formula(derivative.toString(), derivative);
    }

    /** Folds the formula from its leaves up. Each distinct subexpression is visited once, after its operands. */
    public <T> T accept(Visitor<T> visitor) {
        List<T> v = new ArrayList<>(expression.size());
        for (int i = 0; i < expression.size(); i++) {
            v.add(visit(visitor, expression.node(i), v));
        }
        return v.get(v.size() - 1);
    }

    private static <T> T visit(Visitor<T> visitor, Node node, List<T> v) {
        return switch (node.op()) {
            case CONSTANT ->
                visitor.constant(node.constant().value(), node.constant().text());
            case VARIABLE -> visitor.variable((int) node.integer());
            case ADD -> visitor.add(v.get(node.a()), v.get(node.b()));
            case SUBTRACT -> visitor.subtract(v.get(node.a()), v.get(node.b()));
            case MULTIPLY -> visitor.multiply(v.get(node.a()), v.get(node.b()));
            case DIVIDE -> visitor.divide(v.get(node.a()), v.get(node.b()));
            case NEGATE -> visitor.negate(v.get(node.a()));
            case INTEGER_POWER -> visitor.integerPower(v.get(node.a()), node.integer());
            case POWER -> visitor.power(v.get(node.a()), v.get(node.b()));
            case MIN -> visitor.min(v.get(node.a()), v.get(node.b()));
            case MAX -> visitor.max(v.get(node.a()), v.get(node.b()));
            case FUNCTION -> visitor.function(node.function().label(), v.get(node.a()));
            case IF_LESS -> visitor.ifLess(v.get(node.a()), v.get(node.b()), v.get(node.c()), v.get(node.d()));
        };
    }

    /** Formulas are equal when they have the same text and variables. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Formula that
                && text.equals(that.text)
                && variables().equals(that.variables());
    }

    @Override
    public int hashCode() {
        return 31 * text.hashCode() + variables().hashCode();
    }

    /** Returns the text as it was given. With the same variables it parses to the same function. */
    @Override
    public String toString() {
        return text;
    }

    /**
     * Builds a result for each operation of a formula from the results for its operands, as an exporter does.
     *
     * @param <T> what is built
     */
    public interface Visitor<T> {
        /** A number, as its nearest double and exactly: a decimal, a fraction such as {@code 1/3}, or {@code pi}. */
        T constant(double value, String exact);

        /** An input, counted from 0. */
        T variable(int input);

        /** a + b. */
        T add(T a, T b);

        /** a − b. */
        T subtract(T a, T b);

        /** a × b. */
        T multiply(T a, T b);

        /** a / b. */
        T divide(T a, T b);

        /** −a. */
        T negate(T a);

        /** A power whose exponent is an integer other than 1. It may be negative or 0, and 0⁰ is 1. */
        T integerPower(T base, long exponent);

        /** Any other power. */
        T power(T base, T exponent);

        /** The smaller of a and b. */
        T min(T a, T b);

        /** The larger of a and b. */
        T max(T a, T b);

        /** A function of one argument by its usual name, such as {@code tanh} or {@code ln}. The constant e is exp(1). */
        T function(String name, T argument);

        /** {@code then} where a &lt; b, and {@code otherwise} elsewhere. Every comparison is reduced to this one. */
        T ifLess(T a, T b, T then, T otherwise);
    }
}
