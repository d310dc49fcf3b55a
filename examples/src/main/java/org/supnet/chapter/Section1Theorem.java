package org.supnet.chapter;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.supnet.Approximation;
import org.supnet.Approximator;
import org.supnet.chapter.press.Results;
import org.supnet.chapter.press.Table;
import org.supnet.chapter.press.Value;
import org.supnet.figure.Chart;
import org.supnet.figure.Figure;
import org.supnet.figure.Ink;
import org.supnet.figure.Notation;
import org.supnet.figure.Panel;
import org.supnet.figure.Series;
import org.supnet.figure.Slider;
import org.supnet.function.Box;
import org.supnet.function.Formula;
import org.supnet.function.RealFunction;
import org.supnet.network.Activation;
import org.supnet.network.ShallowNetwork;
import org.supnet.norm.Certificate;

/** Section 19.1: for every tolerance there is a network, and here it is. */
final class Section1Theorem {
    private Section1Theorem() {}

    static void run(Results results) {
        // snippet: theorem
        Formula f = Formula.parse("sin(3*x)*cos(x) + 0.3*sin(7*x)");
        Box box = Box.of(-3, 3);
        double epsilon = 0.25;

        Approximator sigmoids = Approximator.of(Activation.SIGMOID);
        Approximation found = sigmoids.approximate(f, box, epsilon);
        ShallowNetwork network = found.network();
        Certificate proof = found.certificate().orElseThrow();
        // end
        results.put("epsilon", Value.setting(epsilon));
        results.put("width", network.width());
        results.put("proven", proof);
        results.show("theorem_tube", tube(f, found, epsilon));

        Table table = results.newTable("theorem_widths", "tolerance", "neurons", "proven error");
        for (double tolerance : new double[] {1e-2, 1e-4, 1e-6, 1e-8}) {
            Approximation finer = sigmoids.approximate(f, box, tolerance);
            table.add(
                    Value.setting(tolerance),
                    finer.network().width(),
                    finer.certificate().orElseThrow());
        }

        // Where one more neuron does not help, the search returns a narrower network, which is shown once.
        Map<Integer, Approximation> best = new TreeMap<>();
        for (int most : new int[] {2, 3, 4, 5, 6, 7, 8, 10, 12}) {
            Approximation next = sigmoids.bestOfWidth(f, box, most);
            best.put(next.network().width(), next);
        }
        List<Approximation> frames = List.copyOf(best.values());
        List<String> widths = best.keySet().stream().map(String::valueOf).toList();
        results.show("width", Figure.of(new Slider("width", widths, widths.size() / 2, i -> frame(f, frames.get(i)))));
    }

    private static Figure tube(Formula f, Approximation found, double epsilon) {
        Drawing draw = new Drawing(found.box());
        RealFunction below = RealFunction.of(x -> f.value(x) - epsilon);
        RealFunction above = RealFunction.of(x -> f.value(x) + epsilon);
        Series tolerance = draw.between("±ε", RealFunction.of(x -> -epsilon), RealFunction.of(x -> epsilon));
        return Figure.of(
                Drawing.chart("The network stays inside the tube")
                        .with(
                                draw.between("target ± ε", below, above).in(Ink.SKY),
                                draw.curve("target", f)
                                        .in(Ink.BLUE)
                                        .withWidth(1.1)
                                        .dashed(),
                                draw.network(found.network().width() + " neurons", found)),
                Chart.of("Its error, at every point", "x", "target − network")
                        .with(tolerance.in(Ink.SKY))
                        .with(error(f, found)));
    }

    private static List<Panel> frame(Formula f, Approximation best) {
        return List.of(
                Drawing.chart("The best network found", -1.5, 1.5)
                        .with(new Drawing(best.box())
                                .fit(f, "width " + best.network().width(), best)),
                Chart.of("Its error", "x", "target − network").with(error(f, best)));
    }

    private static List<Series> error(Formula f, Approximation found) {
        double bound = found.certificate().orElseThrow().upper();
        return List.of(
                new Drawing(found.box()).error("error", f, found),
                Series.horizontal("proven bound ±" + Notation.above(bound), -bound, bound));
    }
}
