package org.supnet.chapter;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.StatUtils;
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
import org.supnet.norm.SupNorm;
import org.supnet.train.Samples;
import org.supnet.train.Scaling;
import org.supnet.train.Trainer;

/** Section 19.4: the theorem is silent on the width, on finding the weights, and on learning from samples. */
final class Section4Limits {
    private static final double TOLERANCE = 0.05;
    private static final int SEEDS = 5;

    private Section4Limits() {}

    static void run(Results results) {
        dimension(results);
        training(results);
        generalisation(results);
    }

    private static void dimension(Results results) {
        Table table = results.newTable("dimension_widths", "inputs", "one ridge", "bell", "product", "grid of bumps");
        for (int d = 1; d <= 4; d++) {
            // No point of a cell is farther than √d/m from its centre, and the bell's slope is at most √(2/e).
            double cellsPerInput = Math.ceil(Math.sqrt(2 * d / Math.E) / TOLERANCE);
            table.add(
                    d,
                    widthFor("cos(2*(" + joined(d, "x#", "+") + ")/" + d + ")", d),
                    widthFor("exp(-(" + joined(d, "x#^2", "+") + "))", d),
                    widthFor(joined(d, "cos(2*x#)", "*"), d),
                    Math.round(Math.pow(cellsPerInput, d)));
        }
        results.put("tolerance", Value.setting(TOLERANCE));
        Axis inputs = Axis.linear("inputs").withTicks(table.column("inputs"));
        List<Series> found = List.of(table.series("one ridge"), table.series("bell"), table.series("product"));
        results.show(
                "width_vs_dimension",
                Figure.of(
                        Chart.of("Widths found by search", inputs, Axis.linear("neurons"))
                                .with(found),
                        Chart.of("Beside a grid of bumps for the bell", inputs, Axis.log("neurons"))
                                .with(found)
                                .with(table.series("grid of bumps").in(Ink.BLACK))));
    }

    // snippet: dimension
    private static int widthFor(String formula, int inputs) {
        Formula f = Formula.parse(formula, inputs);
        Box cube = Box.cube(inputs, -1, 1);
        Approximator tanh = Approximator.of(Activation.TANH);
        return tanh.approximate(f, cube, TOLERANCE).network().width();
    }
    // end

    private static String joined(int inputs, String term, String operator) {
        return IntStream.rangeClosed(1, inputs)
                .mapToObj(i -> term.replace("#", Integer.toString(i)))
                .collect(Collectors.joining(operator));
    }

    private static void training(Results results) {
        SineTraining sine = new SineTraining();
        Table table = results.newTable("sine_errors", "neurons", "gradient descent", "Levenberg-Marquardt");
        for (int width : SineTraining.WIDTHS) {
            // snippet: training
            // The original: its samples, its starting weights and plain steps.
            Trainer descent = Trainer.gradientDescent().withScaling(Scaling.NONE);
            descent = descent.withLearningRate(5).withIterations(8000);
            descent = descent.withListener(sine.recorder(width));
            var original = descent.fit(sine.scaled(), sine.start(width)).network();

            // The same samples, a linear output and a second-order method.
            Trainer better = Trainer.levenbergMarquardt().withIterations(100);
            var repaired = better.fit(sine.samples(), Activation.SIGMOID, width).network();
            // end
            table.add(width, sine.error(SineTraining.unscaled(original)), sine.error(repaired));
            sine.addPanel(width, original, repaired);
        }
        results.show("uat_sin_approximation", sine.figure(table));
        results.show("training", sine.stepByStep());
    }

    private static void generalisation(Results results) {
        Formula f = Formula.parse("sin(3*x)*cos(x) + 0.3*sin(7*x)");
        Box box = Box.of(-3, 3);
        Drawing draw = new Drawing(box);
        Table table = results.newTable("sample_errors", "samples", "at the samples", "on the interval");
        Chart few = Drawing.chart("Ten samples, fitted perfectly", -2, 2).with(draw.target(f));
        for (int count : new int[] {10, 20, 40, 80, 160, 320}) {
            double[] seen = new double[SEEDS];
            double[] everywhere = new double[SEEDS];
            for (int seed = 0; seed < SEEDS; seed++) {
                // snippet: generalisation
                Samples samples = Samples.random(f, box, count, seed);
                Trainer trainer = Trainer.levenbergMarquardt().withSeed(seed);
                trainer = trainer.withRestarts(1).withIterations(200);
                var network = trainer.fit(samples, Activation.TANH, 16).network();

                seen[seed] = samples.maxError(network);
                everywhere[seed] = SupNorm.estimate(f, network, box).value();
                // end
                if (count == 10 && seed == 0) {
                    results.put("parameters", network.parameterCount());
                    few = few.with(draw.network("network", network), Drawing.points("samples", samples.column(0), f));
                }
            }
            table.add(count, StatUtils.percentile(seen, 50), StatUtils.percentile(everywhere, 50));
        }
        results.put("seeds", SEEDS);
        Axis counts = Axis.log("samples").withTicks(table.column("samples"));
        Chart gap = Chart.of("The gap closes as samples are added", counts, Axis.log("largest error"))
                .with(table.series("on the interval"), table.series("at the samples"));
        results.show("generalisation", Figure.of(few, gap));
    }
}
