package org.supnet.internal.export;

import java.util.Locale;
import java.util.Optional;
import java.util.Set;

/** Writes C99 that uses no heap and no mutable state. Every name has a prefix and a suffix, so none is a keyword. */
public final class CWriter extends LoopWriter {
    private static final Set<String> MISSING = Set.of("sech", "normcdf", "sigmoid", "softplus", "relu", "step", "sign");

    /** The least that an int may hold, as on a 16-bit controller. */
    private static final int SMALL_INT = 32_767;

    private final String prefix;

    private CWriter(Model model) {
        super(model);
        this.prefix = model.identifier().toLowerCase(Locale.ROOT) + "_";
    }

    /** Returns the source file. */
    public static String write(Model model) {
        return new CWriter(model).file();
    }

    private String file() {
        model.notes().forEach(note -> out.comment("//", note));
        out.add("");
        out.add("#include <math.h>");
        out.add("");
        model.error().ifPresent(error -> {
            out.comment("//", "The proven bound on the error of " + qualified("value") + " inside the box.");
            out.add("const double " + qualified("error") + " = " + error + ";");
            out.add("");
        });
        tables();
        activations();
        String x = model.inputs() == 1 ? real + " x" : "const " + real + " x[" + model.inputs() + "]";
        model.box().ifPresent(box -> {
            begin("Whether x is in the box, outside which the network is not to be trusted.", "int", "inside", x);
            inside(box);
            out.close("}");
        });
        begin("The network's value at x.", real, "value", x);
        value();
        out.close("}");
        if (model.gradient()) {
            gradient(x);
        }
        return out.toString();
    }

    private void gradient(String x) {
        if (model.inputs() == 1) {
            begin("The network's derivative at x. No error bound covers it.", real, "derivative", x);
            out.add(zeros("d0", 1));
            gradient();
            out.add("return d0[0];");
        } else {
            String parameters = x + ", " + real + " gradient[" + model.inputs() + "]";
            begin("Writes the network's gradient at x. No error bound covers it.", "void", "gradient", parameters);
            out.add(zeros("d0", model.inputs()));
            gradient();
            loop("k", model.inputs());
            out.add("gradient[k] = d0[k];");
            out.close("}");
        }
        out.close("}");
    }

    private void begin(String comment, String type, String name, String parameters) {
        out.add("");
        out.comment("//", comment);
        out.open(type + " " + qualified(name) + "(" + parameters + ") {");
    }

    @Override
    String qualified(String name) {
        return prefix + name;
    }

    @Override
    void table(String name, double[] values) {
        out.open("static const " + real + " " + name + "[" + values.length + "] = {");
        out.list(numbers.literals(values));
        out.close("};");
    }

    @Override
    String zeros(String name, int length) {
        return real + " " + name + "[" + length + "] = {0};";
    }

    @Override
    String indexType() {
        return model.layers().stream().allMatch(l -> (long) l.width() * l.inputs() <= SMALL_INT) ? "int" : "long";
    }

    @Override
    void helper(String name, Statements.Body body) {
        out.open("static " + real + " " + name + "(" + real + " z) {");
        if (!body.result().varies()) {
            out.add("(void) z;");
        }
        finish(body);
    }

    @Override
    public Optional<String> function(String name) {
        String own = name.equals("ln") ? "log" : name.equals("abs") ? "fabs" : name;
        return MISSING.contains(name) ? Optional.empty() : Optional.of(own + (numbers == Numbers.FLOAT ? "f" : ""));
    }
}
