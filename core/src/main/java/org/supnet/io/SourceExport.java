package org.supnet.io;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;
import org.supnet.budget.Budget;
import org.supnet.function.Formula;
import org.supnet.internal.check.Require;
import org.supnet.internal.export.CWriter;
import org.supnet.internal.export.JavaWriter;
import org.supnet.internal.export.LatexWriter;
import org.supnet.internal.export.Model;
import org.supnet.internal.export.Numbers;
import org.supnet.internal.export.PythonWriter;
import org.supnet.internal.export.Substitutes;
import org.supnet.internal.expression.Expression;
import org.supnet.network.Activation;
import org.supnet.network.Layer;
import org.supnet.network.Network;
import org.supnet.network.Precision;

/**
 * Writes a network as Java, C, Python or LaTeX that needs nothing from this library.
 *
 * <p>Weights are written exactly. The text carries the box, a test for being inside it, and a bound on the error. That
 * bound is never taken from the saved network: it is proven afresh against the target, for the weights and the precision
 * that are written, and includes the rounding of the exported code. Without a target or a box the text says that there
 * is none. Exports are immutable, and each proves its bound once, when it is first needed.
 */
public final class SourceExport {
    private final SavedNetwork original;
    private final SavedNetwork written;
    private final String name;
    private final String javaPackage;
    private final boolean gradient;
    private final Budget budget;
    private @Nullable ExportNotes notes;

    private SourceExport(
            SavedNetwork original,
            SavedNetwork written,
            String name,
            String javaPackage,
            boolean gradient,
            Budget budget) {
        this.original = original;
        this.written = written;
        this.name = name;
        this.javaPackage = javaPackage;
        this.gradient = gradient;
        this.budget = budget;
    }

    /**
     * Returns the export of a network in the precision in which it was saved, named Network, without a gradient.
     *
     * @throws IllegalArgumentException if an activation relies on the limit of a 0/0, which exported code does not take
     */
    public static SourceExport of(SavedNetwork saved) {
        saved.network().layers().stream().map(Layer::activation).distinct().forEach(SourceExport::requireNoLimit);
        return new SourceExport(saved, saved, "Network", "", false, Budget.standard());
    }

    /** Looks where every activation is known to have a value. A 0/0 elsewhere leaves the export without a bound. */
    private static void requireNoLimit(Activation activation) {
        Formula formula = activation.formula();
        Expression plain = Expression.parse(formula.toString(), formula.variables());
        for (double z = -4; z <= 4 && !activation.isBuiltIn(); z += 0.25) {
            Require.that(
                    !Double.isNaN(plain.value(new double[] {z})),
                    "exported code takes no limits, but the activation '%.80s' is 0/0 at %s;"
                            + " give it its value there with if(%s == %s, ...)",
                    formula,
                    z,
                    formula.variables().get(0),
                    z);
        }
    }

    /**
     * Returns a copy that names the Java class so, and begins each name in C so, in lower case. Any text will do: what
     * no identifier can hold becomes an underscore. A class whose name had to change is not public, so that it compiles
     * in a file of any name.
     */
    public SourceExport withName(String name) {
        return new SourceExport(original, written, Objects.requireNonNull(name, "name"), javaPackage, gradient, budget);
    }

    /** Returns a copy whose Java class is in a package. */
    public SourceExport withPackage(String javaPackage) {
        Require.that(
                JavaWriter.isPackage(javaPackage),
                "the package must be a Java name such as com.example, but was '%.80s'",
                javaPackage);
        return new SourceExport(original, written, name, javaPackage, gradient, budget);
    }

    /** Returns a copy that rounds the weights to a precision and computes in it. The bound is that of the result. */
    public SourceExport withPrecision(Precision precision) {
        return new SourceExport(original, original.withPrecision(precision), name, javaPackage, gradient, budget);
    }

    /** Returns a copy whose code also has the gradient, or for one input the derivative. No bound covers that. */
    public SourceExport withGradient() {
        return new SourceExport(original, written, name, javaPackage, true, budget);
    }

    /** Returns a copy with a budget for the proof. If it runs out, the bound is wider but true, and the text says so. */
    public SourceExport withBudget(Budget budget) {
        return new SourceExport(
                original, written, name, javaPackage, gradient, Objects.requireNonNull(budget, "budget"));
    }

    /** Returns a Java class with static methods {@code value} and {@code inside}, and the constant {@code ERROR}. */
    public String toJava() {
        return JavaWriter.write(model(), javaPackage);
    }

    /** Returns C99, without heap or mutable state, with {@code name_value}, {@code name_inside} and {@code name_error}. */
    public String toC() {
        return CWriter.write(model());
    }

    /** Returns a Python module with {@code value} and {@code inside} on NumPy arrays, and {@code ERROR}. */
    public String toPython() {
        return PythonWriter.write(model());
    }

    /**
     * Returns equations for a LaTeX document that loads amsmath.
     *
     * @throws IllegalArgumentException if a gradient was asked for
     */
    public String toLatex() {
        return LatexWriter.write(model());
    }

    /** Returns the network that is written, with its weights rounded. */
    public Network network() {
        return written.network();
    }

    /**
     * Returns the proven bound on |target − exported code| in the box, if there is one. It holds under the precision's
     * {@link Precision#assumption()}.
     */
    public OptionalDouble errorBound() {
        return notes().bound();
    }

    /** Returns what the text says of its error: the bound with its assumptions, or why there is none. */
    public String errorStatement() {
        return notes().statement();
    }

    /** Returns the paragraphs of the opening comment: layers, target, inputs with their ranges, and error. */
    public List<String> description() {
        return notes().describe(written);
    }

    /**
     * Returns the formula in x by which exported code computes a function, such as {@code softplus} or {@code erfc},
     * where its language has none. An exporter of your own that follows these keeps the {@link #errorBound()}. Those of
     * {@code erf} and {@code erfc} need double precision.
     */
    public static Optional<Formula> substitute(String function) {
        return Substitutes.of(function);
    }

    private synchronized ExportNotes notes() {
        if (notes == null) {
            notes = ExportNotes.prove(original, written, budget);
        }
        return notes;
    }

    private Model model() {
        List<Layer> layers = Model.layersOf(written.network());
        return new Model(
                name,
                layers,
                Numbers.of(written.precision()),
                written.box(),
                written.target(),
                ExportNotes.inputNames(written),
                description(),
                errorBound().stream().mapToObj(Decimals::up).findFirst(),
                gradient,
                Model.numbered(layers));
    }
}
