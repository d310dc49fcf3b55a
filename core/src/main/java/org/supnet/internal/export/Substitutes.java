package org.supnet.internal.export;

import static java.util.Map.entry;

import java.util.Map;
import java.util.Optional;
import org.supnet.function.Formula;

/**
 * How exported code computes a function that its language lacks. The bound on its rounding error counts on exactly
 * these steps (see {@code MathLibrary}), so change the two together. Each passes a NaN on.
 */
public final class Substitutes {
    /**
     * The midpoint rule with step h = 1/2 on erfc(a) = (2a/π) exp(−a²) ∫₀^∞ exp(−t²)/(t² + a²) dt, plus the residue of
     * the pole at t = ia while a &lt; π/h, is off by a relative exp(−π²/h²) = 7e-18. Its weights are exp(−t²)/π at t =
     * 1/4, 3/4, ..., and all terms are positive. So that a² is not rounded, a is split into a half whose square is exact
     * and a rest, which leaves a factor exp(d) with |d| &lt; 3e-5.
     */
    private static final String ERFC = """
            a = min(abs(x), 28); s = a^2;
            split = 134217729*a; half = split - (split - a); d = (half - a)*(half + a);
            rule = a*(3.4532015562339372e-18/(s + 39.0625) + 1.3931209375186925e-15/(s + 33.0625)
                + 3.4088545407919113e-13/(s + 27.5625) + 5.059188713200906e-11/(s + 22.5625)
                + 4.55413654670324e-09/(s + 18.0625) + 2.4864743044832886e-07/(s + 14.0625)
                + 8.234072037663923e-06/(s + 10.5625) + 0.00016538575794068584/(s + 7.5625)
                + 0.002014810997298772/(s + 5.0625) + 0.014887551487783037/(s + 3.0625)
                + 0.06672137678689243/(s + 1.5625) + 0.18136750608957886/(s + 0.5625)
                + 0.29902446510372366/(s + 0.0625));
            pole = if(a < 6.283185307179586, 2/(1 + exp(12.566370614359172*a)), 0);
            tail = (rule + rule*d*(1 + d*(0.5 + d/6)))*exp(-half^2) + pole;
            if(x < 0, 2 - tail, tail)""";

    /** Below 1/2, the Maclaurin series (2/√π) Σ (−1)ⁿ x²ⁿ⁺¹/(n! (2n + 1)), whose next term is under 1e-18. */
    private static final String ERF = """
            s = x^2;
            rest = s*(1/3 - s*(1/10 - s*(1/42 - s*(1/216 - s*(1/1320 - s*(1/9360 - s*(1/75600 - s*(1/685440
                - s*(1/6894720 - s*(1/76204800 - s*(1/918086400 - s/11975040000)))))))))));
            large = 1 - erfc(abs(x));
            if(abs(x) < 0.5, x + x*(0.1283791670955126 - 1.1283791670955126*rest), if(x < 0, -large, large))""";

    private static final Map<String, String> FORMULAS = Map.ofEntries(
            entry("sigmoid", "1/(1 + exp(-x))"),
            entry("softplus", "max(x, 0) + log1p(exp(-abs(x)))"),
            entry("normcdf", "0.5*erfc(-0.7071067811865476*x)"),
            entry("sech", "1/cosh(x)"),
            entry("log2", "ln(x)/0.6931471805599453"),
            entry("expm1", "exp(x) - 1"),
            entry("log1p", "ln(1 + x)"),
            entry("relu", "max(x, 0)"),
            entry("step", "if(x < 0, 0, if(x > 0, 1, x + 0.5))"),
            entry("sign", "if(x < 0, -1, if(x > 0, 1, x))"),
            entry("erf", ERF),
            entry("erfc", ERFC));

    private Substitutes() {}

    /** Returns the formula in x that stands in for a function, if there is one. */
    public static Optional<Formula> of(String function) {
        return Optional.ofNullable(FORMULAS.get(function)).map(text -> Formula.parse(text, "x"));
    }
}
