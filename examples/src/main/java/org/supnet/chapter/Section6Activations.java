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
    private static final List<String> SMOOTH = List.of("tanh", "gaussian", "sine", "gelu", "silu", "softplus");
    private static final List<String> ROUGH = List.of("step", "relu", "leaky_relu(0.1)", "elu(1)");

    private Section6Activations() {}

    static void run(Results results) {
        Table table =
                results.newTable("activation_errors", "activation", "1 neuron", "3 neurons", "6 neurons", "12 neurons");
        // The sigmoid's line is broad, to show from under that of tanh.
        Chart smooth = Chart.of("Smooth activations", widths(Axis.linear("neurons")), Axis.log("proven error"))
                .with(errors("sigmoid", table).in(Ink.GREY.lighter(0.5)).withWidth(4))
                .with(SMOOTH.stream().map(name -> errors(name, table)).toList());
        Chart rough = Chart.of("Piecewise ones, on log-log axes", widths(Axis.log("neurons")), Axis.log("proven error"))
                .with(ROUGH.stream().map(name -> errors(name, table)).toList());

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
                        widths(Axis.linear("neurons")),
                        Axis.linear("proven error").withRange(0, 0.55))
                .with(errors("z⁴", quartic, table).in(Ink.VERMILION))
                .with(Series.horizontal("proven floor", floor.lowerBound()));
        double[] points =
                Arrays.stream(floor.points()).mapToDouble(point -> point[0]).toArray();
        Chart best = Drawing.chart("The best that any width of z⁴ can do")
                .with(new Drawing(BOX).fit(F, "best quartic", floor.best()))
                .with(Drawing.points("witness", points, floor.best()));
        results.show("activations", Figure.of(smooth, rough, stalled, best));
    }

    // snippet: activations
    private static Certificate bestError(Activation activation, int width) {
        Approximation best = Approximator.of(activation).bestOfWidth(F, BOX, width);
        return best.certificate().orElseThrow();
    }
    // end

    private static Series errors(String name, Table table) {
        Activation activation = Activation.named(name);
        return errors(activation.name().replace('_', ' '), activation, table);
    }

    private static Series errors(String name, Activation activation, Table table) {
        List<Certificate> proofs =
                WIDTHS.stream().map(width -> bestError(activation, width)).toList();
        List<Object> row = new ArrayList<>(proofs);
        row.add(0, name);
        table.add(row.toArray());
        double[] errors = proofs.stream().mapToDouble(Certificate::upper).toArray();
        return Series.markedLine(name, Drawing.doubles(WIDTHS), errors).withWidth(1.6);
    }

    private static Axis widths(Axis axis) {
        return axis.withTicks(Drawing.doubles(WIDTHS));
    }
}
