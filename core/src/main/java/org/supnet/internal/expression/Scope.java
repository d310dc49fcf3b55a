package org.supnet.internal.expression;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.supnet.internal.check.Require;
import org.supnet.internal.expression.Token.Kind;

/**
 * What the names in a formula stand for. Variables and local definitions hide built-in names. An open scope takes
 * each unknown name for a new variable, which is how the variables of a text are found.
 */
final class Scope {
    /** Longer names are neither split into factors nor compared with known ones. */
    private static final int SHORT_NAME = 24;

    private final Source source;
    private final Tape tape;
    private final boolean open;
    private final List<String> variables = new ArrayList<>();
    private final Map<String, Integer> values = new LinkedHashMap<>();

    private Scope(Source source, Tape tape, boolean open) {
        this.source = source;
        this.tape = tape;
        this.open = open;
    }

    static Scope open(Source source, Tape tape) {
        return new Scope(source, tape, true);
    }

    static Scope of(Source source, Tape tape, List<String> variables) {
        Scope scope = new Scope(source, tape, false);
        variables.forEach(scope::addVariable);
        return scope;
    }

    /** Returns the scope in which x stands for a node. */
    static Scope ofArgument(Source source, Tape tape, int x) {
        Scope scope = new Scope(source, tape, false);
        scope.values.put("x", x);
        return scope;
    }

    List<String> variables() {
        return List.copyOf(variables);
    }

    void define(Token name, int value) {
        if (hasValue(name.text())) {
            String taken = variables.contains(spelling(name.text())) ? "the name of a variable" : "already defined";
            throw source.error(name.start(), "'" + source.quote(name) + "' is " + taken, "choose another name");
        }
        values.put(name.text(), value);
    }

    /** Checks the parameters in a heading such as {@code f(x, y) =}, so that their order is never ignored. */
    void declare(Token function, List<Token> parameters) {
        if (open) {
            parameters.forEach(this::value);
        } else if (!parameters.stream().map(p -> spelling(p.text())).toList().equals(variables)) {
            throw source.error(
                    function.start(), "unexpected parameters of '" + source.quote(function) + "'", listing());
        }
    }

    /** Whether the token names a function here. One hidden by a value is still called by a bracket after it. */
    boolean isFunction(Token name, Token next) {
        return name.isName()
                && BuiltIns.isFunction(name.text())
                && (name.kind() == Kind.BUILT_IN || next.kind() == Kind.OPEN || !hasValue(name.text()));
    }

    /** Returns the node that a variable, a definition or a constant stands for. */
    int value(Token name) {
        Integer known = name.kind() == Kind.NAME ? values.get(spelling(name.text())) : null;
        if (known != null) {
            return known;
        }
        if (BuiltIns.isConstant(name.text())) {
            return BuiltIns.canonical(name.text()).equals("e") ? tape.e() : tape.constant(Constant.PI);
        }
        if (open && name.kind() == Kind.NAME) {
            Require.inputs(variables.size() + 1);
            return addVariable(Variables.standardSpelling(name.text()));
        }
        List<String> candidates = new ArrayList<>(values.keySet());
        candidates.add("pi");
        if (!variables.isEmpty()) {
            candidates.addAll(BuiltIns.functions());
        }
        Optional<String> guess = missingBrackets(name.text()).or(() -> nearest(name.text(), candidates));
        throw unknown(
                "variable", name, guess.map(g -> "did you mean " + g + "? ").orElse("") + listing());
    }

    /**
     * Returns the first factor of a name such as xy, x1x2, pix, xsin or the xe of xe^x, or else the name itself.
     *
     * @throws IllegalArgumentException if an unknown name is called as a function
     */
    Token firstFactor(Token name, Token next) {
        String text = name.text();
        boolean plain = name.kind() == Kind.NAME;
        if (BuiltIns.isFunction(text) || BuiltIns.isConstant(text) || (plain && isValue(text))) {
            return name;
        }
        if (plain && text.length() <= SHORT_NAME && isProduct(text, next)) {
            int length = factorLength(text);
            return new Token(Kind.NAME, text.substring(0, length), name.start(), name.start() + length);
        }
        if (next.kind() == Kind.OPEN && !(open && plain && text.length() == 1 && "fgh".indexOf(text.charAt(0)) < 0)) {
            throw unknown(
                    "function",
                    name,
                    nearest(text, BuiltIns.functions())
                            .map(guess -> "did you mean " + guess + "?")
                            .orElse("the functions are " + String.join(" ", BuiltIns.functions())));
        }
        return name;
    }

    /** A repeated factor, or a bracket after anything but a function, is more likely a slip than a product. */
    private boolean isProduct(String name, Token next) {
        Set<String> factors = new HashSet<>();
        String rest = name;
        while (!rest.isEmpty()) {
            if (next.kind() == Kind.OPEN ? BuiltIns.isFunction(rest) : rest.equals("e") && next.is("^")) {
                return true;
            }
            String factor = rest.substring(0, factorLength(rest));
            if (!(factor.equals("pi") || isValue(factor)) || !factors.add(factor)) {
                return false;
            }
            rest = rest.substring(factor.length());
        }
        return next.kind() != Kind.OPEN;
    }

    /** A factor is pi, or one letter with any digits after it. */
    private static int factorLength(String name) {
        if (name.startsWith("pi")) {
            return 2;
        }
        int length = name.offsetByCodePoints(0, 1);
        while (length < name.length() && !Character.isLetter(name.codePointAt(length))) {
            length++;
        }
        return length;
    }

    private boolean isValue(String name) {
        return hasValue(name) || (open && Variables.isStandard(Variables.standardSpelling(name)));
    }

    private boolean hasValue(String name) {
        return values.containsKey(spelling(name));
    }

    private String spelling(String name) {
        return values.containsKey(name) ? name : Variables.standardSpelling(name);
    }

    private int addVariable(String name) {
        int node = tape.variable(variables.size());
        variables.add(name);
        values.put(name, node);
        return node;
    }

    private IllegalArgumentException unknown(String kind, Token name, String advice) {
        return source.error(name.start(), "unknown " + kind + " '" + source.quote(name) + "'", advice);
    }

    private String listing() {
        return switch (variables.size()) {
            case 0 -> "a constant can have no variables";
            case 1 -> "the variable is " + variables.get(0);
            default -> "the variables are " + String.join(", ", variables);
        };
    }

    /** Returns sin(x) for sinx. */
    private Optional<String> missingBrackets(String name) {
        for (int split = Math.min(name.length() - 1, SHORT_NAME); split > 0; split--) {
            if (BuiltIns.isFunction(name.substring(0, split)) && hasValue(name.substring(split))) {
                return Optional.of(name.substring(0, split) + "(" + name.substring(split) + ")");
            }
        }
        return Optional.empty();
    }

    /** Returns the first of the nearest candidates, if it is near enough to be what was meant. */
    private static Optional<String> nearest(String name, List<String> candidates) {
        Optional<String> best = Optional.empty();
        int bound = name.length() > SHORT_NAME ? 0 : Math.min(3, (name.length() + 4) / 3);
        for (String candidate : candidates) {
            if (Math.abs(candidate.length() - name.length()) < bound) {
                int distance = distance(name.toLowerCase(Locale.ROOT), candidate.toLowerCase(Locale.ROOT));
                if (distance < bound) {
                    bound = distance;
                    best = Optional.of(candidate);
                }
            }
        }
        return best;
    }

    /** Counts the insertions, deletions, replacements and swaps of neighbours that turn one word into the other. */
    private static int distance(String s, String t) {
        int[][] d = new int[s.length() + 1][t.length() + 1];
        for (int i = 0; i <= s.length(); i++) {
            for (int j = 0; j <= t.length(); j++) {
                if (i == 0 || j == 0) {
                    d[i][j] = i + j;
                    continue;
                }
                int replace = d[i - 1][j - 1] + (s.charAt(i - 1) == t.charAt(j - 1) ? 0 : 1);
                d[i][j] = Math.min(replace, Math.min(d[i - 1][j], d[i][j - 1]) + 1);
                if (i > 1 && j > 1 && s.charAt(i - 1) == t.charAt(j - 2) && s.charAt(i - 2) == t.charAt(j - 1)) {
                    d[i][j] = Math.min(d[i][j], d[i - 2][j - 2] + 1);
                }
            }
        }
        return d[s.length()][t.length()];
    }
}
