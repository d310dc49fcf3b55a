package org.supnet.internal.floating;

import static java.lang.Double.NEGATIVE_INFINITY;
import static java.lang.Double.POSITIVE_INFINITY;

/**
 * Transcendental functions of one double, each with a bound on its error in ulps of the exact result.
 *
 * <p>The bounds are those that {@link Math} specifies, or follow from them. In the derivations a unit is a relative
 * error of 2⁻⁵³: an arithmetic operation costs 1 unit, an ulp is at most 2 units, and n units are at most n ulps.
 * Nothing here relies on a computed function being monotonic.
 */
public enum PointFunction {
    /** Math.sin: 1 ulp. */
    SIN(1, -1, 1),
    /** Math.cos: 1 ulp. */
    COS(1, -1, 1),
    /** Math.tan: 1 ulp by Java 17's specification, which later releases correct to 1.25. */
    TAN(2),
    /** Math.asin: 1 ulp. */
    ASIN(1),
    /** Math.acos: 1 ulp. */
    ACOS(1, 0, POSITIVE_INFINITY),
    /** Math.atan: 1 ulp. */
    ATAN(1),
    /** Math.sinh: 2.5 ulps. */
    SINH(2.5),
    /** Math.cosh: 2.5 ulps. */
    COSH(2.5, 1, POSITIVE_INFINITY),
    /** Math.tanh: 2.5 ulps. */
    TANH(2.5, -1, 1),
    /** 2e/(1 + e²) with e = exp(−|x|): 2 units from e, which the quotient does not amplify, and 2.5 of arithmetic. */
    SECH(5, 0, 1),
    /** Math.exp: 1 ulp. */
    EXP(1, 0, POSITIVE_INFINITY),
    /** Math.expm1: 1 ulp. */
    EXPM1(1, -1, POSITIVE_INFINITY),
    /** Math.log: 1 ulp. */
    LOG(1),
    /** Math.log1p: 1 ulp. */
    LOG1P(1),
    /** log(x)/ln 2: 2 units from the logarithm, 0.4 from the constant and 1 from the quotient. */
    LOG2(4),
    /** Math.log10: 1 ulp. */
    LOG10(1),
    /** Math.cbrt: 1 ulp. */
    CBRT(1),
    /** The bound is derived beside the expansion. */
    ERF(3, -1, 1),
    /** The bound is derived beside the expansion. */
    ERFC(6, 0, 2),
    /** The bound is derived beside the expansion. */
    NORMCDF(8, 0, 1),
    /** 1/(1 + e) or e/(1 + e) with e = exp(−|x|): 2/(1 + e) units from e, 1/(1 + e) from the sum, 1 from dividing. */
    SIGMOID(4, 0, 1),
    /** max(x, 0) + log1p(exp(−|x|)): 2 units from exp, which log1p does not amplify, 2 from log1p, 1 from the sum. */
    SOFTPLUS(5, 0, POSITIVE_INFINITY);

    private static final double LN_2 = 0.6931471805599453;

    private final double ulps;
    private final double least;
    private final double greatest;

    PointFunction(double ulps) {
        this(ulps, NEGATIVE_INFINITY, POSITIVE_INFINITY);
    }

    PointFunction(double ulps, double least, double greatest) {
        this.ulps = ulps;
        this.least = least;
        this.greatest = greatest;
    }

    /** Returns the bound on the error of {@link #value}, in ulps of the exact result. */
    public double ulps() {
        return ulps;
    }

    /** Returns the function at x, within {@link #ulps}. */
    public double value(double x) {
        return switch (this) {
            case SIN -> Math.sin(x);
            case COS -> Math.cos(x);
            case TAN -> Math.tan(x);
            case ASIN -> Math.asin(x);
            case ACOS -> Math.acos(x);
            case ATAN -> Math.atan(x);
            case SINH -> Math.sinh(x);
            case COSH -> Math.cosh(x);
            case TANH -> Math.tanh(x);
            case SECH -> sech(x);
            case EXP -> Math.exp(x);
            case EXPM1 -> Math.expm1(x);
            case LOG -> Math.log(x);
            case LOG1P -> Math.log1p(x);
            case LOG2 -> isPowerOfTwo(x) ? Math.rint(Math.log(x) / LN_2) : Math.log(x) / LN_2;
            case LOG10 -> Math.log10(x);
            case CBRT -> Math.cbrt(x);
            case ERF -> ErrorFunction.erf(x);
            case ERFC -> ErrorFunction.erfc(x);
            case NORMCDF -> ErrorFunction.normcdf(x);
            case SIGMOID -> sigmoid(x);
            case SOFTPLUS -> Math.max(x, 0) + Math.log1p(Math.exp(-Math.abs(x)));
        };
    }

    /**
     * Returns the most that a computed value is off by. The exact result may lie just past a power of two, where ulps are
     * twice as large, so this looks 16 ulps ahead, but not beyond the function's range.
     */
    public double error(double value) {
        double size = Math.min(Math.abs(value) * (1 + 0x1p-48), Math.nextDown(Math.max(-least, greatest)));
        double ulp = Math.ulp(size);
        return ulp > Double.MIN_VALUE ? ulps * ulp : Math.ceil(ulps) * ulp; // half the smallest double would be lost
    }

    /** Returns a double at most the exact function at x, given {@code value = value(x)}. */
    public double below(double x, double value) {
        return isExact(x, value) ? value : Math.max(least, -widenUp(-value));
    }

    /** Returns a double at least the exact function at x, given {@code value = value(x)}. */
    public double above(double x, double value) {
        return isExact(x, value) ? value : Math.min(greatest, widenUp(value));
    }

    private double widenUp(double value) {
        if (ulps == 1) {
            // Math defines "within 1 ulp" as one of the two doubles that bracket the exact result.
            return Math.nextUp(value);
        }
        // An overflow stands for a result within the error of the largest double, or beyond it.
        return Directed.addUp(Math.max(value, -Double.MAX_VALUE), error(value));
    }

    /** Whether the value is known to be exact: Math specifies these cases, and the formulas here meet them. */
    private boolean isExact(double x, double value) {
        return switch (this) {
            case ACOS, LOG -> x == 1;
            case LOG2 -> isPowerOfTwo(x);
            case LOG10 -> isPowerOfTen(x);
            case CBRT -> isCube(x, value);
            case SOFTPLUS -> false;
            default -> x == 0;
        };
    }

    private static double sech(double x) {
        double e = Math.exp(-Math.abs(x));
        return 2 * e / (1 + e * e);
    }

    private static double sigmoid(double x) {
        double e = Math.exp(-Math.abs(x));
        return (x < 0 ? e : 1) / (1 + e);
    }

    private static boolean isPowerOfTwo(double x) {
        return x > 0 && Math.scalb(x, -Math.getExponent(x)) == 1;
    }

    private static boolean isPowerOfTen(double x) {
        double power = 1;
        while (power < x && power < 1e22) { // 1e22 is the last power of ten that is a double
            power *= 10;
        }
        return power == x;
    }

    private static boolean isCube(double x, double root) {
        double size = Math.abs(root);
        return Directed.multiplyDown(Directed.multiplyDown(size, size), size) == Math.abs(x)
                && Directed.multiplyUp(Directed.multiplyUp(size, size), size) == Math.abs(x);
    }
}
