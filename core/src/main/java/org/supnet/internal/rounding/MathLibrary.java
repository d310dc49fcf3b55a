package org.supnet.internal.rounding;

import static org.supnet.internal.floating.Directed.addUp;
import static org.supnet.internal.floating.Directed.multiplyUp;

import org.supnet.internal.elementary.Elementary;

/** How accurate the elementary functions are that a computation calls. */
public enum MathLibrary {
    /** Ours, whose bounds follow from what {@link Math} specifies. They never rest on {@link Math#pow}. */
    SUPNET,

    /** The one that exported code calls, of which {@link #ASSUMPTION} is assumed. */
    FOREIGN;

    /** What is assumed of a foreign library. */
    public static final String ASSUMPTION = "the library's functions are within 4 ulp (erf and erfc: 6)";

    static final int ULPS = 4;

    /** The highest power that our formulas compute by multiplying. */
    static final int MAX_PRODUCT = 16;

    boolean hasPow() {
        return this == FOREIGN;
    }

    /** Bounds the error of a call whose exact result has at most this magnitude. */
    double error(Elementary f, double magnitude, Arithmetic arithmetic) {
        // A result that never reaches 1 has the spacing below 1, even where its enclosure does reach it.
        boolean belowOne = f == Elementary.TANH || f == Elementary.SIGMOID || f == Elementary.NORMCDF;
        double size = belowOne ? Math.min(magnitude, 0.5) : magnitude;
        if (this == SUPNET) {
            return multiplyUp(f.ulps(), arithmetic.ulp(size));
        }
        // Exported code composes what its library lacks. With u = ulp(1/2), a call costs 8u relative.
        return switch (f) {
            case ERF, ERFC -> 6 * arithmetic.ulp(size);
            // exp(x) − 1: the call, and the rounding of a number that is no larger.
            case EXPM1 -> 5 * arithmetic.ulp(addUp(size, 1));
            // ln(1 + x): rounding the sum moves the logarithm by a little over u.
            case LOG1P -> addUp(4 * arithmetic.ulp(addUp(size, arithmetic.ulp(1))), arithmetic.ulp(1));
            // ln(x)/ln 2 where there is no log2: 8u, and u each for the constant and the quotient.
            case LOG2 -> 10 * arithmetic.ulp(size);
            // 1/(1 + e) or e/(1 + e): 8u·σ(1 − σ) from exp and 2u·σ from the two roundings, under 3.2u.
            case SIGMOID -> 4 * arithmetic.ulp(0.5);
            // erfc(−x/√2)/2: 6u, and 3u·|x|φ(x) < u from the argument.
            case NORMCDF -> 7 * arithmetic.ulp(0.5);
            // max(x, 0) + log(1 + e), e = exp(−|x|): 4u from exp, u from 1 + e, 4u from log, and the last rounding.
            case SOFTPLUS -> addUp(9 * arithmetic.ulp(0.5), arithmetic.ulp(size));
            // 1/cosh(x): 8u and u.
            case SECH -> 10 * arithmetic.ulp(0.5);
            default -> ULPS * arithmetic.ulp(size);
        };
    }
}
