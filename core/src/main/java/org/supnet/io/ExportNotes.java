package org.supnet.io;

import static org.supnet.internal.floating.Directed.addUp;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.OptionalDouble;
import java.util.stream.Collectors;
import org.supnet.budget.Budget;
import org.supnet.budget.StopReason;
import org.supnet.function.Box;
import org.supnet.function.Formula;
import org.supnet.function.UndefinedException;
import org.supnet.internal.expression.Expression;
import org.supnet.internal.expression.Variables;
import org.supnet.network.Network;
import org.supnet.norm.Certificate;
import org.supnet.norm.SupNorm;

/**
 * What an export says of its error. The bound is proven here, for the weights and the arithmetic that are written.
 *
 * @param statement the bound with its assumptions, or why there is none
 */
record ExportNotes(OptionalDouble bound, String statement) {
    /** Proves what can be proven about a network that has been rounded from the original. */
    static ExportNotes prove(SavedNetwork original, SavedNetwork written, Budget budget) {
        if (written.box().isEmpty() || written.target().isEmpty()) {
            return none(written.box().isEmpty() ? "the box is not known" : "the target is no known formula", written)
                    .withChange(original, written, budget);
        }
        Box box = written.box().get();
        double rounding = written.precision().roundingBound(written.network(), box);
        if (!Double.isFinite(rounding)) {
            return none("an overflow or a NaN in " + written.precision() + " cannot be ruled out", written);
        }
        Certificate exact;
        try {
            exact = SupNorm.with(budget).certify(written.target().get(), written.network(), box);
        } catch (UndefinedException e) {
            return none(String.valueOf(e.getMessage()), written);
        }
        double bound = addUp(exact.upper(), rounding);
        if (!Double.isFinite(bound)) {
            return none(exact.stopReason().description(), written);
        }
        String loose = exact.stopReason() == StopReason.COMPLETED
                ? ""
                : " It may be loose, as " + exact.stopReason().description() + ".";
        return new ExportNotes(
                OptionalDouble.of(bound),
                "at most " + Decimals.up(bound) + " at every point of the box, of which rounding is "
                        + Decimals.up(rounding) + ". This is proven for the weights below, if "
                        + written.precision().assumption() + "." + loose);
    }

    private static ExportNotes none(String reason, SavedNetwork written) {
        String claim = written.error().isEmpty()
                ? ""
                : " The saved network states an error of "
                        + Decimals.up(written.error().getAsDouble()) + ", which has not been checked.";
        return new ExportNotes(OptionalDouble.empty(), "no bound is proven, as " + reason + "." + claim);
    }

    /** Rounding can ruin a network with large weights, and without a target nothing else would show it. */
    private ExportNotes withChange(SavedNetwork original, SavedNetwork written, Budget budget) {
        if (written.box().isEmpty() || written.network().equals(original.network())) {
            return this;
        }
        double change = SupNorm.with(budget)
                .estimate(original.network(), written.network(), written.box().get())
                .value();
        return new ExportNotes(
                bound,
                statement
                        + String.format(
                                Locale.ROOT,
                                " Rounding the weights to %s moved the network by about %.2g (sampled).",
                                written.precision(),
                                change));
    }

    /** Returns the whole description of a network, a sentence or two for each topic. */
    List<String> describe(SavedNetwork written) {
        Network network = written.network();
        List<String> notes = new ArrayList<>();
        notes.add("A neural network written by supnet. Precision: " + written.precision() + ". Layers: "
                + network.layers().stream().map(String::valueOf).collect(Collectors.joining(", ")) + ".");
        written.outputName().ifPresent(name -> notes.add("Output: " + name));
        written.target().ifPresent(target -> notes.add("Target: " + plain(target)));
        List<String> names = inputNames(written);
        for (int i = 0; i < names.size(); i++) {
            Box box = written.box().orElse(null);
            notes.add((names.size() == 1 ? "Input: " : "Input " + i + ": ")
                    + names.get(i)
                    + (box == null ? "" : ", from " + box.low(i) + " to " + box.high(i)));
        }
        notes.add("Error: " + statement);
        return List.copyOf(notes);
    }

    static List<String> inputNames(SavedNetwork saved) {
        return saved.inputNames()
                .orElseGet(() -> Variables.standard(List.of(), saved.network().inputs()));
    }

    /** Comments hold only ASCII, so x² is better written x^2. */
    private static String plain(Formula formula) {
        String text = formula.toString();
        return text.chars().allMatch(c -> c < 128)
                ? text
                : Expression.parse(text, formula.variables()).toString();
    }
}
