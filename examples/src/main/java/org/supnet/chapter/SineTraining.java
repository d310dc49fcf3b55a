package org.supnet.chapter;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.supnet.chapter.press.Resources;
import org.supnet.chapter.press.Table;
import org.supnet.figure.Axis;
import org.supnet.figure.Chart;
import org.supnet.figure.Figure;
import org.supnet.figure.Ink;
import org.supnet.figure.Notation;
import org.supnet.figure.Panel;
import org.supnet.figure.Series;
import org.supnet.figure.Slider;
import org.supnet.function.Box;
import org.supnet.function.RealFunction;
import org.supnet.io.NetworkJson;
import org.supnet.network.DeepNetwork;
import org.supnet.network.Network;
import org.supnet.train.Samples;
import org.supnet.train.TrainingStep;

/** The original's experiment on sin x: its own samples and starting weights, and pictures of the runs from them. */
final class SineTraining {
    static final List<Integer> WIDTHS = List.of(1, 2, 5, 10, 50);

    private static final int WATCHED_WIDTH = 5;
    private static final List<Integer> SHOWN_STEPS =
            List.of(0, 3, 10, 30, 100, 300, 600, 1000, 1500, 2000, 3000, 4000, 5000, 6000, 7000, 8000);
    private static final RealFunction SINE = RealFunction.of(Math::sin);
    private static final Box BOX = Box.of(-Math.PI, Math.PI);

    private final double[] x = Resources.text(SineTraining.class, "original/samples.txt")
            .lines()
            .mapToDouble(Double::parseDouble)
            .toArray();
    private final Drawing draw = new Drawing(BOX, 500);
    private final List<Panel> panels = new ArrayList<>();
    private final List<TrainingStep> steps = new ArrayList<>();
    private Chart repairedError =
            Chart.of("Repaired: the error of " + WATCHED_WIDTH + " neurons", "x", "target − network");

    Samples samples() {
        return Samples.of(x, SINE.values(x));
    }

    /** The samples as the original scales them for a sigmoid output: x/π against (sin x + 1)/2. */
    Samples scaled() {
        return Samples.of(
                Arrays.stream(x).map(t -> t / Math.PI).toArray(),
                Arrays.stream(x).map(t -> (Math.sin(t) + 1) / 2).toArray());
    }

    static RealFunction unscaled(Network network) {
        return RealFunction.of(t -> 2 * network.value(t / Math.PI) - 1);
    }

    DeepNetwork start(int width) {
        String json = Resources.text(SineTraining.class, "original/start-" + width + ".json");
        return (DeepNetwork) NetworkJson.read(json).network();
    }

    Consumer<TrainingStep> recorder(int width) {
        return width == WATCHED_WIDTH ? steps::add : step -> {};
    }

    /** The largest error at the original's 500 test points. */
    double error(RealFunction network) {
        return draw.largestError(SINE, network);
    }

    void addPanel(int width, Network original, Network repaired) {
        RealFunction network = unscaled(original);
        double meanSquare = Math.pow(Samples.grid(SINE, BOX, 500).rmse(network), 2);
        panels.add(Drawing.chart(width + (width == 1 ? " neuron" : " neurons") + ", as in the original", -1.2, 1.2)
                .with(draw.fit(SINE, "network, mean squared error " + Notation.of(meanSquare), network)));
        if (width == WATCHED_WIDTH) {
            repairedError = repairedError.with(
                    draw.error("Levenberg-Marquardt", SINE, repaired).in(Ink.BLUE));
        }
    }

    Figure figure(Table errors) {
        double[] shown = new double[x.length / 10];
        Arrays.setAll(shown, i -> x[10 * i]);
        List<Panel> all = new ArrayList<>(panels);
        all.add(
                0,
                Drawing.chart("sin x", -1.2, 1.2)
                        .with(draw.target(SINE), Drawing.points("every tenth sample", shown, SINE)));
        all.add(Chart.of(
                        "Repaired: another way to train",
                        Axis.log("neurons").withTicks(Drawing.doubles(WIDTHS)),
                        Axis.log("largest error"))
                .with(errors.series("gradient descent").in(Ink.VERMILION))
                .with(errors.series("Levenberg-Marquardt").in(Ink.BLUE)));
        all.add(repairedError);
        return Figure.of(all);
    }

    Figure stepByStep() {
        Series history = Series.line(
                "loss",
                steps.stream().mapToDouble(TrainingStep::iteration).toArray(),
                steps.stream().mapToDouble(TrainingStep::loss).toArray());
        return Figure.of(Slider.over("step", SHOWN_STEPS, 1000, step -> {
            RealFunction network = unscaled(steps.get(step).network());
            Series now = Series.points("step " + step, new double[] {step}, new double[] {
                steps.get(step).loss()
            });
            return List.of(
                    Drawing.chart("After " + step + " steps", -1.2, 1.2)
                            .with(draw.fit(SINE, "network, error " + Notation.of(error(network)), network)),
                    Chart.of("The loss", Axis.linear("step"), Axis.log("")).with(history, now.withWidth(3.5)));
        }));
    }
}
