package org.supnet.network;

import static org.supnet.network.Shape.Regularity.JUMPS;
import static org.supnet.network.Shape.Regularity.KINKS;
import static org.supnet.network.Shape.Regularity.SMOOTH;
import static org.supnet.network.Shape.Tails.BOUNDED;
import static org.supnet.network.Shape.Tails.SIGMOIDAL;
import static org.supnet.network.Shape.Tails.UNBOUNDED;

import java.util.Arrays;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import org.supnet.function.Formula;
import org.supnet.internal.check.Require;
import org.supnet.internal.expression.Expression;
import org.supnet.internal.kernel.EluKernel;
import org.supnet.internal.kernel.FormulaKernel;
import org.supnet.internal.kernel.GatedKernel;
import org.supnet.internal.kernel.GaussianKernel;
import org.supnet.internal.kernel.Kernel;
import org.supnet.internal.kernel.PolynomialKernel;
import org.supnet.internal.kernel.ReluKernel;
import org.supnet.internal.kernel.SigmoidKernel;
import org.supnet.internal.kernel.SineKernel;
import org.supnet.internal.kernel.SoftplusKernel;
import org.supnet.internal.kernel.StepKernel;
import org.supnet.internal.kernel.TanhKernel;
import org.supnet.interval.Interval;

/**
 * The function σ that a neuron applies to its argument z. Its exact meaning is its {@link #formula()}.
 *
 * <p>No built-in activation overflows unless its true value does, and all but the sine and the polynomials have a small
 * relative error everywhere, their tails included. Activations are immutable.
 */
public final class Activation {
    /** 1/(1 + e⁻ᶻ), within a relative 1.1·10⁻¹⁵. */
    public static final Activation SIGMOID =
            new Activation("sigmoid", "sigmoid(x)", new SigmoidKernel(), new Shape(SMOOTH, SIGMOIDAL));

    /** tanh z, within 3.5·10⁻¹⁶ and a relative 2.1·10⁻¹⁵. */
    public static final Activation TANH =
            new Activation("tanh", "tanh(x)", new TanhKernel(), new Shape(SMOOTH, SIGMOIDAL));

    /** max(z, 0), exactly. Its derivative at 0 is taken as 0. */
    public static final Activation RELU =
            new Activation("relu", "relu(x)", new ReluKernel(0), new Shape(KINKS, UNBOUNDED));

    /** z·Φ(z), where Φ is the normal distribution function, within a relative 2.5·10⁻¹⁵. */
    public static final Activation GELU =
            new Activation("gelu", "x*normcdf(x)", GatedKernel.gelu(), new Shape(SMOOTH, UNBOUNDED));

    /** ln(1 + eᶻ), within a relative 1.4·10⁻¹⁵. */
    public static final Activation SOFTPLUS =
            new Activation("softplus", "softplus(x)", new SoftplusKernel(), new Shape(SMOOTH, UNBOUNDED));

    /** z/(1 + e⁻ᶻ), within a relative 1.2·10⁻¹⁵. */
    public static final Activation SILU =
            new Activation("silu", "x*sigmoid(x)", GatedKernel.silu(), new Shape(SMOOTH, UNBOUNDED));

    /** sin z, within 2.5·10⁻¹⁶. */
    public static final Activation SINE =
            new Activation("sine", "sin(x)", new SineKernel(), new Shape(SMOOTH, BOUNDED));

    /** exp(−z²), within a relative 5·10⁻¹⁶. */
    public static final Activation GAUSSIAN =
            new Activation("gaussian", "exp(-x^2)", new GaussianKernel(), new Shape(SMOOTH, BOUNDED));

    /** 0 below zero, ½ at zero and 1 above, exactly. Its derivative is taken as 0 everywhere. */
    public static final Activation STEP =
            new Activation("step", "step(x)", new StepKernel(), new Shape(JUMPS, SIGMOIDAL));

    /** z itself. */
    public static final Activation IDENTITY =
            new Activation("identity", "x", new PolynomialKernel(new double[] {0, 1}), Shape.polynomial(1));

    private static final int MAX_COEFFICIENTS = 101;

    private final String name;
    private final double[] parameters;
    private final Formula formula;
    private final Kernel kernel;
    private final Shape shape;

    private Activation(String name, String formula, Kernel kernel, Shape shape, double... parameters) {
        this(name, Formula.parse(formula, "x"), kernel, shape, parameters);
    }

    private Activation(String name, Formula formula, Kernel kernel, Shape shape, double... parameters) {
        this.name = name;
        this.formula = formula;
        this.kernel = kernel;
        this.shape = shape;
        this.parameters = parameters;
    }

    /** Returns z for z &gt; 0, and slope·z elsewhere, within a relative 2.3·10⁻¹⁶. */
    public static Activation leakyRelu(double slope) {
        String formula = "max(x, 0)" + term(Require.finite("slope", slope), "*min(x, 0)");
        Shape shape = slope == 1 ? Shape.polynomial(1) : new Shape(KINKS, UNBOUNDED);
        return new Activation(ActivationNames.LEAKY_RELU, formula, new ReluKernel(slope), shape, slope);
    }

    /** Returns z for z &gt; 0, and alpha·(eᶻ − 1) elsewhere, within a relative 1.2·10⁻¹⁵. */
    public static Activation elu(double alpha) {
        String formula = "max(x, 0)" + term(Require.finite("alpha", alpha), "*expm1(min(x, 0))");
        return new Activation(ActivationNames.ELU, formula, new EluKernel(alpha), new Shape(KINKS, UNBOUNDED), alpha);
    }

    /** Returns c₀ + c₁z + c₂z² + …, of degree at most 100, computed by Horner's rule. */
    public static Activation polynomial(double... coefficients) {
        int count = Require.between("the number of coefficients", coefficients.length, 1, MAX_COEFFICIENTS);
        while (count > 1 && coefficients[count - 1] == 0) {
            count--;
        }
        double[] c = Arrays.copyOf(coefficients, count);
        StringBuilder terms = new StringBuilder();
        for (int k = 0; k < count; k++) {
            if (Require.finite("a coefficient", c[k]) != 0 || count == 1) {
                terms.append(term(c[k], k == 0 ? "" : k == 1 ? "*x" : "*x^" + k));
            }
        }
        String formula = (terms.charAt(1) == '-' ? "-" : "") + terms.substring(" + ".length());
        return new Activation(
                ActivationNames.POLYNOMIAL, formula, new PolynomialKernel(c), Shape.polynomial(count - 1), c);
    }

    private static String term(double coefficient, String factor) {
        return (coefficient < 0 ? " - " : " + ") + Math.abs(coefficient) + factor;
    }

    /** Returns your own activation from a formula in one variable of any name, such as {@code z/(1 + abs(z))}. */
    public static Activation of(String name, String formula) {
        List<String> variables = Formula.variablesIn(formula);
        Require.that(
                variables.size() == 1, "an activation's formula must have one variable, but had %.200s", variables);
        return of(name, Formula.parse(formula, variables));
    }

    /**
     * Returns your own activation. The formula gives its values, derivatives and bounds, and is saved and exported with
     * its networks.
     *
     * @throws IllegalArgumentException if the name is a built-in one, or the formula has not one variable, or has no
     *     value at some multiple of ¼ between −4 and 4
     */
    public static Activation of(String name, Formula formula) {
        ActivationNames.requireFree(name);
        Require.that(
                formula.inputs() == 1 && Formula.variablesIn(formula.toString()).equals(formula.variables()),
                "an activation's formula must use one variable, such as x, but '%.80s' has %.200s",
                formula,
                formula.variables());
        for (double z = -4; z <= 4; z += 0.25) {
            double y = formula.value(z);
            Require.that(
                    Double.isFinite(y),
                    "an activation must be defined everywhere, but '%.80s' is %s at %s",
                    formula,
                    y,
                    z);
        }
        Expression expression = Expression.parse(formula.toString(), formula.variables());
        Kernel kernel = new FormulaKernel(formula, expression);
        return new Activation(name, formula, kernel, Shape.of(expression, kernel::value, kernel::slope));
    }

    /**
     * Returns a built-in activation by its name, such as {@code tanh}, {@code leaky_relu(0.2)} or {@code polynomial(0, 0,
     * 1)}. Letter case, hyphens and underscores are free. A leaky ReLU has the slope 0.01, and an ELU the alpha 1,
     * unless another is given.
     */
    public static Activation named(String name) {
        return ActivationNames.parse(name);
    }

    /** Returns the name, without parameters. */
    public String name() {
        return name;
    }

    /** Returns the slope of a leaky ReLU, the alpha of an ELU or the coefficients of a polynomial, and else nothing. */
    public double[] parameters() {
        return parameters.clone();
    }

    /** Returns whether this is not a user's own activation. */
    public boolean isBuiltIn() {
        return !(kernel instanceof FormulaKernel);
    }

    /** Returns the activation as a formula in one variable. */
    public Formula formula() {
        return formula;
    }

    /** Returns σ(z), with the bits that networks compute. */
    public double value(double z) {
        return kernel.value(z);
    }

    /** Returns σ′(z). At the kink of a built-in activation it is the slope on the left. */
    public double derivative(double z) {
        return kernel.slope(z);
    }

    /** Writes {@link #value} of the first n arguments, several times as fast as a loop. The arrays may be the same. */
    public void apply(double[] z, double[] values, int n) {
        kernel.apply(z, values, Require.between("n", n, 0, Math.min(z.length, values.length)));
    }

    /**
     * Writes the values and the derivatives at the first n arguments. Either may overwrite z. Unlike {@link #derivative},
     * these derivatives have only a small absolute error.
     */
    public void apply(double[] z, double[] values, double[] slopes, int n) {
        int most = Math.min(z.length, Math.min(values.length, slopes.length));
        Require.that(values != slopes, "values and slopes must be different arrays");
        kernel.apply(z, values, slopes, Require.between("n", n, 0, most));
    }

    /** Returns an interval that holds the exact σ(z) for every z in the given one. */
    public Interval enclose(Interval z) {
        return kernel.enclose(z);
    }

    /** Returns whether σ is bounded. For your own activation this is judged from samples far out. */
    public boolean isBounded() {
        return shape.tails() != UNBOUNDED;
    }

    /**
     * Returns whether σ has two different finite limits at −∞ and +∞, so that a scaled copy runs from 0 to 1. For your
     * own activation this is judged from samples far out.
     */
    public boolean isSigmoidal() {
        return shape.tails() == SIGMOIDAL;
    }

    /** Returns whether σ is continuous. A formula with {@code if}, {@code step} or {@code sign} is not taken to be. */
    public boolean isContinuous() {
        return shape.regularity() != JUMPS;
    }

    /** Returns whether σ has derivatives of every order. For your own activation this is read off its operations. */
    public boolean isSmooth() {
        return shape.regularity() == SMOOTH;
    }

    /** Returns whether σ is written as a polynomial. A network of it is then a polynomial of no higher degree. */
    public boolean isPolynomial() {
        return shape.degree() >= 0;
    }

    /**
     * Returns the degree of a polynomial activation, as it is written.
     *
     * @throws IllegalStateException if it is no polynomial
     */
    public int degree() {
        if (!isPolynomial()) {
            throw new IllegalStateException(this + " is not a polynomial, so it has no degree");
        }
        return shape.degree();
    }

    /** Returns the theorems by which shallow networks of σ are universal. For a polynomial there are none. */
    public Set<Theorem> theorems() {
        Set<Theorem> theorems = EnumSet.noneOf(Theorem.class);
        if (isContinuous() && isSigmoidal()) {
            theorems.add(Theorem.CYBENKO);
        }
        if (isContinuous() && isBounded() && !isPolynomial()) {
            theorems.add(Theorem.HORNIK);
        }
        if (!isPolynomial()) {
            theorems.add(Theorem.LESHNO);
        }
        return Collections.unmodifiableSet(theorems);
    }

    Kernel kernel() {
        return kernel;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Activation that && name.equals(that.name) && formula.equals(that.formula);
    }

    @Override
    public int hashCode() {
        return Objects.hash(name, formula);
    }

    /** Returns the name with any parameters. For a built-in activation, {@link #named} reads it back. */
    @Override
    public String toString() {
        StringJoiner text = new StringJoiner(", ", name + "(", ")").setEmptyValue(name);
        for (double parameter : parameters) {
            text.add(Double.toString(parameter));
        }
        return text.toString();
    }
}
