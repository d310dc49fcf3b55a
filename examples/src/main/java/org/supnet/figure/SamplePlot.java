package org.supnet.figure;

import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.supnet.function.RealFunction;
import org.supnet.train.Samples;

/** A network against a table of samples. */
final class SamplePlot {
    static final int MOST_SHOWN = 2000;

    private final Samples samples;
    private final RealFunction network;
    private final Labels labels;
    private final double[][] points;
    private final double[] actual;
    private final double[] predicted;

    SamplePlot(Samples samples, RealFunction network, Labels labels) {
        this.samples = samples;
        this.network = network;
        this.labels = labels;
        int[] rows = samples.size() <= MOST_SHOWN
                ? IntStream.range(0, samples.size()).toArray()
                : IntStream.concat(
                                IntStream.of(largest(samples.residuals(network))),
                                new Random(0).ints(0, samples.size()))
                        .distinct()
                        .limit(MOST_SHOWN)
                        .sorted()
                        .toArray();
        double[] targets = samples.targets();
        points = Arrays.stream(rows).mapToObj(samples::point).toArray(double[][]::new);
        actual = Arrays.stream(rows).mapToDouble(row -> targets[row]).toArray();
        predicted = network.values(points);
    }

    Figure figure() {
        String rows = (points.length < samples.size() ? points.length + " of " : "") + samples.size() + " rows";
        Chart overview = samples.inputs() == 1
                ? curve(rows)
                : agreement("Predicted against actual, " + rows, labels.output(), actual, predicted);
        String title = "Residuals, RMSE " + Notation.of(samples.rmse(network));
        return samples.inputs() == 1
                ? Figure.of(overview, residuals(title, 0))
                : Figure.of(labels.eachInput(input -> List.of(overview, residuals(title, input))));
    }

    static Chart agreement(String title, String quantity, double[] actual, double[] predicted) {
        DoubleSummaryStatistics range =
                Arrays.stream(actual).filter(Double::isFinite).summaryStatistics();
        double[] ends = {range.getMin(), range.getMax()};
        return Chart.of(title, quantity, "network")
                .with(
                        dots("points", actual, predicted).in(Ink.BLUE),
                        Series.line("exact agreement", ends, ends)
                                .in(Ink.BLACK)
                                .withWidth(1)
                                .dashed());
    }

    static double[] difference(double[] a, double[] b) {
        return IntStream.range(0, a.length).mapToDouble(i -> a[i] - b[i]).toArray();
    }

    /** The index of the value of largest size. */
    static int largest(double[] values) {
        return IntStream.range(0, values.length)
                .filter(i -> !Double.isNaN(values[i]))
                .reduce((i, j) -> Math.abs(values[j]) > Math.abs(values[i]) ? j : i)
                .orElse(0);
    }

    private Chart curve(String rows) {
        double[] x = Series.evenly(samples.box().low(0), samples.box().high(0), 1201);
        return Chart.of("Network and " + rows, labels.input(0), labels.output())
                .with(
                        dots("samples", column(0), actual).in(Ink.BLUE),
                        Series.curve("network", x, network).in(Ink.BLACK));
    }

    private Chart residuals(String title, int input) {
        return Chart.of(title, labels.input(input), "actual − predicted")
                .with(
                        Series.horizontal("zero", 0).unlisted(),
                        dots("residuals", column(input), difference(actual, predicted))
                                .in(Ink.VERMILION));
    }

    private double[] column(int input) {
        return Arrays.stream(points).mapToDouble(point -> point[input]).toArray();
    }

    private static Series dots(String label, double[] x, double[] y) {
        return Series.points(label, x, y).withWidth(x.length > 500 ? 0.6 : 1.3);
    }
}
