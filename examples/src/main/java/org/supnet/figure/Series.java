package org.supnet.figure;

import java.util.Arrays;
import java.util.stream.DoubleStream;
import org.jspecify.annotations.Nullable;
import org.supnet.function.RealFunction;

/** A named set of points, and how a {@link Chart} draws them. A value that is not finite leaves a gap. */
public final class Series {
    enum Kind {
        LINE,
        MARKED_LINE,
        POINTS,
        STEMS,
        BAND,
        REGION,
        HORIZONTAL,
        VERTICAL
    }

    /** How a series looks; without an ink, its chart chooses one. */
    record Look(@Nullable Ink ink, double width, Dash dash, boolean listed) {}

    private static final double[] NONE = {};

    final Kind kind;
    final String label;
    final double[] x;
    final double[] y;
    final double[] upper;
    final Look look;

    private Series(Kind kind, String label, double[] x, double[] y, double[] upper, Look look) {
        this.kind = kind;
        this.label = label;
        this.x = x;
        this.y = y;
        this.upper = upper;
        this.look = look;
    }

    private static Series of(Kind kind, String label, double[] x, double[] y, double[] upper) {
        if (y.length != x.length || (kind == Kind.BAND && upper.length != x.length)) {
            throw new IllegalArgumentException("series '" + label + "' must have a value for each of its " + x.length
                    + " points, but had " + (y.length != x.length ? y.length : upper.length));
        }
        return new Series(kind, label, x.clone(), y.clone(), upper.clone(), new Look(null, 1.9, Dash.SOLID, true));
    }

    /** Returns a line through the points. */
    public static Series line(String label, double[] x, double[] y) {
        return of(Kind.LINE, label, x, y, NONE);
    }

    /** Returns the graph of a function of one input, through its values at x. */
    public static Series curve(String label, double[] x, RealFunction f) {
        return line(label, x, f.values(x));
    }

    /** Returns a line with a marker at each point. */
    public static Series markedLine(String label, double[] x, double[] y) {
        return of(Kind.MARKED_LINE, label, x, y, NONE);
    }

    /** Returns a marker at each point. */
    public static Series points(String label, double[] x, double[] y) {
        return of(Kind.POINTS, label, x, y, NONE);
    }

    /** Returns a stem from zero to each point. */
    public static Series stems(String label, double[] x, double[] y) {
        return of(Kind.STEMS, label, x, y, NONE);
    }

    /** Returns the shaded area between two lines. */
    public static Series band(String label, double[] x, double[] lower, double[] upper) {
        return of(Kind.BAND, label, x, lower, upper);
    }

    /** Returns the filled polygon with these corners. */
    public static Series region(String label, double[] x, double[] y) {
        return of(Kind.REGION, label, x, y, NONE);
    }

    /** Returns a dashed line across the chart at each height. */
    public static Series horizontal(String label, double... y) {
        return of(Kind.HORIZONTAL, label, nowhere(y.length), y, NONE).guide();
    }

    /** Returns a dashed line up the chart at each x. */
    public static Series vertical(String label, double... x) {
        return of(Kind.VERTICAL, label, x, nowhere(x.length), NONE).guide();
    }

    /** Returns so many evenly spaced values from low to high, both included. */
    public static double[] evenly(double low, double high, int count) {
        if (count < 2) {
            throw new IllegalArgumentException("count must be at least 2, but was " + count);
        }
        double[] x = new double[count];
        Arrays.setAll(x, i -> {
            double t = i / (count - 1.0);
            return Math.max(low, Math.min(high, (1 - t) * low + t * high));
        });
        return x;
    }

    /** Returns a copy in this colour. */
    public Series in(Ink ink) {
        return with(new Look(ink, look.width(), look.dash(), look.listed()));
    }

    /** Returns a copy with lines of this width, from 0.1 to 20 pixels, and markers to match. The default is 1.9. */
    public Series withWidth(double width) {
        if (!(width >= 0.1 && width <= 20)) {
            throw new IllegalArgumentException("width must be from 0.1 to 20, but was " + width);
        }
        return with(new Look(look.ink(), width, look.dash(), look.listed()));
    }

    /** Returns a copy with a dashed line. */
    public Series dashed() {
        return with(new Look(look.ink(), look.width(), Dash.DASHED, look.listed()));
    }

    /** Returns a copy that the legend leaves out. */
    public Series unlisted() {
        return with(new Look(look.ink(), look.width(), look.dash(), false));
    }

    /** The heights that the chart must make room for. */
    DoubleStream heights() {
        return DoubleStream.concat(Arrays.stream(y), kind == Kind.STEMS ? DoubleStream.of(0) : Arrays.stream(upper));
    }

    boolean hasMarkers() {
        return kind == Kind.MARKED_LINE || kind == Kind.POINTS || kind == Kind.STEMS;
    }

    private Series with(Look other) {
        return new Series(kind, label, x, y, upper, other);
    }

    private Series guide() {
        return in(Ink.CAPTION).withWidth(1).dashed();
    }

    private static double[] nowhere(int count) {
        return DoubleStream.generate(() -> Double.NaN).limit(count).toArray();
    }
}
