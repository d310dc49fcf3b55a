package org.supnet.soundness;

import java.math.BigDecimal;
import java.util.function.BiFunction;
import org.apache.commons.math3.dfp.Dfp;
import org.supnet.Oracle;

/** A formula as text for the library, and as code for the oracle, so that the parser too is under test. */
record Term(String text, BiFunction<Oracle, double[], Dfp> code) {
    static Term number(String decimal) {
        return new Term("(" + decimal + ")", (oracle, x) -> oracle.of(decimal));
    }

    static Term number(double x) {
        return number(new BigDecimal(x).toString());
    }

    static Term pi() {
        return new Term("pi", (oracle, x) -> oracle.pi());
    }

    static Term variable(int i) {
        return new Term("xyz".substring(i, i + 1), (oracle, x) -> oracle.of(x[i]));
    }

    Dfp at(Oracle oracle, double[] x) {
        return Oracle.known(code.apply(oracle, x));
    }

    Term apply(String function) {
        return new Term(function + "(" + text + ")", (oracle, x) -> oracle.apply(function, at(oracle, x)));
    }

    /** Applies one of + - * / ^ min max. */
    Term with(String operation, Term other) {
        String both = operation.length() == 1
                ? "(" + text + operation + other.text + ")"
                : operation + "(" + text + "," + other.text + ")";
        return new Term(both, (oracle, x) -> {
            Dfp a = at(oracle, x);
            Dfp b = other.at(oracle, x);
            return switch (operation) {
                case "+" -> a.add(b);
                case "-" -> a.subtract(b);
                case "*" -> a.multiply(b);
                case "/" -> oracle.divide(a, b);
                case "^" -> oracle.power(a, b);
                case "min" -> a.lessThan(b) ? a : b;
                default -> a.lessThan(b) ? b : a;
            };
        });
    }

    Term with(String operation, String decimal) {
        return with(operation, number(decimal));
    }

    Term ifLess(Term limit, Term then, Term otherwise) {
        return new Term(
                "if(" + text + "<" + limit.text + "," + then.text + "," + otherwise.text + ")",
                (oracle, x) -> (at(oracle, x).lessThan(limit.at(oracle, x)) ? then : otherwise).at(oracle, x));
    }
}
