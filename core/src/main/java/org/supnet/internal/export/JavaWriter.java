package org.supnet.internal.export;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.supnet.internal.check.Require;

/** Writes a Java class that needs only java.lang. */
public final class JavaWriter extends LoopWriter {
    private static final Set<String> MISSING = Set.of("sech", "log2", "normcdf", "sigmoid", "softplus", "relu", "step");

    /** Functions that get a method in double precision, each before those that it calls. */
    private static final List<String> SUPPLIED = List.of("erf", "erfc");

    private static final Set<String> KEYWORDS = Set.of(("abstract assert boolean break byte case catch char class const"
                    + " continue default do double else enum extends false final finally float for goto if implements"
                    + " import instanceof int interface long native new null package private protected public return"
                    + " short static strictfp super switch synchronized this throw throws transient true try void"
                    + " volatile while _")
            .split(" "));

    /** Words that no class may be called, and classes that the code must not hide. */
    private static final Set<String> TAKEN = Set.of(
            "var",
            "yield",
            "record",
            "sealed",
            "permits",
            "Math",
            "Double",
            "Float",
            "String",
            "IllegalArgumentException");

    // A class initialises its arrays in one method of at most 64 KB: 8 bytes for each literal, or for each string.
    private static final int MAX_LITERALS = 4_000;
    private static final int NUMBERS_IN_A_STRING = 2_000;
    private static final int MAX_PARAMETERS = 10_000_000;
    private static final int MAX_LAYERS = 200;
    private static final int MAX_STATEMENTS = 1_000;

    private final long parameters;
    private final Set<String> supplied;

    private JavaWriter(Model model, Set<String> supplied) {
        super(model);
        this.supplied = supplied;
        this.parameters = model.layers().stream()
                .mapToLong(l -> l.width() * (l.inputs() + 1L))
                .sum();
    }

    /** Returns the source file, in a package unless that is empty. */
    public static String write(Model model, String packageName) {
        return new JavaWriter(model, new HashSet<>()).file(packageName);
    }

    /** Whether the text is a package's name in ASCII. */
    public static boolean isPackage(String name) {
        return List.of(name.split("\\.", -1)).stream()
                .allMatch(part -> part.matches("[A-Za-z_][A-Za-z0-9_]*") && !KEYWORDS.contains(part));
    }

    private String file(String packageName) {
        Require.that(
                parameters <= MAX_PARAMETERS && model.depth() <= MAX_LAYERS,
                "a Java class can hold at most %,d weights and %d layers, but the network has %,d and %d",
                MAX_PARAMETERS,
                MAX_LAYERS,
                parameters,
                model.depth());
        model.notes().forEach(note -> out.comment("//", note));
        out.add("");
        if (!packageName.isEmpty()) {
            out.add("package " + packageName + ";");
            out.add("");
        }
        String plain = model.identifier();
        String name = KEYWORDS.contains(plain) || TAKEN.contains(plain) ? plain + "_" : plain;
        // A public class compiles only in a file of its own name, and the file is likely to have the name as given.
        out.open((name.equals(model.name()) ? "public " : "") + "final class " + name + " {");
        model.error().ifPresent(error -> {
            out.add("/** The proven bound on the error of {@link #value} inside the box. */");
            out.add("public static final double ERROR = " + error + ";");
            out.add("");
        });
        tables();
        out.add("");
        out.add("private " + name + "() {}");
        methods();
        activations();
        helpers();
        out.close("}");
        return out.toString();
    }

    private void methods() {
        model.box().ifPresent(box -> {
            begin("Returns whether x is in the box, outside which the network is not to be trusted.", "boolean inside");
            inside(box);
            out.close("}");
        });
        begin("Returns the network's value at x.", real + " value");
        value();
        out.close("}");
        if (model.gradient()) {
            boolean scalar = model.inputs() == 1;
            String what = scalar ? "derivative" : "gradient";
            begin(
                    "Returns the network's " + what + " at x. No error bound covers it.",
                    real + (scalar ? " " : "[] ") + what);
            out.add(zeros("d0", model.inputs()));
            gradient();
            out.add(scalar ? "return d0[0];" : "return d0;");
            out.close("}");
        }
    }

    private void begin(String comment, String signature) {
        int inputs = model.inputs();
        out.add("");
        out.add("/** " + comment + " */");
        out.open("public static " + signature + "(" + real + (inputs == 1 ? "" : "[]") + " x) {");
        if (inputs > 1) {
            out.open("if (x.length != " + inputs + ") {");
            out.add("throw new IllegalArgumentException(\"x must have " + inputs + " inputs, but had \" + x.length);");
            out.close("}");
        }
    }

    private void helpers() {
        Dialect doubles = new JavaWriter(model.in(Numbers.DOUBLE), supplied);
        for (String function : SUPPLIED) {
            if (supplied.contains(function)) {
                out.add("");
                out.open("private static double " + function + "(double z) {");
                finish(Statements.of(Substitutes.of(function).orElseThrow(), doubles));
            }
        }
        if (parameters > MAX_LITERALS) {
            String parse = numbers == Numbers.FLOAT ? "Float.parseFloat" : "Double.parseDouble";
            out.add("");
            out.comment("//", "The tables are text because a class file has no room for so many literals.");
            out.open("private static " + real + "[] parse(String... parts) {");
            out.add("String[] words = String.join(\" \", parts).split(\" \");");
            out.add(real + "[] values = new " + real + "[words.length];");
            out.open("for (int i = 0; i < values.length; i++) {");
            out.add("values[i] = " + parse + "(words[i]);");
            out.close("}");
            out.add("return values;");
            out.close("}");
        }
    }

    @Override
    String qualified(String name) {
        return name;
    }

    @Override
    void table(String name, double[] values) {
        String declaration = "private static final " + real + "[] " + name + " = ";
        if (parameters <= MAX_LITERALS) {
            out.open(declaration + "{");
            out.list(numbers.literals(values));
            out.close("};");
            return;
        }
        List<String> decimals = numbers.decimals(values);
        out.open(declaration + "parse(");
        for (int from = 0; from < values.length; from += NUMBERS_IN_A_STRING) {
            int to = Math.min(values.length, from + NUMBERS_IN_A_STRING);
            out.add('"' + String.join(" ", decimals.subList(from, to)) + (to < values.length ? "\"," : "\""));
        }
        out.close(");");
    }

    @Override
    String zeros(String name, int length) {
        return real + "[] " + name + " = new " + real + "[" + length + "];";
    }

    @Override
    void helper(String name, Statements.Body body) {
        Require.that(
                body.definitions().size() <= MAX_STATEMENTS,
                "the activation is too long for a Java method: %s would have %s statements, and may have %s",
                name,
                body.definitions().size(),
                MAX_STATEMENTS);
        out.open("private static " + real + " " + name + "(" + real + " z) {");
        finish(body);
    }

    /** Floats go through the functions on doubles, which is at least as accurate as the bound assumes. */
    @Override
    public Optional<String> function(String name) {
        if (MISSING.contains(name)) {
            return Optional.empty();
        }
        String cast = numbers == Numbers.FLOAT && !name.equals("abs") && !name.equals("sign") ? "(float) " : "";
        if (SUPPLIED.contains(name)) {
            supplied.add(name);
            return Optional.of(cast + name);
        }
        return Optional.of(cast + "Math." + (name.equals("ln") ? "log" : name.equals("sign") ? "signum" : name));
    }
}
