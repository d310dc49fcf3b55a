package org.supnet.internal.expression;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Optional;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import org.supnet.interval.Interval;

/**
 * An exact real number: a fraction, or pi. Arithmetic on fractions is exact, so that {@code x^(0.1*20)} is a square.
 * It declines, and leaves the operation to the tape, when the result is very long.
 */
public final class Constant {
    static final Constant PI = new Constant("pi", Math.PI, Interval.PI, null);

    /** Keeps fractions well within the range of doubles, and the cost of folding linear in a formula's length. */
    private static final int MAX_BITS = 256;

    private static final int DIGITS = 40;
    private static final BigInteger FIVE = BigInteger.valueOf(5);

    /** In lowest terms, with a positive denominator. */
    private record Fraction(BigInteger top, BigInteger bottom) {
        int bits() {
            return Math.max(top.bitLength(), bottom.bitLength());
        }
    }

    private final String text;
    private final double value;
    private final Interval enclosure;
    private final @Nullable Fraction fraction;

    private Constant(String text, double value, Interval enclosure, @Nullable Fraction fraction) {
        this.text = text;
        this.value = value;
        this.enclosure = enclosure;
        this.fraction = fraction;
    }

    /** Returns a number that is only known to lie in a bounded interval. Its text is not for parsing. */
    static Constant within(Interval enclosure) {
        return new Constant(enclosure.toString(), enclosure.midpoint(), enclosure, null);
    }

    static Constant of(long n) {
        return decimal(BigDecimal.valueOf(n), new Fraction(BigInteger.valueOf(n), BigInteger.ONE));
    }

    /** Returns a decimal whose magnitude is zero or within the range of doubles. */
    static Constant of(BigDecimal x) {
        if (x.signum() == 0) {
            return of(0);
        }
        if (x.unscaledValue().bitLength() > MAX_BITS || Math.abs(x.scale()) > MAX_BITS / 3) {
            return decimal(x, null);
        }
        BigDecimal plain = x.setScale(Math.max(0, x.scale()), RoundingMode.UNNECESSARY);
        return decimal(x, lowestTerms(plain.unscaledValue(), BigInteger.TEN.pow(plain.scale())));
    }

    private static Constant decimal(BigDecimal x, @Nullable Fraction fraction) {
        String text = x.unscaledValue().bitLength() > 4 * MAX_BITS ? x.toString() : shortest(x);
        return new Constant(text, Double.parseDouble(text), Interval.of(x), fraction);
    }

    private static String shortest(BigDecimal x) {
        BigDecimal stripped = x.stripTrailingZeros();
        boolean shortInteger = stripped.scale() < 0 && stripped.scale() > -7;
        return shortInteger
                ? stripped.toPlainString()
                : stripped.toString().replace("E+", "e").replace('E', 'e');
    }

    private static Fraction lowestTerms(BigInteger top, BigInteger bottom) {
        BigInteger common = top.gcd(bottom).multiply(BigInteger.valueOf(bottom.signum()));
        return new Fraction(top.divide(common), bottom.divide(common));
    }

    private static Optional<Constant> quotient(BigInteger top, BigInteger bottom) {
        if (bottom.signum() == 0) {
            return Optional.empty();
        }
        Fraction q = lowestTerms(top, bottom);
        if (q.bits() > MAX_BITS) {
            return Optional.empty();
        }
        BigDecimal p = new BigDecimal(q.top);
        BigDecimal r = new BigDecimal(q.bottom);
        if (terminates(q.bottom)) {
            return Optional.of(decimal(p.divide(r, q.bottom.bitLength(), RoundingMode.UNNECESSARY), q));
        }
        // Rounding the quotient down and up brackets it, and each end is then enclosed outward.
        BigDecimal below = p.divide(r, new MathContext(DIGITS, RoundingMode.FLOOR));
        BigDecimal above = p.divide(r, new MathContext(DIGITS, RoundingMode.CEILING));
        Interval enclosure = Interval.of(below).hull(Interval.of(above));
        return Optional.of(new Constant(q.top + "/" + q.bottom, Double.parseDouble(below.toString()), enclosure, q));
    }

    /** Whether a fraction over this denominator has a finite decimal expansion. */
    private static boolean terminates(BigInteger bottom) {
        BigInteger odd = bottom.shiftRight(bottom.getLowestSetBit());
        return FIVE.pow(odd.bitLength() / 2).mod(odd).signum() == 0;
    }

    /** Returns the nearest double. */
    public double value() {
        return value;
    }

    /** Returns an interval that contains the number, and is a single point if the number is a double. */
    public Interval enclosure() {
        return enclosure;
    }

    /** Returns the number exactly: a decimal such as {@code -2.5e-9}, a fraction such as {@code 1/3}, or {@code pi}. */
    public String text() {
        return text;
    }

    boolean is(double x) {
        return enclosure.lower() == x && enclosure.upper() == x;
    }

    /** Returns the number if it is an integer that can be negated or decremented as a long. */
    OptionalLong asInteger() {
        return fraction != null && fraction.bottom.equals(BigInteger.ONE) && fraction.top.bitLength() < 63
                ? OptionalLong.of(fraction.top.longValue())
                : OptionalLong.empty();
    }

    /** Returns the exact result of one of the four arithmetic operations, if it is a fraction of moderate size. */
    Optional<Constant> combine(Op op, Constant other) {
        Fraction p = fraction;
        Fraction q = other.fraction;
        if (p == null || q == null) {
            return Optional.empty();
        }
        BigInteger left = p.top.multiply(q.bottom);
        BigInteger right = q.top.multiply(p.bottom);
        return switch (op) {
            case ADD -> quotient(left.add(right), p.bottom.multiply(q.bottom));
            case SUBTRACT -> quotient(left.subtract(right), p.bottom.multiply(q.bottom));
            case MULTIPLY -> quotient(p.top.multiply(q.top), p.bottom.multiply(q.bottom));
            case DIVIDE -> quotient(left, right);
            default -> Optional.empty();
        };
    }

    /** Returns the exact n-th power, if it is a fraction of moderate size. */
    Optional<Constant> pow(long n) {
        if (fraction == null || Math.abs((double) n) * fraction.bits() > MAX_BITS) {
            return Optional.empty();
        }
        BigInteger top = fraction.top.pow((int) Math.abs(n));
        BigInteger bottom = fraction.bottom.pow((int) Math.abs(n));
        return n < 0 ? quotient(bottom, top) : quotient(top, bottom);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Constant that && text.equals(that.text);
    }

    @Override
    public int hashCode() {
        return text.hashCode();
    }
}
