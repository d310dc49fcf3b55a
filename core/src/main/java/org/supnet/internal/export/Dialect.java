package org.supnet.internal.export;

import java.util.Optional;

/** How a programming language spells the operations of a formula, beyond + − * /. */
interface Dialect {
    String literal(double x);

    /** Returns the statement that gives a new name a value. */
    String definition(String name, String value);

    /** Returns the name of a function of formulas, or of pow, if the language has it. */
    Optional<String> function(String name);

    /** Returns the value {@code then} where a &lt; b, and {@code otherwise} elsewhere. */
    default String choice(String a, String b, String then, String otherwise) {
        return a + " < " + b + " ? " + then + " : " + otherwise;
    }
}
