package org.supnet.internal.export;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.supnet.function.Formula;
import org.supnet.internal.export.LatexFormula.Term;

/** Typesets a formula. */
final class LatexFormula implements Formula.Visitor<Term> {
    /** A longer term gets a name, so that it fits a line and the text is linear in the size of the formula. */
    private static final int LONGEST_TERM = 160;

    private static final Set<String> OPERATORS = Set.of("sin", "cos", "tan", "sinh", "cosh", "tanh", "exp", "ln");

    /** How tightly a term holds together, from loosest to tightest. A leading minus counts as a sum. */
    enum Binding {
        SUM,
        PRODUCT,
        ATOM
    }

    record Term(String text, Binding binding) {
        String operand(Binding needed) {
            return binding.compareTo(needed) >= 0 ? text : bracketed(text);
        }
    }

    private final List<String> variables;
    private final List<String> parts = new ArrayList<>();

    private LatexFormula(List<String> variables) {
        this.variables = variables;
    }

    /** Returns the rows of an aligned display that sets {@code left} equal to a formula in these variables. */
    static List<String> equation(String left, Formula formula, List<String> variables) {
        LatexFormula visitor = new LatexFormula(variables);
        String result = formula.accept(visitor).text;
        visitor.parts.add(0, left + " &= " + result);
        return visitor.parts;
    }

    /** Typesets a decimal such as -1.5e-7. */
    static String number(String decimal) {
        String[] parts = decimal.replace('E', 'e').replace("e+", "e").split("e", -1);
        String digits = parts[0].endsWith(".0") ? parts[0].substring(0, parts[0].length() - 2) : parts[0];
        return parts.length == 1 ? digits : digits + " \\times 10^{" + parts[1] + "}";
    }

    private static String bracketed(String text) {
        return "\\left(" + text + "\\right)";
    }

    @Override
    public Term constant(double value, String exact) {
        if (exact.startsWith("-")) {
            return negate(constant(-value, exact.substring(1)));
        }
        String[] fraction = exact.split("/", -1);
        if (fraction.length == 2) {
            return divide(new Term(fraction[0], Binding.ATOM), new Term(fraction[1], Binding.ATOM));
        }
        String text = exact.equals("pi") ? "\\pi" : number(exact);
        return new Term(text, text.contains("times") ? Binding.PRODUCT : Binding.ATOM);
    }

    @Override
    public Term variable(int input) {
        return new Term(variables.get(input), Binding.ATOM);
    }

    @Override
    public Term add(Term a, Term b) {
        return term(a.text + " + " + b.operand(Binding.PRODUCT), Binding.SUM);
    }

    @Override
    public Term subtract(Term a, Term b) {
        return term(a.text + " - " + b.operand(Binding.PRODUCT), Binding.SUM);
    }

    @Override
    public Term multiply(Term a, Term b) {
        String right = b.operand(Binding.PRODUCT);
        // Side by side, 2 and 3 would be 23, and 2 and a fraction a mixed number.
        boolean dot = Character.isDigit(right.charAt(0)) || right.startsWith("\\frac");
        return term(a.operand(Binding.PRODUCT) + (dot ? " \\cdot " : "\\,") + right, Binding.PRODUCT);
    }

    @Override
    public Term divide(Term a, Term b) {
        return term("\\frac{" + a.text + "}{" + b.text + "}", Binding.PRODUCT);
    }

    @Override
    public Term negate(Term a) {
        return term("-" + a.operand(Binding.PRODUCT), Binding.SUM);
    }

    @Override
    public Term integerPower(Term base, long exponent) {
        return power(base, new Term(Long.toString(exponent), Binding.ATOM));
    }

    @Override
    public Term power(Term base, Term exponent) {
        return term(base.operand(Binding.ATOM) + "^{" + exponent.text + "}", Binding.PRODUCT);
    }

    @Override
    public Term min(Term a, Term b) {
        return term("\\min" + bracketed(a.text + ", " + b.text), Binding.ATOM);
    }

    @Override
    public Term max(Term a, Term b) {
        return term("\\max" + bracketed(a.text + ", " + b.text), Binding.ATOM);
    }

    @Override
    public Term function(String name, Term x) {
        Term one = constant(1, "1");
        return switch (name) {
            case "sqrt" -> term("\\sqrt{" + x.text + "}", Binding.PRODUCT);
            case "cbrt" -> term("\\sqrt[3]{" + x.text + "}", Binding.PRODUCT);
            case "abs" -> term("\\left|" + x.text + "\\right|", Binding.ATOM);
            case "relu" -> max(x, constant(0, "0"));
            case "expm1" -> subtract(function("exp", x), one);
            case "log1p" -> function("ln", add(one, x));
            case "sigmoid" -> divide(one, add(one, function("exp", negate(x))));
            case "softplus" -> function("log1p", function("exp", x));
            default -> term(operator(name) + bracketed(x.text), Binding.ATOM);
        };
    }

    private static String operator(String name) {
        return switch (name) {
            case "asin", "acos", "atan" -> "\\arc" + name.substring(1);
            case "log2", "log10" -> "\\log_{" + name.substring("log".length()) + "}";
            case "normcdf" -> "\\Phi";
            default -> OPERATORS.contains(name) ? "\\" + name : "\\operatorname{" + name + "}";
        };
    }

    @Override
    public Term ifLess(Term a, Term b, Term then, Term otherwise) {
        return term(
                "\\begin{cases} " + then.text + " & \\text{if } " + a.text + " < " + b.text + " \\\\ " + otherwise.text
                        + " & \\text{otherwise} \\end{cases}",
                Binding.SUM);
    }

    private Term term(String text, Binding binding) {
        if (text.length() <= LONGEST_TERM) {
            return new Term(text, binding);
        }
        String name = "\\tau_{" + (parts.size() + 1) + "}";
        parts.add("\\text{with } " + name + " &= " + text);
        return new Term(name, Binding.ATOM);
    }
}
