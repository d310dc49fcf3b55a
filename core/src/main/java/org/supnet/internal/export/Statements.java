package org.supnet.internal.export;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.supnet.function.Formula;
import org.supnet.internal.export.Statements.Term;
import org.supnet.network.Activation;

/** Translates a formula in one variable, z, into code that performs the same operations in the same order. */
final class Statements implements Formula.Visitor<Term> {
    /** A longer term gets a name, which keeps lines short and the code linear in the size of the formula. */
    private static final int LONGEST_TERM = 48;

    /**
     * An expression.
     *
     * @param closed whether it can be an operand without brackets
     * @param varies whether z occurs in it
     */
    record Term(String text, boolean closed, boolean varies) {
        String operand() {
            return closed ? text : "(" + text + ")";
        }
    }

    /** The definitions that come first, and the result. */
    record Body(List<String> definitions, Term result) {}

    private static final Term Z = new Term("z", true, true);

    private final Dialect dialect;
    private final Term argument;
    private final List<String> definitions;

    private Statements(Dialect dialect, Term argument, List<String> definitions) {
        this.dialect = dialect;
        this.argument = argument;
        this.definitions = definitions;
    }

    static Body of(Formula formula, Dialect dialect) {
        Statements code = new Statements(dialect, Z, new ArrayList<>());
        return new Body(code.definitions, formula.accept(code));
    }

    /**
     * Returns the code of {@link Activation#derivative}. It differs from the formula's derivative only at the kink of a
     * built-in activation, which is at 0. Adding z to the slope there passes a NaN on.
     */
    static Body slopeOf(Activation activation, Dialect dialect) {
        Formula derivative = activation.formula().derivative(0);
        double atZero = activation.derivative(0);
        if (!(Math.abs(derivative.value(0) - atZero) > 1e-14)) {
            return of(derivative, dialect);
        }
        Statements code = new Statements(dialect, Z, new ArrayList<>());
        Term elsewhere = derivative.accept(code);
        Term kink = code.add(Z, code.constant(atZero, Double.toString(atZero)));
        return new Body(code.definitions, code.ifLess(code.constant(0, "0"), code.function("abs", Z), elsewhere, kink));
    }

    @Override
    public Term constant(double value, String exact) {
        String literal = dialect.literal(value);
        return new Term(literal, !literal.startsWith("-"), false);
    }

    @Override
    public Term variable(int input) {
        return argument;
    }

    @Override
    public Term add(Term a, Term b) {
        return infix(a, " + ", b);
    }

    @Override
    public Term subtract(Term a, Term b) {
        return infix(a, " - ", b);
    }

    @Override
    public Term multiply(Term a, Term b) {
        return infix(a, " * ", b);
    }

    @Override
    public Term divide(Term a, Term b) {
        return infix(a, " / ", b);
    }

    @Override
    public Term negate(Term a) {
        return term("-" + a.operand(), false, a.varies);
    }

    /** By squaring, since no bound should rest on a library's pow where it need not. */
    @Override
    public Term integerPower(Term base, long exponent) {
        if (exponent <= 0) {
            return exponent == 0 ? constant(1, "1") : divide(constant(1, "1"), integerPower(base, -exponent));
        }
        if (exponent == 1) {
            return base;
        }
        Term x = named(base);
        Term even = integerPower(multiply(x, x), exponent / 2);
        return exponent % 2 == 0 ? even : multiply(even, x);
    }

    @Override
    public Term power(Term base, Term exponent) {
        String pow = dialect.function("pow").orElseThrow();
        return call(pow, base.text + ", " + exponent.text, base.varies || exponent.varies);
    }

    @Override
    public Term min(Term a, Term b) {
        Term first = named(a);
        Term second = named(b);
        return ifLess(second, first, second, first);
    }

    @Override
    public Term max(Term a, Term b) {
        Term first = named(a);
        Term second = named(b);
        return ifLess(first, second, second, first);
    }

    @Override
    public Term function(String name, Term x) {
        Optional<String> own = dialect.function(name);
        if (own.isPresent()) {
            return call(own.get(), x.text, x.varies);
        }
        return Substitutes.of(name).orElseThrow().accept(new Statements(dialect, named(x), definitions));
    }

    @Override
    public Term ifLess(Term a, Term b, Term then, Term otherwise) {
        String choice = dialect.choice(a.operand(), b.operand(), then.operand(), otherwise.operand());
        return term(choice, false, a.varies || b.varies || then.varies || otherwise.varies);
    }

    private Term call(String function, String arguments, boolean varies) {
        // A cast in front binds tighter than any operator here.
        return term(function + "(" + arguments + ")", true, varies);
    }

    private Term infix(Term a, String operator, Term b) {
        return term(a.operand() + operator + b.operand(), false, a.varies || b.varies);
    }

    private Term term(String text, boolean closed, boolean varies) {
        Term term = new Term(text, closed, varies);
        return text.length() > LONGEST_TERM ? named(term) : term;
    }

    /** Returns a term that is cheap to use twice. */
    private Term named(Term term) {
        if (term.closed && !term.text.contains("(")) {
            return term;
        }
        String name = "t" + (definitions.size() + 1);
        definitions.add(dialect.definition(name, term.text));
        return new Term(name, true, term.varies);
    }
}
