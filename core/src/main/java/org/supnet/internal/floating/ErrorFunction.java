package org.supnet.internal.floating;

import java.math.BigDecimal;
import java.math.BigInteger;

/**
 * erf, erfc and the normal distribution function, with proven error bounds.
 *
 * <p>All rest on w(x) = exp(x²) erfc(x) = (2/√π) ∫₀^∞ exp(−t² − 2xt) dt for x ≥ 0. The integral shows that the Taylor
 * coefficients of w alternate and shrink as x grows, so each is at most its size at 0, which is 1/Γ(k/2 + 1). That
 * bounds every Lagrange remainder. Errors below are relative, in units of u = 2⁻⁵³; n units are at most n ulps.
 */
final class ErrorFunction {
    private static final String INVERSE_ROOT_PI_DIGITS =
            "0.5641895835477562869480794515607725858440506293289988568440857217106424684";
    private static final double INVERSE_ROOT_PI = Double.parseDouble(INVERSE_ROOT_PI_DIGITS);
    private static final double TWO_OVER_ROOT_PI_LESS_ONE = 0.1283791670955126;
    private static final double ROOT_HALF = Math.sqrt(0.5);

    /** The table has a node at each multiple of 1/8 up to this; beyond it the asymptotic series is enough. */
    private static final int TABLE_END = 8;

    /** Within 1/16 of a node the remainder is below 16⁻¹⁴/7! &lt; 3e-21, and w is above 0.069 in the table. */
    private static final int DEGREE = 13;

    /** Row j: the coefficients of w(j/8 + t/8) in t, then what the first of them lost in rounding. */
    private static final double[][] TABLE = tabulate();

    /** (2/√π) (−1)ⁿ / (n! (2n + 1)). For |x| &lt; 1/2 the series alternates, and the next term is below 1e-20. */
    private static final double[] MACLAURIN = maclaurin(13);

    private ErrorFunction() {}

    /** Within 3 ulps: below 1/2 the last sum costs 1 unit and the small term 0.6; above, 4.5 × erfc(1/2) + 1/2. */
    static double erf(double x) {
        if (!(Math.abs(x) < 0.5)) {
            return Math.copySign(1 - erfc(Math.abs(x)), x);
        }
        double square = x * x;
        double sum = 0;
        for (int n = MACLAURIN.length - 1; n > 0; n--) {
            sum = (sum + MACLAURIN[n]) * square;
        }
        return x + x * (TWO_OVER_ROOT_PI_LESS_ONE + sum);
    }

    /** Within 6 ulps: see {@link #tail}. For x &lt; 0 the result is the larger term, so the error shrinks. */
    static double erfc(double x) {
        double tail = tail(Math.abs(x), x, 1);
        return x < 0 ? 2 - tail : tail;
    }

    /** Within 8 ulps: |x|/√2 is off by 1.7 units, which w does not amplify, and the exponent comes from x itself. */
    static double normcdf(double x) {
        double tail = 0.5 * tail(Math.abs(x) * ROOT_HALF, x, 0.5);
        return x > 0 ? 1 - tail : tail;
    }

    /**
     * Returns w(z) exp(−scale x²), within 4.5 units in the table and 5.4 beyond. The square is split exactly in two,
     * and the small part e enters as the factor 1 − e. Math.exp costs 2 units, the last sum and product 1 each, and the
     * terms after the first, at most 0.08 of it, under 0.5. Beyond the table the leading quotient costs 1.2.
     */
    private static double tail(double z, double x, double scale) {
        if (!(z < 28)) {
            return Double.isNaN(z) ? z : 0; // erfc(28) < 1e-342, far below the smallest double
        }
        double leading;
        double rest;
        if (z < TABLE_END) {
            double node = Math.rint(8 * z);
            double[] row = TABLE[(int) node];
            leading = row[0];
            rest = row[DEGREE + 1] + taylorTerms(row, 8 * z - node);
        } else {
            leading = INVERSE_ROOT_PI / z;
            rest = leading * asymptoticTerms(0.5 / (z * z));
        }
        double square = x * x;
        double lost = scale * Directed.productError(x, x, square);
        return (leading + (rest - lost * (leading + rest))) * Math.exp(-scale * square);
    }

    private static double taylorTerms(double[] row, double t) {
        double sum = 0;
        for (int k = DEGREE; k > 0; k--) {
            sum = (sum + row[k]) * t;
        }
        return sum;
    }

    /** Σ (−1)ⁿ (2n − 1)!! qⁿ from n = 1. The remainder is below the first term left out: 3e-20 for q ≤ 1/128. */
    private static double asymptoticTerms(double q) {
        double sum = 0;
        for (int n = 21; n > 0; n--) {
            sum = -(2 * n - 1) * q * (1 + sum);
        }
        return sum;
    }

    /**
     * Steps the equation w′ = 2xw − 2/√π from w(0) = 1, in fixed point with 200 bits. A step with 40 terms is off by
     * less than 2⁻¹⁸⁰, and the equation amplifies errors by at most exp(8.2²) &lt; 2⁹⁸.
     */
    private static double[][] tabulate() {
        int bits = 200;
        BigInteger one = BigInteger.ONE.shiftLeft(bits);
        BigInteger source = new BigDecimal(INVERSE_ROOT_PI_DIGITS)
                .multiply(new BigDecimal(one.shiftLeft(3)))
                .toBigInteger()
                .negate();
        double[][] table = new double[8 * TABLE_END + 1][DEGREE + 2];
        BigInteger value = one;
        for (int j = 0; j < table.length; j++) {
            BigInteger lost = value.subtract(new BigDecimal(value.doubleValue()).toBigInteger());
            table[j][DEGREE + 1] = Math.scalb(lost.doubleValue(), -bits);
            BigInteger previous = source;
            BigInteger term = value;
            for (int k = 0; k < 40; k++) {
                if (k <= DEGREE) {
                    table[j][k] = Math.scalb(term.doubleValue(), -bits);
                }
                BigInteger next =
                        term.multiply(BigInteger.valueOf(j)).add(previous).divide(BigInteger.valueOf(32L * (k + 1)));
                previous = term;
                term = next;
                value = value.add(next);
            }
        }
        return table;
    }

    private static double[] maclaurin(int degree) {
        double[] coefficients = new double[degree + 1];
        double signedFactorial = 1;
        for (int n = 1; n <= degree; n++) {
            signedFactorial *= -n;
            coefficients[n] = 2 * INVERSE_ROOT_PI / (signedFactorial * (2 * n + 1));
        }
        return coefficients;
    }
}
