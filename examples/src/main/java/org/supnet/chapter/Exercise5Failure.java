package org.supnet.chapter;

import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.supnet.chapter.press.Results;
import org.supnet.chapter.press.Table;
import org.supnet.chapter.press.Value;
import org.supnet.figure.Axis;
import org.supnet.figure.Chart;
import org.supnet.figure.Figure;
import org.supnet.figure.Ink;
import org.supnet.figure.Panel;
import org.supnet.function.Box;
import org.supnet.function.Formula;
import org.supnet.network.Activation;
import org.supnet.network.ShallowNetwork;
import org.supnet.norm.Certificate;
import org.supnet.norm.SupNorm;
import org.supnet.train.Initialization;
import org.supnet.train.Samples;
import org.supnet.train.Scaling;
import org.supnet.train.Trainer;

/** Exercise 19.5: two neurons give the absolute value exactly, and gradient descent often misses them. */
final class Exercise5Failure {
    private static final Formula F = Formula.parse("abs(x)");
    private static final Box BOX = Box.of(-1, 1);
    private static final Samples SAMPLES = Samples.grid(F, BOX, 65);
    private static final int STARTS = 100;
    private static final double FAILURE = 0.1;

    private Exercise5Failure() {}

    static void run(Results results) {
        // snippet: exact
        double[][] weights = {{1}, {-1}};
        double[] biases = {0, 0};
        double[] outputWeights = {1, 1};
        var exact = ShallowNetwork.of(Activation.RELU, weights, biases, outputWeights, 0);
        Certificate proof = SupNorm.certify(F, exact, BOX);
        // end
        results.put("exact", proof);

        Table table = results.newTable("failure_counts", "neurons", "failures");
        List<Panel> panels = new ArrayList<>();
        for (int width : new int[] {2, 3, 4, 6, 8, 12}) {
            List<ShallowNetwork> failures = IntStream.range(0, STARTS)
                    .mapToObj(seed -> descend(width, seed))
                    .filter(network -> SAMPLES.maxError(network) > FAILURE)
                    .toList();
            table.add(width, failures.size());
            results.put("failures " + width, failures.size());
            if (width == 2) {
                failures.stream()
                        .collect(Collectors.groupingBy(Exercise5Failure::ending, TreeMap::new, Collectors.toList()))
                        .forEach((ending, runs) -> panels.add(Drawing.chart(ending + ": " + runs.size() + " runs")
                                .with(new Drawing(BOX).fit(F, "two neurons", runs.get(0)))));
            }
        }
        results.put("starts", STARTS);
        results.put("failure", Value.setting(FAILURE));
        Axis widths = Axis.linear("neurons").withTicks(table.column("neurons"));
        Chart rates = Chart.of(
                        "Failures in " + STARTS + " starts",
                        widths,
                        Axis.linear("").withRange(0, STARTS))
                .with(table.series("failures").in(Ink.VERMILION));
        panels.add(rates);
        results.show("descent_fails", Figure.of(panels));
    }

    // snippet: descent
    private static ShallowNetwork descend(int width, long seed) {
        Trainer descent = Trainer.gradientDescent()
                .withInitialization(Initialization.XAVIER)
                .withScaling(Scaling.NONE)
                .withLearningRate(0.2)
                .withIterations(3000)
                .withSeed(seed);
        return descent.fit(SAMPLES, Activation.RELU, width).network();
    }
    // end

    private static String ending(ShallowNetwork network) {
        boolean left = Math.abs(network.value(-1) - 1) < FAILURE;
        boolean right = Math.abs(network.value(1) - 1) < FAILURE;
        return left == right ? "Stuck otherwise" : left ? "Only the left arm" : "Only the right arm";
    }
}
