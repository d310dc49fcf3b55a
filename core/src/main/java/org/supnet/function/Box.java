package org.supnet.function;

import java.util.Arrays;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.supnet.internal.check.Require;

/** A product of closed, finite ranges, one for each input. A range may be a single point. Boxes are immutable. */
public final class Box {
    private final double[] lows;
    private final double[] highs;

    private Box(double[] lows, double[] highs) {
        Require.that(
                lows.length == highs.length,
                "a box needs as many low ends as high ends, but had %s and %s",
                lows.length,
                highs.length);
        Require.inputs(lows.length);
        for (int i = 0; i < lows.length; i++) {
            // Adding zero turns -0.0 into 0.0, so that equal boxes have equal bits.
            lows[i] = Require.finite("the low end of a range", lows[i]) + 0.0;
            highs[i] = Require.finite("the high end of a range", highs[i]) + 0.0;
            if (lows[i] > highs[i]) {
                throw new IllegalArgumentException("the range " + lows[i] + ".." + highs[i]
                        + " is reversed: its low end must not be above its high end");
            }
        }
        this.lows = lows;
        this.highs = highs;
    }

    /** Returns the range [low, high] of one input. */
    public static Box of(double low, double high) {
        return cube(1, low, high);
    }

    /** Returns the box with these opposite corners. */
    public static Box of(double[] lows, double[] highs) {
        return new Box(lows.clone(), highs.clone());
    }

    /** Returns the box with the range [low, high] for each of its inputs. */
    public static Box cube(int dimension, double low, double high) {
        double[] lows = new double[Require.inputs(dimension)];
        double[] highs = new double[dimension];
        Arrays.fill(lows, low);
        Arrays.fill(highs, high);
        return new Box(lows, highs);
    }

    /** Returns the box that holds only this point. */
    public static Box point(double[] point) {
        return of(point, point);
    }

    /** Returns the number of inputs. */
    public int dimension() {
        return lows.length;
    }

    /** Returns the low end of an input's range. */
    public double low(int input) {
        return lows[input];
    }

    /** Returns the high end of an input's range. */
    public double high(int input) {
        return highs[input];
    }

    /** Returns a copy of the low corner. */
    public double[] lows() {
        return lows.clone();
    }

    /** Returns a copy of the high corner. */
    public double[] highs() {
        return highs.clone();
    }

    /** Returns the length of an input's range, rounded to nearest. */
    public double width(int input) {
        return highs[input] - lows[input];
    }

    /**
     * Returns the coordinate that lies a fraction of the way along an input's range. It is never outside the range,
     * and is exactly an end at 0 and 1.
     */
    public double along(int input, double fraction) {
        double x = (1 - fraction) * lows[input] + fraction * highs[input];
        return Math.max(lows[input], Math.min(highs[input], x));
    }

    /** Returns the centre, rounded to a point of the box. */
    public double[] center() {
        double[] center = new double[dimension()];
        Arrays.setAll(center, i -> along(i, 0.5));
        return center;
    }

    /** Returns whether the point is in the box or on its boundary. */
    public boolean contains(double[] point) {
        Require.coordinates(point.length, dimension());
        for (int i = 0; i < point.length; i++) {
            if (!(lows[i] <= point[i] && point[i] <= highs[i])) {
                return false;
            }
        }
        return true;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Box box && Arrays.equals(lows, box.lows) && Arrays.equals(highs, box.highs);
    }

    @Override
    public int hashCode() {
        return 31 * Arrays.hashCode(lows) + Arrays.hashCode(highs);
    }

    @Override
    public String toString() {
        return IntStream.range(0, dimension())
                .mapToObj(i -> "[" + lows[i] + ", " + highs[i] + "]")
                .collect(Collectors.joining(" x "));
    }
}
