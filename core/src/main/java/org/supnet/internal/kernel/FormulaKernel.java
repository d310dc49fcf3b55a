package org.supnet.internal.kernel;

import java.util.Arrays;
import org.supnet.function.Formula;
import org.supnet.internal.expression.Enclosures;
import org.supnet.internal.expression.Expression;
import org.supnet.internal.rounding.Arithmetic;
import org.supnet.internal.rounding.FormulaRounding;
import org.supnet.internal.rounding.MathLibrary;
import org.supnet.internal.rounding.Rounded;
import org.supnet.interval.Interval;

/** A user's own activation, computed operation by operation. */
public final class FormulaKernel extends Kernel {
    private final Formula formula;
    private final Formula derivative;
    private final Enclosures enclosures;
    private final FormulaRounding rounding;

    public FormulaKernel(Formula formula, Expression expression) {
        super(Double.POSITIVE_INFINITY);
        this.formula = formula;
        this.derivative = formula.derivative(0);
        this.enclosures = Enclosures.of(expression);
        this.rounding = new FormulaRounding(enclosures.patched(), Arithmetic.BINARY64, MathLibrary.SUPNET);
    }

    @Override
    double near(double z) {
        return formula.value(z);
    }

    @Override
    void near(double[] z, double[] values, int n, Scratch scratch) {
        System.arraycopy(formula.values(Arrays.copyOf(z, n)), 0, values, 0, n);
    }

    @Override
    void near(double[] z, double[] values, double[] slopes, int n, Scratch scratch) {
        near(z, values, n, scratch);
        System.arraycopy(derivative.values(Arrays.copyOf(z, n)), 0, slopes, 0, n);
    }

    @Override
    double far(double z) {
        return formula.value(z);
    }

    @Override
    public double slope(double z) {
        return derivative.value(z);
    }

    @Override
    public Interval enclose(Interval z) {
        return enclosures.enclose(z);
    }

    @Override
    public Rounded round(Rounded z) {
        return rounding.of(z);
    }
}
