package org.supnet.cli;

import java.util.StringJoiner;
import org.supnet.function.Box;
import org.supnet.function.Formula;

/** A formula, and the box in which it is wanted. */
record Target(Formula formula, Box box) {
    /** Writes a point with the formula's names for its coordinates. */
    String at(double[] point) {
        StringJoiner text = new StringJoiner(", ");
        for (int i = 0; i < point.length; i++) {
            text.add(formula.variables().get(i) + " = " + point[i]);
        }
        return text.toString();
    }
}
