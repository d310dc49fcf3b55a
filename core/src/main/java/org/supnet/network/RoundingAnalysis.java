package org.supnet.network;

import static org.supnet.internal.floating.Directed.addUp;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.supnet.function.Box;
import org.supnet.function.Formula;
import org.supnet.internal.check.Require;
import org.supnet.internal.expression.Expression;
import org.supnet.internal.rounding.Arithmetic;
import org.supnet.internal.rounding.FormulaRounding;
import org.supnet.internal.rounding.MathLibrary;
import org.supnet.internal.rounding.Refinement;
import org.supnet.internal.rounding.Rounded;
import org.supnet.interval.Interval;

/** Bounds the rounding error of a network, by following its evaluation with quantities that carry their errors. */
final class RoundingAnalysis {
    /** Refining costs three analyses a split. These keep a bound to about a millisecond, or to one analysis. */
    private static final int MAX_SPLITS = 16;

    private static final int PARAMETERS_TIMES_SPLITS = 1_500;

    private final Network network;
    private final Arithmetic arithmetic;
    private final Function<List<Rounded>, Rounded> summation;
    private final Function<Activation, UnaryOperator<Rounded>> activations;

    private RoundingAnalysis(
            Network network,
            Arithmetic arithmetic,
            Function<List<Rounded>, Rounded> summation,
            Function<Activation, UnaryOperator<Rounded>> activations) {
        this.network = network;
        this.arithmetic = arithmetic;
        this.summation = summation;
        this.activations = activations;
    }

    /** For this library, which adds from left to right and has its own kernels. */
    static RoundingAnalysis ofLibrary(Network network) {
        return new RoundingAnalysis(
                network, Arithmetic.BINARY64, RoundingAnalysis::sumInOrder, activation -> activation.kernel()::round);
    }

    /** For exported code, which adds in any order and follows each activation's formula. */
    static RoundingAnalysis ofExport(Network network, Arithmetic arithmetic) {
        Map<Activation, FormulaRounding> formulas = new HashMap<>();
        for (Layer layer : network.layers()) {
            formulas.computeIfAbsent(layer.activation(), activation -> {
                Formula formula = activation.formula();
                Expression expression = Expression.parse(formula.toString(), formula.variables());
                return new FormulaRounding(expression, arithmetic, MathLibrary.FOREIGN);
            });
        }
        return new RoundingAnalysis(
                network, arithmetic, arithmetic::sumInAnyOrder, a -> Objects.requireNonNull(formulas.get(a))::of);
    }

    private static Rounded sumInOrder(List<Rounded> terms) {
        Rounded sum = Rounded.exactly(0);
        for (Rounded term : terms) {
            sum = Arithmetic.BINARY64.add(sum, term);
        }
        return sum;
    }

    double bound(Box box) {
        Require.sides(box.dimension(), network.inputs());
        int splits = (int) Math.min(MAX_SPLITS, PARAMETERS_TIMES_SPLITS / network.parameterCount());
        return Refinement.over(box, this::output, splits).error();
    }

    private Rounded output(Box box) {
        Rounded[] x = new Rounded[box.dimension()];
        for (int i = 0; i < x.length; i++) {
            x[i] = arithmetic.input(Interval.of(box.low(i), box.high(i)));
        }
        boolean afterSteps = false;
        for (Layer layer : network.layers()) {
            x = values(layer, x, afterSteps);
            afterSteps = layer.activation().equals(Activation.STEP);
        }
        return x[0];
    }

    private Rounded[] values(Layer layer, Rounded[] x, boolean afterSteps) {
        UnaryOperator<Rounded> activation = activations.apply(layer.activation());
        boolean isStep = layer.activation().equals(Activation.STEP);
        Rounded[] y = new Rounded[layer.width()];
        for (int j = 0; j < y.length; j++) {
            double[] w = layer.row(j);
            List<Rounded> terms = new ArrayList<>(w.length + 1);
            terms.add(Rounded.exactly(layer.bias(j)));
            boolean exactInputs = true;
            for (int k = 0; k < w.length; k++) {
                terms.add(arithmetic.multiply(Rounded.exactly(w[k]), x[k]));
                exactInputs &= w[k] == 0 || x[k].error() == 0;
            }
            Rounded z = summation.apply(terms);
            boolean harmless =
                    exactInputs && ((isStep && keepsSign(w)) || (afterSteps && addsExactly(w, layer.bias(j))));
            y[j] = activation.apply(harmless ? new Rounded(z.range(), 0) : z);
        }
        return y;
    }

    /** ±x + b is rounded once, which keeps its sign and is zero only if the exact sum is. A step sees no more. */
    private static boolean keepsSign(double[] weights) {
        int used = 0;
        for (double w : weights) {
            used += w == 0 ? 0 : Math.abs(w) == 1 ? 1 : 2;
        }
        return used <= 1;
    }

    /**
     * Steps give 0, ½ or 1. If every number is a multiple of twice the spacing at the largest possible sum, then every
     * product and partial sum is a multiple of that spacing, and so is exact.
     */
    private boolean addsExactly(double[] weights, double bias) {
        double largest = Math.abs(bias);
        for (double w : weights) {
            largest = addUp(largest, Math.abs(w));
        }
        double grain = 2 * arithmetic.ulp(largest);
        boolean exact = Double.isFinite(grain) && bias % grain == 0;
        for (double w : weights) {
            exact &= w % grain == 0;
        }
        return exact;
    }
}
