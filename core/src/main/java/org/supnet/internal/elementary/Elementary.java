package org.supnet.internal.elementary;

import static org.supnet.internal.elementary.Recurrences.chain;
import static org.supnet.internal.elementary.Recurrences.growth;
import static org.supnet.internal.elementary.Recurrences.inverse;
import static org.supnet.internal.elementary.Recurrences.oscillation;
import static org.supnet.internal.elementary.Recurrences.power;
import static org.supnet.internal.elementary.Recurrences.riccati;

import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.supnet.internal.floating.PointFunction;
import org.supnet.internal.floating.Roundoff;
import org.supnet.interval.Interval;

/** The one-argument functions that formulas and activations are made of, in their point, interval and Taylor forms. */
public enum Elementary implements Univariate {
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

    private static final Interval HALF = Interval.of(0.5);
    private static final Interval THIRD = Interval.ONE.divide(3);
    private static final Interval LN_2 = Interval.of(2).log();
    private static final Interval LN_10 = Interval.of(10).log();
    private static final Interval ERF_SLOPE = Interval.of(2).divide(Interval.PI.sqrt());
    private static final Interval NORMCDF_SLOPE = HALF.divide(Interval.PI).sqrt();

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

    @Override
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

    /** Returns the series of the function of u. */
    public Series series(Series u) {
        Interval x = u.value();
        Interval y = enclose(x);
        if (u.order() == 0 || !y.isDefined()) {
            return Series.rough(y);
        }
        return switch (this) {
            case SIN -> oscillation(u, y, x.cos(), -1);
            case COS -> oscillation(u, y, x.sin().negate(), -1);
            case TAN -> riccati(u, y, y.square().add(1), 1);
            case ASIN -> inverse(u, y, SQRT.series(u.square().negate().withValue(oneLessSquare(x))));
            case ACOS -> ASIN.series(u).negate().withValue(y);
            case ATAN -> inverse(u, y, u.square().add(1));
            case SINH -> oscillation(u, y, x.cosh(), 1);
            case COSH -> oscillation(u, y, x.sinh(), 1);
            case TANH -> riccati(u, y, x.sech().square(), -1);
            case SECH -> growth(TANH.series(u).multiply(u.derivative()).negate(), y);
            case EXP -> growth(u.derivative(), y);
            case EXPM1 -> EXP.series(u).withValue(y);
            case LOG -> inverse(u, y, u);
            case LOG1P -> inverse(u, y, u.add(1));
            case LOG2 -> inverse(u, y, u.multiply(LN_2));
            case LOG10 -> inverse(u, y, u.multiply(LN_10));
            case SQRT -> power(u, y, HALF);
            case CBRT -> power(u, y, THIRD);
            case ERF -> chain(u, y, EXP.series(u.square().negate()).multiply(ERF_SLOPE));
            case ERFC -> ERF.series(u).negate().withValue(y);
            case NORMCDF ->
                chain(u, y, EXP.series(u.square().multiply(HALF.negate())).multiply(NORMCDF_SLOPE));
            case SIGMOID -> TANH.series(u.multiply(HALF)).multiply(HALF).withValue(y);
            case SOFTPLUS -> chain(u, y, SIGMOID.series(u));
            case ABS -> x.contains(0) ? Series.rough(y) : u.multiply(x.sign());
            case RELU -> x.contains(0) ? Series.rough(y) : u.multiply(STEP.enclose(x));
            case STEP, SIGN -> x.contains(0) ? Series.rough(y) : Series.constant(y, u.order());
        };
    }

    private static Interval oneLessSquare(Interval x) {
        return x.abs().negate().add(1).multiply(x.abs().add(1));
    }

    @Override
    public Expansion expand(Argument x, int order) {
        return switch (this) {
            case SIN, COS, EXP, EXPM1, TANH, SIGMOID, SOFTPLUS, ERF, ERFC, NORMCDF -> byIncrement(x, order);
            case ABS -> Expansion.kink(x, Interval.of(-1), enclose(x.range()));
            case RELU -> Expansion.kink(x, Interval.ZERO, enclose(x.range()));
            case STEP, SIGN -> Expansion.constant(enclose(x.signs()));
            case LOG, LOG2, LOG10 ->
                x.stopsShortOfZero() ? Expansion.besidePole(this, x) : Expansion.taylor(this::series, x, order, true);
            case COSH, SECH -> Expansion.taylor(this::series, x, order, !x.straddlesZero());
            default -> Expansion.taylor(this::series, x, order, true);
        };
    }

    /** The range costs as much as the polynomial, so it is left out unless a constant may be the closer. */
    private Expansion byIncrement(Argument x, int order) {
        double[] p = new double[order + 1];
        double error = Increments.of(this, x, p);
        p[0] = value(x.center());
        double total =
                Roundoff.inflate(error + Objects.requireNonNull(transcendental).error(p[0]));
        boolean open = x.open() && this != SIN && this != COS;
        if (Double.isFinite(p[0] + total) && error <= 0.25 * Math.abs(p[1])) {
            return new Expansion(p, total, Interval.ENTIRE, open);
        }
        return Expansion.orConstant(
                p, Double.isFinite(p[0]) ? total : Double.POSITIVE_INFINITY, enclose(x.range()), open);
    }
}
