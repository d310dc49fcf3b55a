package org.supnet.chapter;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.supnet.chapter.press.Results;
import org.supnet.chapter.press.Table;
import org.supnet.construct.Sawtooth;
import org.supnet.figure.Figure;
import org.supnet.figure.Notation;
import org.supnet.figure.Panel;
import org.supnet.function.Box;
import org.supnet.network.Activation;
import org.supnet.network.DeepNetwork;
import org.supnet.train.Samples;
import org.supnet.train.Trainer;

/** Exercise 19.4: wide against deep, at the sizes stated and at equal numbers of parameters. */
final class Exercise4WideOrDeep {
    private static final DeepNetwork TARGET = Sawtooth.of(4).network();
    private static final Box BOX = Box.of(0, 1);
    private static final int SEEDS = 5;

    private Exercise4WideOrDeep() {}

    static void run(Results results) {
        Table table = results.newTable("wide_or_deep_errors", "hidden layers", "parameters", "best", "median", "worst");
        Samples test = Samples.grid(TARGET, BOX, 2000);
        Drawing draw = new Drawing(BOX, 1025);
        List<Panel> panels = new ArrayList<>();
        for (int[] shape : new int[][] {{1, 157}, {5, 10}, {1, 1000}, {5, 27}}) {
            List<DeepNetwork> runs = IntStream.range(0, SEEDS)
                    .mapToObj(seed -> train(shape[0], shape[1], seed))
                    .sorted(Comparator.comparingDouble(test::rmse))
                    .toList();
            DeepNetwork median = runs.get(SEEDS / 2);
            String name = shape[0] + " × " + shape[1];
            table.add(
                    name,
                    median.parameterCount(),
                    test.rmse(runs.get(0)),
                    test.rmse(median),
                    test.rmse(runs.get(SEEDS - 1)));
            results.put("parameters " + shape[1], median.parameterCount());
            panels.add(Drawing.chart(name + " neurons, " + median.parameterCount() + " parameters", -0.2, 1.2)
                    .with(draw.fit(TARGET, "median run, RMSE " + Notation.of(test.rmse(median)), median)));
        }
        results.put("seeds", SEEDS);
        results.put("exact", TARGET.parameterCount());
        results.show("wide_or_deep", Figure.of(panels));
    }

    // snippet: wide_or_deep
    private static DeepNetwork train(int depth, int width, long seed) {
        int[] widths = new int[depth];
        Arrays.fill(widths, width);
        Samples samples = Samples.grid(TARGET, BOX, 129);
        Trainer adam = Trainer.adam().withSeed(seed).withIterations(2000);
        return adam.fitDeep(samples, Activation.RELU, widths).network();
    }
    // end
}
