package org.supnet.internal.floating;

/**
 * The five IEEE 754 operations, rounded toward −∞ or +∞.
 *
 * <p>Java only rounds to nearest. The nearest double is one of the two that bracket the exact result, and an error-free
 * transformation tells which, so each result here is the best possible: exact results stay exact, in the subnormal
 * range too. A finite result too large for a double rounds to the largest double on one side and to infinity on the
 * other. As ends of intervals require, 0 × ∞ is 0.
 */
public final class Directed {
    /** Veltkamp's constant 2²⁷ + 1, which splits a double into two halves whose products are exact. */
    private static final double SPLITTER = 0x1p27 + 1;

    private Directed() {}

    /** Returns the largest double at most a + b. */
    public static double addDown(double a, double b) {
        return -addUp(-a, -b);
    }

    /** Returns the smallest double at least a + b. */
    public static double addUp(double a, double b) {
        double sum = a + b;
        if (Double.isInfinite(sum)) {
            return Double.isFinite(a) && Double.isFinite(b) ? Math.nextUp(sum) : sum;
        }
        return sumError(a, b, sum) > 0 ? Math.nextUp(sum) : sum;
    }

    /** Returns the largest double at most a × b. */
    public static double multiplyDown(double a, double b) {
        return -multiplyUp(-a, b);
    }

    /** Returns the smallest double at least a × b. */
    public static double multiplyUp(double a, double b) {
        if (a == 0 || b == 0) {
            return 0;
        }
        double product = a * b;
        if (Double.isInfinite(a) || Double.isInfinite(b)) {
            return product;
        }
        return excess(a, b, product) > 0 ? Math.nextUp(product) : product;
    }

    /** Returns the largest double at most a / b. */
    public static double divideDown(double a, double b) {
        return -divideUp(-a, b);
    }

    /** Returns the smallest double at least a / b. */
    public static double divideUp(double a, double b) {
        double quotient = a / b;
        if (a == 0 || b == 0 || Double.isInfinite(a) || Double.isInfinite(b)) {
            return quotient;
        }
        // The quotient is too small exactly when quotient × b - a and b have opposite signs.
        return excess(quotient, b, a) * Math.signum(b) < 0 ? Math.nextUp(quotient) : quotient;
    }

    /** Returns the largest double at most √x. */
    public static double sqrtDown(double x) {
        double root = Math.sqrt(x);
        return excess(root, root, x) > 0 ? Math.nextDown(root) : root;
    }

    /** Returns the smallest double at least √x. */
    public static double sqrtUp(double x) {
        double root = Math.sqrt(x);
        return excess(root, root, x) < 0 ? Math.nextUp(root) : root;
    }

    /** Returns a + b − sum exactly, where sum is a + b rounded to nearest and finite (Dekker's fast two-sum). */
    public static double sumError(double a, double b, double sum) {
        return Math.abs(a) >= Math.abs(b) ? b - (sum - a) : a - (sum - b);
    }

    /**
     * Returns a × b − product, where product is a × b rounded to nearest (Dekker's two-product). It is exact when both
     * factors and the product are below 2⁹⁹⁵ and the product is above 2⁻⁹⁶⁸. {@link Math#fma} would be shorter, but is
     * a thousand times slower where the hardware lacks it.
     */
    public static double productError(double a, double b, double product) {
        double aHigh = highHalf(a);
        double aLow = a - aHigh;
        double bHigh = highHalf(b);
        double bLow = b - bHigh;
        return aHigh * bHigh - product + aHigh * bLow + aLow * bHigh + aLow * bLow;
    }

    private static double highHalf(double x) {
        double scaled = SPLITTER * x;
        return scaled - (scaled - x);
    }

    /** Returns a number with the sign of the exact a × b − c. */
    private static double excess(double a, double b, double c) {
        double product = a * b;
        if (product != c) {
            // Rounding is monotonic and leaves c alone, so the exact product is on the same side of c.
            return product - c;
        }
        if (Double.isInfinite(c)) {
            return Double.isFinite(a) && Double.isFinite(b) ? -c : 0;
        }
        if (isModerate(a) && isModerate(b)) {
            return productError(a, b, product);
        }
        // Scaling by powers of two is exact, and brings all three near 1, where nothing underflows or overflows.
        int aExponent = Math.getExponent(a);
        int bExponent = Math.getExponent(b);
        double x = Math.scalb(a, -aExponent);
        double y = Math.scalb(b, -bExponent);
        double z = Math.scalb(c, -aExponent - bExponent);
        return x * y == z ? productError(x, y, z) : x * y - z;
    }

    /** Whether {@link #productError} is safe for any two such factors. */
    static boolean isModerate(double x) {
        return Math.abs(x) > 0x1p-480 && Math.abs(x) < 0x1p480;
    }
}
