package org.supnet.construct;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.util.List;

/**
 * Three exact integers (a, b, c), read as the affine function ax + by + c, as the line where it vanishes, or as the
 * point (a/c, b/c) with c positive.
 */
final class Projective {
    static final Projective ZERO = new Projective(BigInteger.ZERO, BigInteger.ZERO, BigInteger.ZERO);

    /** Approximations keep at most this many bits, so that their products stay finite. */
    private static final int KEPT_BITS = 500;

    final BigInteger a;
    final BigInteger b;
    final BigInteger c;
    private final double roughA;
    private final double roughB;
    private final double roughC;

    Projective(BigInteger a, BigInteger b, BigInteger c) {
        this.a = a;
        this.b = b;
        this.c = c;
        int shift = Math.max(0, Math.max(a.bitLength(), Math.max(b.bitLength(), c.bitLength())) - KEPT_BITS);
        roughA = a.shiftRight(shift).doubleValue();
        roughB = b.shiftRight(shift).doubleValue();
        roughC = c.shiftRight(shift).doubleValue();
    }

    /** Returns the least k ≥ 0 for which value × 2ᵏ is an integer. */
    static int fractionBits(double value) {
        int exponent = Math.getExponent(value) - 52;
        return value == 0 ? 0 : Math.max(0, -exponent - Long.numberOfTrailingZeros(significand(value)));
    }

    /** Returns value × 2^bits, which must be an integer. */
    static BigInteger scaled(double value, int bits) {
        return BigInteger.valueOf(significand(value)).shiftLeft(Math.getExponent(value) - 52 + bits);
    }

    private static long significand(double value) {
        return (long) Math.scalb(value, 52 - Math.getExponent(value));
    }

    static double quotient(BigInteger numerator, BigInteger denominator) {
        if (numerator.bitLength() <= 53 && denominator.bitLength() <= 53) {
            return numerator.doubleValue() / denominator.doubleValue();
        }
        return new BigDecimal(numerator)
                .divide(new BigDecimal(denominator), MathContext.DECIMAL128)
                .doubleValue();
    }

    /** Returns this plus a multiple of another function. */
    Projective plus(BigInteger factor, Projective other) {
        return factor.signum() == 0
                ? this
                : new Projective(
                        a.add(factor.multiply(other.a)),
                        b.add(factor.multiply(other.b)),
                        c.add(factor.multiply(other.c)));
    }

    /** Returns the point where two lines that are not parallel meet. */
    Projective meet(Projective other) {
        BigInteger x = b.multiply(other.c).subtract(c.multiply(other.b));
        BigInteger y = c.multiply(other.a).subtract(a.multiply(other.c));
        BigInteger weight = a.multiply(other.b).subtract(b.multiply(other.a));
        return weight.signum() > 0
                ? new Projective(x, y, weight)
                : new Projective(x.negate(), y.negate(), weight.negate());
    }

    /** Returns the function's value at a point, times the point's c. */
    BigInteger dot(Projective point) {
        return a.multiply(point.a).add(b.multiply(point.b)).add(c.multiply(point.c));
    }

    /** Returns the exact sign of the function at a point. Doubles decide, unless their error could change it. */
    int signAt(Projective point) {
        double x = roughA * point.roughA;
        double y = roughB * point.roughB;
        double z = roughC * point.roughC;
        // Each term has five roundings of 2^-53 at most, and dropping bits moves each factor by less than 1.
        double error = 0x1p-50 * (Math.abs(x) + Math.abs(y) + Math.abs(z)) + truncation(point) + point.truncation(this);
        return Math.abs(x + y + z) > error
                ? (int) Math.signum(x + y + z)
                : dot(point).signum();
    }

    private double truncation(Projective other) {
        boolean whole = Math.abs(roughA) + Math.abs(roughB) + Math.abs(roughC) < Math.scalb(1.0, KEPT_BITS - 1);
        return whole ? 0 : 2 * (Math.abs(other.roughA) + Math.abs(other.roughB) + Math.abs(other.roughC) + 3);
    }

    /** Returns the three integers, as a key that is equal for equal functions. */
    List<BigInteger> coefficients() {
        return List.of(a, b, c);
    }

    /** Returns a key that is equal for functions that vanish on the same line. */
    List<BigInteger> line() {
        BigInteger divisor = a.gcd(b).gcd(c);
        divisor = (a.signum() != 0 ? a : b).signum() > 0 ? divisor : divisor.negate();
        return List.of(a.divide(divisor), b.divide(divisor), c.divide(divisor));
    }

    /** Orders points by x, then y. Along any line this is the order of position. */
    int comparePosition(Projective other) {
        int byX = a.multiply(other.c).compareTo(other.a.multiply(c));
        return byX != 0 ? byX : b.multiply(other.c).compareTo(other.b.multiply(c));
    }
}
