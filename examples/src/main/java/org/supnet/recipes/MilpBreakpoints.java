package org.supnet.recipes;

import java.util.Locale;
import org.supnet.construct.Construction;
import org.supnet.construct.PiecewiseLinear;
import org.supnet.function.Box;
import org.supnet.function.Formula;

/**
 * Turns a nonlinear cost into the fewest breakpoints for a mixed-integer linear program. Each piece costs the solver a
 * binary variable, and a cost that is off by at most ε moves the optimal value by at most ε.
 */
public final class MilpBreakpoints {
    /** A steam turbine's hourly cost at p megawatts: a parabola, with a ripple from each valve that opens. */
    static final Formula COST = Formula.parse("560 + 7.9p + 0.0016p^2 + 300|sin(0.0315(p - 100))|", "p");

    static final Box OUTPUT = Box.of(100, 600);
    static final double TOLERANCE = 10;

    private MilpBreakpoints() {}

    static Construction<PiecewiseLinear> fit() {
        return PiecewiseLinear.fewestPieces(COST, OUTPUT, TOLERANCE);
    }

    /** Prints the breakpoints as CSV, ready for a solver's piecewise-linear or SOS2 constraint. */
    public static void main(String[] args) {
        Construction<PiecewiseLinear> fit = fit();
        PiecewiseLinear cost = fit.result();
        System.err.printf(
                Locale.ROOT,
                "%d pieces, %s within %s%n",
                cost.pieces(),
                fit.isProven() ? "proven" : "sampled",
                TOLERANCE);
        System.out.println("megawatts,cost");
        for (double p : cost.breakpoints()) {
            System.out.println(p + "," + cost.value(p));
        }
    }
}
