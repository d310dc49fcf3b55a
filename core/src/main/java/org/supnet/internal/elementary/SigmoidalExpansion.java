package org.supnet.internal.elementary;

import static org.supnet.internal.floating.Roundoff.UNIT;

import org.supnet.internal.floating.Roundoff;
import org.supnet.interval.Interval;

/**
 * Expands tanh and the sigmoid in plain doubles, and bounds the error afterwards. Proofs spend most of their time here.
 *
 * <p>With t = tanh z, the increment η(s) = tanh(z + ρs) − t solves η′ = ρ(1 − t² − 2tη − η²) and η(0) = 0. A polynomial p
 * that leaves a residual r in this equation has (η − p)′ = −ρ(2t + η + p)(η − p) − r, so by Grönwall's inequality
 * |η − p| ≤ exp(ρ max|2t + η + p|) ∫|r|. The sigmoid is ½ + ½ tanh(x/2), and has half such an increment.
 */
final class SigmoidalExpansion {
    private SigmoidalExpansion() {}

    static Expansion of(Elementary f, Argument x, int order) {
        double scale = f == Elementary.TANH ? 1 : 0.5;
        double[] p = new double[order + 1];
        double error = scale * increment(scale * x.center(), scale * x.radius(), p);
        if (!(error <= 0.25 * scale * Math.abs(p[1])) && x.radius() > 0x1p-10) {
            Expansion constant = Expansion.constant(f.enclose(x.range()));
            if (!(error < constant.error())) {
                return constant;
            }
        }
        for (int k = 1; k <= order; k++) {
            p[k] *= scale;
        }
        p[0] = f.value(x.center());
        // The exact value is below 1 in size, and at most a few ulps above the computed one.
        double size = Math.min(Math.abs(p[0]) * (1 + 0x1p-48), Math.nextDown(1.0));
        return new Expansion(p, Roundoff.inflate(error + f.ulps() * Math.ulp(size)), Interval.ENTIRE, false);
    }

    /** Fills p from index 1 with the Taylor coefficients of η, and returns a bound on |η − p| for |s| ≤ 1. */
    private static double increment(double z, double rho, double[] p) {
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
