package org.supnet.internal.kernel;

import static org.supnet.internal.rounding.Arithmetic.BINARY64;

import java.math.BigDecimal;
import java.util.Arrays;
import org.supnet.internal.rounding.Rounded;
import org.supnet.interval.Interval;

/** c₀ + c₁z + c₂z² + …, by Horner's rule. */
public final class PolynomialKernel extends Kernel {
    private final double[] coefficients;
    private final double[] derivative;

    /** Each holds a coefficient, and the decimal that the formula shows for it. */
    private final Interval[] exact;

    /** The last coefficient is not zero, unless it is the only one. */
    public PolynomialKernel(double[] coefficients) {
        super(Double.POSITIVE_INFINITY);
        this.coefficients = coefficients;
        this.derivative = new double[Math.max(1, coefficients.length - 1)];
        this.exact = new Interval[coefficients.length];
        for (int k = 0; k < coefficients.length; k++) {
            double c = coefficients[k];
            exact[k] = c == (int) c ? Interval.of(c) : Interval.of(BigDecimal.valueOf(c));
            derivative[Math.max(0, k - 1)] = k * c;
        }
    }

    private static double horner(double[] c, double z) {
        double y = c[c.length - 1];
        for (int k = c.length - 2; k >= 0; k--) {
            y = y * z + c[k];
        }
        return y;
    }

    private static void horner(double[] c, double[] z, double[] y, int n) {
        Arrays.fill(y, 0, n, c[c.length - 1]);
        for (int k = c.length - 2; k >= 0; k--) {
            double next = c[k];
            for (int i = 0; i < n; i++) {
                y[i] = y[i] * z[i] + next;
            }
        }
    }

    @Override
    double near(double z) {
        return horner(coefficients, z);
    }

    @Override
    void near(double[] z, double[] values, int n, Scratch scratch) {
        horner(coefficients, z, values, n);
    }

    @Override
    void near(double[] z, double[] values, double[] slopes, int n, Scratch scratch) {
        horner(coefficients, z, values, n);
        horner(derivative, z, slopes, n);
    }

    @Override
    double far(double z) {
        return Double.isNaN(z) ? z : near(z);
    }

    @Override
    public double slope(double z) {
        return Double.isNaN(z) ? z : horner(derivative, z);
    }

    @Override
    public Interval enclose(Interval z) {
        Interval sum = Interval.ZERO;
        for (int k = 0; k < exact.length; k++) {
            sum = sum.add(exact[k].multiply(z.pow(k)));
        }
        return sum;
    }

    @Override
    public Rounded round(Rounded z) {
        Rounded y = BINARY64.constant(exact[exact.length - 1]);
        for (int k = exact.length - 2; k >= 0; k--) {
            y = BINARY64.add(BINARY64.multiply(y, z), BINARY64.constant(exact[k]));
        }
        return z.range().isDefined() ? y : Rounded.UNKNOWN;
    }
}
