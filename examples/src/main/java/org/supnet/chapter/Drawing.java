package org.supnet.chapter;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.supnet.figure.Axis;
import org.supnet.figure.Chart;
import org.supnet.figure.Ink;
import org.supnet.figure.Series;
import org.supnet.function.Box;
import org.supnet.function.RealFunction;

/** The chapter's conventions for drawing functions over one interval: a target is broad and pale, a network dark. */
final class Drawing {
    static final Ink TARGET = Ink.SKY.lighter(0.25);

    private final double[] x;

    /** Draws through 1,000 evenly spaced points, on which the original also measures its errors. */
    Drawing(Box box) {
        this(box, 1000);
    }

    Drawing(Box box, int points) {
        x = Series.evenly(box.low(0), box.high(0), points);
    }

    static Chart chart(String title) {
        return Chart.of(title, "x", "");
    }

    static Chart chart(String title, double low, double high) {
        return Chart.of(title, Axis.linear("x"), Axis.linear("").withRange(low, high));
    }

    static Series points(String label, double[] x, RealFunction f) {
        return Series.points(label, x, f.values(x)).in(Ink.VERMILION);
    }

    static double[] doubles(List<Integer> values) {
        return values.stream().mapToDouble(Integer::doubleValue).toArray();
    }

    Series curve(String label, RealFunction f) {
        return Series.curve(label, x, f);
    }

    Series target(RealFunction f) {
        return curve("target", f).in(TARGET).withWidth(4.5);
    }

    Series network(String label, RealFunction network) {
        return curve(label, network).in(Ink.BLACK).withWidth(1.4);
    }

    Series between(String label, RealFunction f, RealFunction g) {
        return Series.band(label, x, f.values(x), g.values(x));
    }

    Series under(String label, RealFunction f) {
        return between(label, RealFunction.of(t -> 0), f).unlisted();
    }

    /** The target, the network, and the gap between them shaded. */
    List<Series> fit(RealFunction f, String label, RealFunction network) {
        return List.of(between("gap", f, network).in(Ink.VERMILION).unlisted(), target(f), network(label, network));
    }

    Series error(String label, RealFunction f, RealFunction network) {
        return Series.line(label, x, errors(f, network)).in(Ink.VERMILION).withWidth(1.4);
    }

    double largestError(RealFunction f, RealFunction network) {
        return Arrays.stream(errors(f, network)).map(Math::abs).max().orElseThrow();
    }

    private double[] errors(RealFunction f, RealFunction network) {
        double[] wanted = f.values(x);
        double[] got = network.values(x);
        return IntStream.range(0, x.length).mapToDouble(i -> wanted[i] - got[i]).toArray();
    }
}
