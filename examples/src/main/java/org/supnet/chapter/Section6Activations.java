package org.supnet.chapter;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.supnet.Approximation;
import org.supnet.Approximator;
import org.supnet.chapter.press.Results;
import org.supnet.chapter.press.Table;
import org.supnet.chapter.press.Value;
import org.supnet.figure.Axis;
import org.supnet.figure.Chart;
import org.supnet.figure.Figure;
import org.supnet.figure.Ink;
import org.supnet.figure.Series;
import org.supnet.function.Box;
import org.supnet.function.Formula;
import org.supnet.network.Activation;
import org.supnet.norm.Certificate;
import org.supnet.norm.Witness;

/** Section 19.6: every activation converges, unless it is a polynomial. */
final class Section6Activations {
    private static final Formula F = Formula.parse("1/(1 + 25*x^2)");
    private static final Box BOX = Box.of(-1, 1);
    private static final List<Integer> WIDTHS = List.of(1, 3, 6, 12);
    private static final List<String> NAMES = List.of(
            "sigmoid",
            "tanh",
            "gaussian",
            "sine",
            "step",
            "relu",
            "leaky_relu(0.1)",
            "elu(1)",
            "gelu",
            "silu",
            "softplus");

    private Section6Activations() {}

    static void run(Results results) {
        Table table =
                results.newTable("activation_errors", "activation", "1 neuron", "3 neurons", "6 neurons", "12 neurons");
        Chart bounded = chart("Bounded activations");
        Chart unbounded = chart("Unbounded activations");
        for (String name : NAMES) {
            Activation activation = Activation.named(name);
            Series errors = errors(activation.name().replace('_', ' '), activation, table);
            // Tanh's line falls on the sigmoid's, which must show from under it.
            errors = name.equals("sigmoid") ? errors.in(Drawing.TARGET).withWidth(4) : errors;
            bounded = activation.isBounded() ? bounded.with(errors) : bounded;
            unbounded = activation.isBounded() ? unbounded : unbounded.with(errors);
        }

        // snippet: floor
        Activation quartic = Activation.polynomial(0, 0, 0, 0, 1); // z^4
        Witness<Formula> floor = Witness.forDegree(F, BOX, quartic.degree());
        // end
        if (!floor.isProven()) {
            throw new IllegalStateException("the floor was not proven");
        }
        results.put("floor", Value.atLeast(floor.lowerBound()));
        Chart stalled = Chart.of(
                        "A polynomial stalls",
                        widths(),
                        Axis.linear("proven error").withRange(0, 0.55))
                .with(errors("z⁴", quartic, table).in(Ink.VERMILION))
                .with(Series.horizontal("proven floor", floor.lowerBound()));
        double[] points =
                Arrays.stream(floor.points()).mapToDouble(point -> point[0]).toArray();
        Chart best = Drawing.chart("The best that any width of z⁴ can do")
                .with(new Drawing(BOX).fit(F, "best quartic", floor.best()))
                .with(Drawing.points("witness", points, floor.best()));
        results.show("activations", Figure.of(bounded, unbounded, stalled, best));
    }

    // snippet: activations
    private static Certificate bestError(Activation activation, int width) {
        Approximation best = Approximator.of(activation).bestOfWidth(F, BOX, width);
        return best.certificate().orElseThrow();
    }
    // end

    private static Series errors(String name, Activation activation, Table table) {
        List<Certificate> proofs =
                WIDTHS.stream().map(width -> bestError(activation, width)).toList();
        List<Object> row = new ArrayList<>(proofs);
        row.add(0, name);
        table.add(row.toArray());
        double[] errors = proofs.stream().mapToDouble(Certificate::upper).toArray();
        return Series.markedLine(name, Drawing.doubles(WIDTHS), errors).withWidth(1.6);
    }

    private static Chart chart(String title) {
        return Chart.of(title, widths(), Axis.log("proven error"));
    }

    private static Axis widths() {
        return Axis.linear("neurons").withTicks(Drawing.doubles(WIDTHS));
    }
}
