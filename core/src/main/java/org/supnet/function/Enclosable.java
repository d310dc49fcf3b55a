package org.supnet.function;

import java.util.List;
import org.supnet.interval.Interval;

/** A function whose values over a whole box can be bounded, so that statements about it can be proven. */
public interface Enclosable extends RealFunction {
    /**
     * Returns a lambda that can be certified because you vouch for it: |f(p) − f(q)| ≤ constant · ‖p − q‖₂ in the box,
     * with the doubles that it returns taken as exact. Certificates list this assumption.
     */
    static Enclosable lipschitz(RealFunction function, double constant) {
        return new LipschitzFunction(function, constant);
    }

    /** Returns an interval that holds the exact value at every point of the box. */
    Interval enclose(Box box);

    /** Returns what the enclosures take on trust. Formulas and networks take nothing on trust. */
    default List<String> assumptions() {
        return List.of("the enclosures that " + getClass().getName() + " returns are true");
    }
}
