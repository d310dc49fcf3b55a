package org.supnet.chapter;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.supnet.chapter.press.Results;
import org.supnet.chapter.press.Table;
import org.supnet.construct.LinearRegions;
import org.supnet.construct.Parity;
import org.supnet.construct.Sawtooth;
import org.supnet.figure.Axis;
import org.supnet.figure.Chart;
import org.supnet.figure.Figure;
import org.supnet.figure.Ink;
import org.supnet.figure.Panel;
import org.supnet.figure.Series;
import org.supnet.figure.Slider;
import org.supnet.function.Box;
import org.supnet.function.RealFunction;
import org.supnet.network.Activation;
import org.supnet.network.DeepNetwork;
import org.supnet.network.Network;
import org.supnet.network.ShallowNetwork;
import org.supnet.norm.SupNorm;
import org.supnet.train.Samples;
import org.supnet.train.Trainer;

/** Section 19.5: what depth can do that width cannot, and what width can do after all. */
final class Section5Depth {
    private static final Box UNIT = Box.of(0, 1);
    private static final List<Integer> DEPTHS = List.of(1, 2, 3, 4, 5, 6, 7);

    private Section5Depth() {}

    static void run(Results results) {
        sawtooth(results);
        regions(results);
        parity(results);
    }

    private static void sawtooth(Results results) {
        Table table =
                results.newTable("sawtooth_neurons", "depth", "deep network", "one layer needs", "one layer built");
        List<List<Panel>> frames = new ArrayList<>();
        for (int depth : DEPTHS) {
            // snippet: sawtooth
            Sawtooth saw = Sawtooth.of(depth);
            DeepNetwork deep = saw.network(); // 2 * depth neurons, exact
            long needed = saw.shallowWidthBound(0.49); // for any one-layer network
            ShallowNetwork built = saw.toPiecewiseLinear().toNetwork();

            Samples samples = Samples.grid(deep, UNIT, 513);
            Trainer trainer = Trainer.levenbergMarquardt().withIterations(50);
            var rival = trainer.fit(samples, Activation.RELU, 2 * depth).network();
            // end
            table.add(depth, deep.neuronCount(), needed, built.width());
            results.put("rival " + depth, SupNorm.estimate(deep, rival, UNIT).value());
            frames.add(race(depth, deep, rival));
        }
        Chart growth = Chart.of(
                        "Neurons for an error below ½", Axis.linear("depth of the sawtooth"), Axis.log("neurons"))
                .with(table.series("deep network"), table.series("one layer needs"));
        results.show("sawtooth", Figure.of(frames.get(DEPTHS.indexOf(4)).get(1), growth));
        results.show("sawtooth_depth", Figure.of(Slider.over("depth", DEPTHS, 3, k -> frames.get(DEPTHS.indexOf(k)))));
    }

    private static List<Panel> race(int depth, DeepNetwork deep, ShallowNetwork rival) {
        Drawing draw = new Drawing(UNIT, 1025);
        String pieces = Sawtooth.of(depth).pieces() + " pieces";
        return List.of(
                Drawing.chart(deep.neuronCount() + " neurons, two to a layer", -0.25, 1.25)
                        .with(draw.curve(pieces, deep).in(Ink.BLUE).withWidth(1.4)),
                Drawing.chart(rival.width() + " neurons in one layer", -0.25, 1.25)
                        .with(draw.curve("sawtooth of depth " + depth, deep).in(Drawing.TARGET))
                        .with(draw.network("least-squares fit", rival)));
    }

    private static void regions(Results results) {
        Table table = results.newTable(
                "region_counts", "neurons", "one layer", "its maximum", "deep, random", "deep, folding");
        List<Panel> panels = new ArrayList<>();
        for (int depth = 1; depth <= 6; depth++) {
            Network wide = Planes.random(4 * depth);
            Network deep =
                    Planes.random(IntStream.generate(() -> 4).limit(depth).toArray());
            Network folding = Planes.folding(depth);
            table.add(4 * depth, count(wide), LinearRegions.upperBound(wide), count(deep), count(folding));
            if (depth == 4) {
                panels.add(Planes.map("One layer of 16", wide));
                panels.add(Planes.map("Four layers of 4, random", deep));
                panels.add(Planes.map("Four layers of 4, folding", folding));
            }
        }
        panels.add(Chart.of("Regions against neurons", Axis.linear("neurons"), Axis.log("regions"))
                .with(table.series("one layer"), table.series("deep, random"), table.series("deep, folding")));
        results.show("linear_regions", Figure.of(panels));
    }

    private static int count(Network network) {
        return LinearRegions.of(network, Planes.SQUARE).count();
    }

    private static void parity(Results results) {
        Table table = results.newTable("parity_neurons", "bits", "one layer", "tree", "inputs tried", "wrong");
        for (int bits : new int[] {2, 4, 8, 12, 16}) {
            // snippet: parity
            Parity parity = Parity.of(bits);
            ShallowNetwork flat = parity.shallow(Activation.RELU);
            DeepNetwork tree = parity.tree();

            int wrong = 0;
            for (int word = 0; word < 1 << bits; word++) {
                double[] x = bitsOf(word, bits);
                int odd = Integer.bitCount(word) % 2;
                wrong += flat.value(x) == odd && tree.value(x) == odd ? 0 : 1;
            }
            // end
            table.add(bits, flat.width(), tree.neuronCount(), 1 << bits, wrong);
        }
        ShallowNetwork eight = Parity.of(8).shallow(Activation.RELU);
        RealFunction ofSum = RealFunction.of(sum ->
                eight.value(IntStream.range(0, 8).mapToDouble(i -> sum / 8).toArray()));
        Axis bits = Axis.linear("bits").withTicks(table.column("bits"));
        results.show(
                "parity",
                Figure.of(
                        Chart.of("Eight bits, eight neurons", "sum of the bits", "output")
                                .with(new Drawing(Box.of(0, 8), 9).network("one ReLU layer", ofSum))
                                .with(Drawing.points("parity", Series.evenly(0, 8, 9), ofSum)
                                        .withWidth(3)),
                        Chart.of("Neurons for parity", bits, Axis.log("neurons"))
                                .with(table.series("one layer"), table.series("tree"))
                                .with(Series.markedLine(
                                                "claimed for one layer",
                                                table.column("bits"),
                                                table.column("inputs tried"))
                                        .in(Ink.GREY)
                                        .dashed())));
    }

    private static double[] bitsOf(int word, int bits) {
        return IntStream.range(0, bits).mapToDouble(i -> word >> i & 1).toArray();
    }
}
