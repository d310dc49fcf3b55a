package org.supnet.internal.elementary;

import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.supnet.internal.floating.PointFunction;
import org.supnet.interval.Interval;

/** The one-argument functions that formulas and activations are made of, in their point, interval and Taylor forms. */
public enum Elementary {
    SIN(PointFunction.SIN, "cos(x)"),
    COS(PointFunction.COS, "-sin(x)"),
    TAN(PointFunction.TAN, "1 + tan(x)^2"),
    ASIN(PointFunction.ASIN, "1/sqrt((1 - x)*(1 + x))"),
    ACOS(PointFunction.ACOS, "-1/sqrt((1 - x)*(1 + x))"),
    ATAN(PointFunction.ATAN, "1/(1 + x^2)"),
    SINH(PointFunction.SINH, "cosh(x)"),
    COSH(PointFunction.COSH, "sinh(x)"),
    TANH(PointFunction.TANH, "sech(x)^2"),
    SECH(PointFunction.SECH, "-sech(x)*tanh(x)"),
    EXP(PointFunction.EXP, "exp(x)"),
    EXPM1(PointFunction.EXPM1, "exp(x)"),
    LOG(PointFunction.LOG, "1/x"),
    LOG1P(PointFunction.LOG1P, "1/(1 + x)"),
    LOG2(PointFunction.LOG2, "1/(x*ln(2))"),
    LOG10(PointFunction.LOG10, "1/(x*ln(10))"),
    SQRT(null, "0.5/sqrt(x)"),
    CBRT(PointFunction.CBRT, "1/(3*cbrt(x)^2)"),
    ABS(null, "sign(x)"),
    ERF(PointFunction.ERF, "2*exp(-x^2)/sqrt(pi)"),
    ERFC(PointFunction.ERFC, "-2*exp(-x^2)/sqrt(pi)"),
    NORMCDF(PointFunction.NORMCDF, "exp(-x^2/2)/sqrt(2*pi)"),
    SIGMOID(PointFunction.SIGMOID, "sigmoid(x)*sigmoid(-x)"),
    SOFTPLUS(PointFunction.SOFTPLUS, "sigmoid(x)"),
    RELU(null, "step(x)"),
    STEP(null, "0"),
    SIGN(null, "0");

    private final @Nullable PointFunction transcendental;
    private final String derivative;

    Elementary(@Nullable PointFunction transcendental, String derivative) {
        this.transcendental = transcendental;
        this.derivative = derivative;
    }

    /** Finds a function by its name in formulas, in any letter case. Both ln and log are the natural logarithm. */
    public static Optional<Elementary> byName(String name) {
        for (Elementary f : values()) {
            if (f.name().equalsIgnoreCase(name) || f.label().equalsIgnoreCase(name)) {
                return Optional.of(f);
            }
        }
        return Optional.empty();
    }

    /** Returns the name in formulas. */
    public String label() {
        return this == LOG ? "ln" : name().toLowerCase(Locale.ROOT);
    }

    /** Returns the derivative as a formula in x. At a kink it is the mean of the two slopes, and at a jump 0. */
    public String derivative() {
        return derivative;
    }

    /** Returns a bound on the error of {@link #value}, in ulps of the exact result. */
    public double ulps() {
        if (transcendental != null) {
            return transcendental.ulps();
        }
        return this == SQRT ? 0.5 : 0;
    }

    /** Returns the function at x: NaN outside its domain, and infinite at a pole. */
    public double value(double x) {
        if (transcendental != null) {
            return transcendental.value(x);
        }
        return switch (this) {
            case SQRT -> Math.sqrt(x);
            case ABS -> Math.abs(x);
            case RELU -> Math.max(x, 0);
            case STEP -> 0.5 * (Math.signum(x) + 1);
            default -> Math.signum(x);
        };
    }

    /** Encloses the function's values on x. */
    public Interval enclose(Interval x) {
        return switch (this) {
            case SIN -> x.sin();
            case COS -> x.cos();
            case TAN -> x.tan();
            case ASIN -> x.asin();
            case ACOS -> x.acos();
            case ATAN -> x.atan();
            case SINH -> x.sinh();
            case COSH -> x.cosh();
            case TANH -> x.tanh();
            case SECH -> x.sech();
            case EXP -> x.exp();
            case EXPM1 -> x.expm1();
            case LOG -> x.log();
            case LOG1P -> x.log1p();
            case LOG2 -> x.log2();
            case LOG10 -> x.log10();
            case SQRT -> x.sqrt();
            case CBRT -> x.cbrt();
            case ABS -> x.abs();
            case ERF -> x.erf();
            case ERFC -> x.erfc();
            case NORMCDF -> x.normcdf();
            case SIGMOID -> x.sigmoid();
            case SOFTPLUS -> x.softplus();
            case RELU -> x.max(Interval.ZERO);
            case STEP -> x.sign().add(1).multiply(0.5);
            case SIGN -> x.sign();
        };
    }
}
