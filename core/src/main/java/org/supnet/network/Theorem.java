package org.supnet.network;

/**
 * The universal approximation theorems. Each gives a condition on the activation under which networks with one hidden
 * layer come as close as one likes to every continuous function on every box.
 */
public enum Theorem {
    /** Cybenko, 1989. */
    CYBENKO("continuous and sigmoidal"),

    /** Hornik, 1991. */
    HORNIK("continuous, bounded and not constant"),

    /** Leshno, Lin, Pinkus and Schocken, 1993. Not being a polynomial is also necessary. */
    LESHNO("locally bounded, piecewise continuous and not a polynomial");

    private final String condition;

    Theorem(String condition) {
        this.condition = condition;
    }

    /** Returns what the activation must be. */
    public String condition() {
        return condition;
    }
}
