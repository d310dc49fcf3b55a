package org.supnet.internal.taylor;

import java.util.Arrays;
import org.apache.commons.math3.dfp.Dfp;
import org.supnet.Oracle;

/** Evaluates a model's polynomial in the oracle's arithmetic. */
public final class Polynomials {
    private Polynomials() {}

    public static Dfp value(Oracle oracle, TaylorModel model, double[] x) {
        Cell cell = model.cell();
        Monomials monomials = cell.monomials();
        Dfp[] t = new Dfp[x.length];
        Arrays.setAll(
                t,
                v -> oracle.of(x[v])
                        .subtract(oracle.of(cell.center(v)))
                        .divide(oracle.of(cell.radius(v) > 0 ? cell.radius(v) : 1)));
        Dfp sum = oracle.of(0);
        for (int i = 0; i < monomials.size(); i++) {
            if (model.coefficient(i) != 0) {
                Dfp term = oracle.of(model.coefficient(i));
                for (int v = 0; v < t.length; v++) {
                    term = term.multiply(t[v].pow(monomials.exponent(i, v)));
                }
                sum = sum.add(term);
            }
        }
        return sum;
    }
}
