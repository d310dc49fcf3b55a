package org.supnet.internal.elementary;

import static org.supnet.internal.floating.Roundoff.UNIT;

import org.supnet.internal.floating.PointFunction;
import org.supnet.internal.floating.Roundoff;

/**
 * Taylor coefficients of the functions that neurons are made of, in plain doubles, with the error bounded afterwards.
 * Proofs spend most of their time here, and this is 10 to 30 times as fast as a {@link Series}.
 *
 * <p>Each method fills p from index 1 with a polynomial for the increment η(s) = f(z + ρs) − f(z), and returns a bound on
 * |η − p| for |s| ≤ 1, still to be inflated. The bound is infinite or NaN after an overflow. u is the unit roundoff.
 */
final class Increments {
    private static final double ERF_SLOPE = 1.1283791670955126;
    private static final double NORMCDF_SLOPE = 0.3989422804014327;

    private Increments() {}

    static double of(Elementary f, Argument x, double[] p) {
        double z = x.center();
        double rho = x.radius();
        return switch (f) {
            case SIN -> cyclic(Math.sin(z), Math.cos(z), -1, 1, rho, p);
            case COS -> cyclic(Math.cos(z), -Math.sin(z), -1, 1, rho, p);
            case EXP, EXPM1 -> exp(z, Math.max(z, x.range().upper()), rho, p);
            case TANH -> tanh(z, rho, p);
            case SIGMOID -> sigmoid(z, rho, p);
            case SOFTPLUS -> softplus(z, rho, p);
            case ERF -> gaussianIntegral(ERF_SLOPE, 1, z, rho, p);
            case ERFC -> gaussianIntegral(-ERF_SLOPE, 1, z, rho, p);
            case NORMCDF -> gaussianIntegral(NORMCDF_SLOPE, 0.5, z, rho, p);
            default -> throw new AssertionError(f);
        };
    }

    /** This bound holds only as far as the highest point, where the derivatives are largest. */
    private static double exp(double z, double highest, double rho, double[] p) {
        double value = Math.exp(z);
        return cyclic(value, value, 1, Math.nextUp(Math.exp(highest)), rho, p);
    }

    /**
     * For f″ = sign × f, given f(z) and f′(z) within 1 ulp and a bound on all derivatives, with Lagrange's remainder.
     * Coefficient k is off by 2u from the value, and by 2k + 1 roundings.
     */
    private static double cyclic(double value, double slope, int sign, double bound, double rho, double[] p) {
        double even = value;
        double odd = slope;
        double power = 1;
        double rounding = 0;
        for (int k = 1; k < p.length; k++) {
            power *= rho / k;
            p[k] = power * (k % 2 == 1 ? odd : even);
            odd *= k % 2 == 1 ? sign : 1;
            even *= k % 2 == 1 ? sign : 1;
            // If the value or the power underflowed, its error is absolute, and the other one multiplies it.
            rounding += (2 * k + 3) * UNIT * Math.abs(p[k]) + underflow(Math.abs(value), power);
        }
        return rounding + bound * (power * (rho / p.length)) + underflow(bound, power);
    }

    /** What the product of two sizes can lose because one is subnormal. It avoids slow subnormal arithmetic if neither is. */
    private static double underflow(double a, double b) {
        return Math.min(a, b) < 0x1p-1000 ? Math.max(a, b) * 0x1p-1060 : 0;
    }

    /** The sigmoid is ½ + ½ tanh(x/2). */
    private static double sigmoid(double z, double rho, double[] p) {
        double error = tanh(z / 2, rho / 2, p);
        for (int k = 1; k < p.length; k++) {
            p[k] /= 2;
        }
        return error / 2;
    }

    /** η is ρ times the integral of the sigmoid. The top term of the sigmoid's polynomial goes into the error. */
    private static double softplus(double z, double rho, double[] p) {
        int n = p.length - 1;
        double error = sigmoid(z, rho, p) + Math.abs(p[n]) / (n + 1);
        p[0] = PointFunction.SIGMOID.value(z);
        return integrate(rho, 0, p, error + PointFunction.SIGMOID.error(p[0]));
    }

    /**
     * For f′(x) = height × exp(−κx²), with κ a power of two. Then f′(z + ρs) = f′(z) y(s), where y′ = −(a + bs) y with
     * a = 2κzρ and b = 2κρ². If a polynomial leaves a residual r in that equation, it is within exp|a| ∫|r| of y by
     * Grönwall's inequality, as the term in b only damps.
     */
    private static double gaussianIntegral(double height, double kappa, double z, double rho, double[] p) {
        int n = p.length - 1;
        double a = 2 * kappa * z * rho;
        double b = 2 * kappa * rho * rho;
        double norm = 0;
        double previous = 0;
        p[0] = 1;
        for (int k = 0; k < n; k++) {
            norm += Math.abs(p[k]);
            p[k + 1] = -(a * p[k] + b * previous) / (k + 1);
            previous = p[k];
        }
        // The polynomial ends before p[n], which is the integral of the first term of r. A step has 4 roundings.
        double residual = Math.abs(p[n]) + b * Math.abs(previous) / (n + 1) + 4 * UNIT * (Math.abs(a) + b) * norm;
        double error = Roundoff.inflate(residual) * Math.exp(Roundoff.inflate(Math.abs(a)));
        // f′(z) is off by κz²u from the square, 2u from Math.exp and 2u from the height, or by an underflow.
        double exponent = kappa * z * z;
        double slope = height * Math.exp(-exponent);
        double lost = underflow(Math.abs(slope), 1) * rho * (norm + error);
        return integrate(rho * slope, Math.min(exponent, 800) + 5, p, error) + lost;
    }

    /**
     * Replaces a polynomial of one degree less than p can hold by its integral times a factor, which is off by so many
     * units. Returns the new error, given the old.
     */
    private static double integrate(double factor, double units, double[] p, double error) {
        double norm = 0;
        for (int k = p.length - 1; k > 0; k--) {
            norm += Math.abs(p[k - 1]) / k;
            p[k] = factor * (p[k - 1] / k);
        }
        double size = Math.abs(factor);
        return size * Roundoff.inflate(error + (units + 2) * UNIT * norm) + underflow(size, 1) * (norm + error);
    }

    /**
     * With t = tanh z, η′ = ρ(1 − t² − 2tη − η²) and η(0) = 0. A polynomial p that leaves a residual r in this equation has
     * (η − p)′ = −ρ(2t + η + p)(η − p) − r, so by Grönwall's inequality |η − p| ≤ exp(ρ max|2t + η + p|) ∫|r|.
     */
    private static double tanh(double z, double rho, double[] p) {
        int n = p.length - 1;
        double e = Math.exp(-2 * Math.abs(z));
        double inverse = 1 / (1 + e);
        double t = Math.copySign((1 - e) * inverse, z); // off by at most 5u
        p[1] = rho * (4 * e * inverse * inverse); // 1 - t² without cancellation, off by at most 9u of itself
        for (int k = 1; k < n; k++) {
            double half = t * p[k];
            for (int j = 1; 2 * j < k; j++) {
                half += p[j] * p[k - j];
            }
            p[k + 1] = -rho / (k + 1) * (2 * half + (k % 2 == 0 ? p[k / 2] * p[k / 2] : 0));
        }
        // The terms of 2tp + p² of degree n and more are left over in r, and integrate to at most 1/(n + 1) of their
        // size.
        double norm = Math.abs(p[n]);
        double leftOver = 2 * (Math.abs(t) + 5 * UNIT) * norm;
        for (int j = 1; j < n; j++) {
            norm += Math.abs(p[n - j]);
            leftOver += Math.abs(p[j]) * norm;
        }
        leftOver += Math.abs(p[n]) * norm;
        // Step k has at most k + 3 roundings and divides by k + 1; with the error of t that is under 16u |p| (1 + |p|).
        double rounding = UNIT * (10 * Math.abs(p[1]) + 16 * rho * norm * (1 + norm));
        // An underflow above is an absolute error in r, which the exponential amplifies like any other.
        double residual = Roundoff.inflate(rho * leftOver / (n + 1) + rounding);
        // |2t + η| is a sum of two values of tanh, and |η| ≤ ρ.
        double rate = Math.min(2, 2 * (Math.abs(t) + 5 * UNIT) + rho) + norm;
        return residual * Math.exp(Roundoff.inflate(rho * rate));
    }
}
