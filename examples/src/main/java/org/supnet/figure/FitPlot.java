package org.supnet.figure;

import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.apache.commons.math3.random.SobolSequenceGenerator;
import org.jspecify.annotations.Nullable;
import org.supnet.function.Box;
import org.supnet.function.RealFunction;
import org.supnet.network.Network;
import org.supnet.norm.Certificate;

/** A function, its network and their difference, for any number of inputs. */
final class FitPlot {
    private static final int CURVE_POINTS = 1201;
    private static final int MOST_CURVE_POINTS = 8001;

    private final RealFunction f;
    private final RealFunction network;
    private final Box box;
    private final @Nullable Certificate certificate;
    private final Labels labels;

    FitPlot(RealFunction f, RealFunction network, Box box, @Nullable Certificate certificate, Labels labels) {
        if (f.inputs() != box.dimension() || network.inputs() != box.dimension()) {
            throw new IllegalArgumentException("the function, the network and the box must have the same number of"
                    + " inputs, but had " + f.inputs() + ", " + network.inputs() + " and " + box.dimension());
        }
        this.f = f;
        this.network = network;
        this.box = box;
        this.certificate = certificate;
        this.labels = labels;
    }

    Figure figure() {
        double[][] points = sobolPoints();
        double[] actual = f.values(points);
        double[] predicted = network.values(points);
        double[] worst = certificate == null
                ? points[SamplePlot.largest(SamplePlot.difference(actual, predicted))]
                : certificate.worstPoint();
        return Figure.of(
                switch (box.dimension()) {
                    case 1 -> zooming(worst);
                    case 2 -> surfaces(worst);
                    default -> {
                        Chart agreement = SamplePlot.agreement(networkTitle(), "function", actual, predicted);
                        yield labels.eachInput(input -> List.of(agreement, errorAlong(input, worst)));
                    }
                });
    }

    static Slider turning(Function<Integer, List<Panel>> frame) {
        return Slider.over("angle", List.of(35, 65, 125, 155, 215, 245, 305, 335), 35, frame);
    }

    private Slider zooming(double[] worst) {
        return Slider.over("zoom", List.of(1, 2, 4, 8, 16, 32, 64, 128, 256), 1, zoom -> {
            // The worst point keeps its place on the page while the window closes in on it.
            double kept = worst[0] * (1 - 1.0 / zoom);
            double low = Math.max(box.low(0), kept + box.low(0) / zoom);
            double high = Math.min(box.high(0), kept + box.high(0) / zoom);
            double[] x = positions(Math.min(low, worst[0]), Math.max(high, worst[0]), worst[0]);
            double[] actual = f.values(x);
            double[] predicted = network.values(x);
            Chart curves = Chart.of(networkTitle(), labels.input(0), labels.output())
                    .with(
                            Series.line("function", x, actual)
                                    .in(Ink.SKY.lighter(0.25))
                                    .withWidth(4.5),
                            Series.line("network", x, predicted).in(Ink.BLACK).withWidth(1.3));
            return List.of(curves, error("Error", 0, x, SamplePlot.difference(actual, predicted)));
        });
    }

    private Slider surfaces(double[] worst) {
        Surface target = labels.surface("Function", f, box);
        Surface fitted = labels.surface(networkTitle(), network, box);
        RealFunction error = RealFunction.of(2, p -> f.value(p) - network.value(p));
        Chart map = Chart.heatMap("Error", labels.input(0), labels.input(1), "function − network", error, box);
        Chart cut = errorAlong(0, worst);
        return turning(degrees -> List.of(
                target.toScaleWith(fitted).seenFrom(degrees),
                fitted.toScaleWith(target).seenFrom(degrees),
                map,
                cut));
    }

    private Chart errorAlong(int input, double[] through) {
        double[] x = positions(box.low(input), box.high(input), through[input]);
        double[][] points = new double[x.length][];
        for (int i = 0; i < x.length; i++) {
            points[i] = through.clone();
            points[i][input] = x[i];
        }
        double[] error = SamplePlot.difference(f.values(points), network.values(points));
        return error("Error along " + labels.input(input) + ", through the worst point found", input, x, error);
    }

    private Chart error(String title, int input, double[] x, double[] error) {
        String largest = Notation.of(Math.abs(error[SamplePlot.largest(error)]));
        Chart chart = Chart.of(title, labels.input(input), "function − network")
                .with(
                        Series.band("area", x, new double[x.length], error)
                                .in(Ink.VERMILION.lighter(0.3))
                                .unlisted(),
                        Series.line(certificate == null ? "error, sampled up to " + largest : "error", x, error)
                                .in(Ink.VERMILION)
                                .withWidth(1.4));
        if (certificate == null) {
            return chart;
        }
        double bound = certificate.upper();
        return chart.with(Series.horizontal("proven bound ±" + Notation.above(bound), -bound, bound));
    }

    private String networkTitle() {
        if (!(network instanceof Network layered)) {
            return "Approximation";
        }
        int count = layered.neuronCount();
        return count + " " + layered.layers().get(0).activation().name() + (count == 1 ? " neuron" : " neurons");
    }

    /** Enough points to follow every neuron, and one more that must not be missed. */
    private double[] positions(double low, double high, double included) {
        int neurons = network instanceof Network layered ? layered.neuronCount() : 0;
        double[] even = Series.evenly(low, high, Math.min(MOST_CURVE_POINTS, CURVE_POINTS + 8 * neurons));
        return DoubleStream.concat(Arrays.stream(even), DoubleStream.of(included))
                .sorted()
                .toArray();
    }

    private double[][] sobolPoints() {
        SobolSequenceGenerator sobol = new SobolSequenceGenerator(box.dimension());
        double[][] points = new double[SamplePlot.MOST_SHOWN][];
        for (int k = 0; k < points.length; k++) {
            double[] unit = sobol.nextVector();
            points[k] = IntStream.range(0, unit.length)
                    .mapToDouble(i -> box.along(i, unit[i]))
                    .toArray();
        }
        return points;
    }
}
