package org.supnet.internal.export;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.supnet.function.Box;
import org.supnet.network.Activation;

/** Writes a Python module that evaluates arrays of points with NumPy. */
public final class PythonWriter implements Dialect {
    private static final Set<String> MISSING = Set.of("sech", "normcdf", "sigmoid", "softplus", "relu", "step");

    /** An exp may overflow on its way to a sigmoid of 0, and np.where computes the branch that it does not take. */
    private static final String QUIET = "@np.errstate(all=\"ignore\")";

    private final Model model;
    private final Numbers numbers;
    private final Lines out = new Lines();
    private boolean needsErf;

    private PythonWriter(Model model) {
        this.model = model;
        this.numbers = model.numbers();
    }

    /** Returns the source file. */
    public static String write(Model model) {
        return new PythonWriter(model).file();
    }

    private String file() {
        // These two lines are fixed, because a comment in either can set the file's encoding.
        out.add("\"\"\"A neural network. Its functions take "
                + (model.inputs() == 1
                        ? "a number, or an array of them."
                        : "a point, or an array with a row for each point.")
                + "\"\"\"");
        out.add("");
        model.notes().forEach(note -> out.comment("#", note));
        out.add("");
        out.add("import numpy as np");
        out.add("");
        out.add("_real = np.float" + (numbers == Numbers.FLOAT ? 32 : 64));
        model.error().ifPresent(error -> out.add("ERROR = " + error + "  # proven inside the box"));
        for (int l = 1; l <= model.depth(); l++) {
            table(
                    "_W" + l,
                    Numbers.weights(model.layer(l)),
                    ".reshape(-1, " + model.layer(l).inputs() + ")");
            table("_B" + l, model.layer(l).biases(), "");
        }
        model.box().ifPresent(this::inside);
        value();
        if (model.gradient()) {
            gradient();
        }
        helpers();
        return out.toString().stripTrailing() + "\n";
    }

    private void table(String name, double[] values, String shape) {
        out.open(name + " = np.array([");
        out.list(numbers.decimals(values));
        out.close("], _real)" + shape);
    }

    private void inside(Box box) {
        table("_LOW", Arrays.stream(box.lows()).map(numbers::atLeast).toArray(), "");
        table("_HIGH", Arrays.stream(box.highs()).map(numbers::atMost).toArray(), "");
        begin("inside(x)", "Whether x is in the box, outside which the network is not to be trusted.");
        out.add("x = _points(x)");
        end("np.all((x >= _LOW) & (x <= _HIGH), axis=-1)");
    }

    private void value() {
        begin("value(x)", "The network's value at x.");
        out.add("h = _points(x)");
        for (int l = 1; l <= model.depth(); l++) {
            out.add("h = " + activated(l, argument(l)));
        }
        end("h[..., 0][()]");
    }

    private void gradient() {
        String what = model.inputs() == 1 ? "derivative" : "gradient";
        begin(what + "(x)", "The network's " + what + " at x. No error bound covers it.");
        out.add("h = _points(x)");
        for (int l = 1; l <= model.depth(); l++) {
            out.add("z" + l + " = " + argument(l));
            out.add("h = " + activated(l, "z" + l));
        }
        out.add("d = np.ones_like(h)");
        for (int l = model.depth(); l >= 1; l--) {
            int number = model.numberOf(model.layer(l).activation());
            out.add("d = " + (number == 0 ? "d" : "(d * _slope" + number + "(z" + l + "))") + " @ _W" + l);
        }
        end(model.inputs() == 1 ? "d[..., 0][()]" : "d");
    }

    private static String argument(int l) {
        return "h @ _W" + l + ".T + _B" + l;
    }

    private String activated(int l, String argument) {
        int number = model.numberOf(model.layer(l).activation());
        return number == 0 ? argument : "_sigma" + number + "(" + argument + ")";
    }

    private void helpers() {
        begin("_points(x)", "Puts the inputs along the last axis.");
        out.add("x = np.asarray(x, _real)");
        if (model.inputs() > 1) {
            out.add("if x.shape[-1:] != (" + model.inputs() + ",):");
            out.add("    raise ValueError(f\"x must have " + model.inputs()
                    + " inputs along its last axis, but had the shape {x.shape}\")");
        }
        end(model.inputs() == 1 ? "x[..., np.newaxis]" : "x");
        for (Activation activation : model.activations()) {
            helper(
                    "_sigma" + model.numberOf(activation),
                    Statements.of(activation.formula(), this),
                    "The activation " + activation + ".");
            if (model.gradient()) {
                helper("_slope" + model.numberOf(activation), Statements.slopeOf(activation, this), "Its derivative.");
            }
        }
        if (needsErf) {
            out.add("");
            out.add("import math  # NumPy has no error function");
            for (String function : List.of("erf", "erfc")) {
                out.add("_" + function + " = np.vectorize(math." + function + ", otypes=[_real])");
            }
        }
    }

    private void helper(String name, Statements.Body body, String comment) {
        out.add("");
        out.comment("#", comment);
        out.add(QUIET);
        out.open("def " + name + "(z):");
        body.definitions().forEach(out::add);
        end(
                body.result().varies()
                        ? body.result().text()
                        : "np.full_like(z, " + body.result().text() + ")");
    }

    private void begin(String signature, String documentation) {
        if (!out.endsWithBlankLine()) {
            out.add("");
        }
        out.add("");
        out.open("def " + signature + ":");
        out.add("\"\"\"" + documentation + "\"\"\"");
    }

    private void end(String result) {
        out.add("return " + result);
        out.close("");
    }

    /** NumPy's versions differ on when a plain number turns floats into doubles. */
    @Override
    public String literal(double x) {
        return numbers == Numbers.FLOAT ? "_real(" + numbers.decimal(x) + ")" : numbers.decimal(x);
    }

    @Override
    public String definition(String name, String value) {
        return name + " = " + value;
    }

    @Override
    public Optional<String> function(String name) {
        needsErf |= name.startsWith("erf");
        String own = switch (name) {
            case "erf", "erfc" -> "_" + name;
            case "asin", "acos", "atan" -> "np.arc" + name.substring(1);
            case "ln" -> "np.log";
            case "pow" -> "np.power";
            default -> "np." + name;
        };
        return MISSING.contains(name) ? Optional.empty() : Optional.of(own);
    }

    @Override
    public String choice(String a, String b, String then, String otherwise) {
        return "np.where(" + a + " < " + b + ", " + then + ", " + otherwise + ")";
    }
}
