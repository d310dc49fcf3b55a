package org.supnet.internal.proof;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import org.supnet.function.Box;
import org.supnet.internal.taylor.Cell;

/**
 * A part of the box, and the two functions as they are there.
 *
 * @param open whether the ends are left out. In one input, functions that jump are proven on open intervals and at the
 *     points between them, so that a jump at a double lies in no interval.
 * @param depth the number of splits that led here
 */
record Region(Box box, boolean open, Restriction f, Restriction g, int depth) {
    /** Returns regions that cover the whole box. */
    static List<Region> cover(Box box, Restriction f, Restriction g) {
        if (box.dimension() > 1 || box.width(0) == 0 || !(f.jumps() || g.jumps())) {
            return List.of(new Region(box, false, f, g, 0));
        }
        return List.of(
                new Region(Box.point(box.lows()), false, f, g, 1),
                new Region(box, true, f, g, 0),
                new Region(Box.point(box.highs()), false, f, g, 1));
    }

    Cell cell(int order) {
        Cell cell = Cell.of(box.lows(), box.highs(), order);
        return open ? cell.open() : cell;
    }

    /** Returns the region with its functions, which it took over from a larger one, simplified for it. */
    Region narrowed() {
        return new Region(box, open, f.narrow(this), g.narrow(this), depth);
    }

    /** Returns the input with the highest positive score that can be split, or {@link Finding#NONE}. */
    int best(IntToDoubleFunction score) {
        int best = Finding.NONE;
        double most = 0;
        for (int i = 0; i < box.dimension(); i++) {
            double value = canSplit(i) ? score.applyAsDouble(i) : 0;
            if (value > most) {
                most = value;
                best = i;
            }
        }
        return best;
    }

    /** Returns the input that can be split and has the largest share of its range in the whole box left. */
    int widest(Box whole) {
        return best(i -> share(i, whole));
    }

    /** Returns the width along an input as a fraction of the whole box's. It is positive, and never overflows. */
    double share(int input, Box whole) {
        return Math.min(box.width(input), Double.MAX_VALUE) / Math.min(whole.width(input), Double.MAX_VALUE)
                + Double.MIN_VALUE;
    }

    private boolean canSplit(int input) {
        return Math.nextUp(box.low(input)) < box.high(input);
    }

    /** Returns whether the region is only a few doubles wide in every input. */
    boolean isTiny() {
        for (int i = 0; i < box.dimension(); i++) {
            if (box.width(i) > 64 * Math.ulp(box.low(i))) {
                return false;
            }
        }
        return true;
    }

    /** Returns whether some point of the region has doubles as its coordinates. */
    boolean hasPoints() {
        return !open || canSplit(0);
    }

    /** Returns the point of the region that is closest to lying these fractions of the way along each input. */
    double[] point(double[] fractions) {
        double[] point = new double[fractions.length];
        Arrays.setAll(point, i -> inside(i, box.along(i, fractions[i])));
        return point;
    }

    /** Returns a point near the centre whose coordinates are short in binary. */
    double[] roundPoint() {
        double[] point = new double[box.dimension()];
        Arrays.setAll(point, this::roundCoordinate);
        return point;
    }

    /** Splits the region along an input that {@link #canSplit}: at a neuron's kink or jump, or near the middle. */
    List<Region> split(int input) {
        double cut =
                box.dimension() == 1 ? f.cut(box).orElseGet(() -> g.cut(box).orElse(Double.NaN)) : Double.NaN;
        if (!(box.low(input) < cut && cut < box.high(input))) {
            cut = roundCoordinate(input);
        }
        Region below = part(input, box.low(input), cut, open);
        Region above = part(input, cut, box.high(input), open);
        return open ? List.of(below, part(input, cut, cut, false), above) : List.of(below, above);
    }

    private Region part(int input, double low, double high, boolean openPart) {
        double[] lows = box.lows();
        double[] highs = box.highs();
        lows[input] = low;
        highs[input] = high;
        return new Region(Box.of(lows, highs), openPart, f, g, depth + 1);
    }

    /** Kinks, poles and removable singularities tend to lie at round numbers, and are harmless at a region's edge. */
    private double roundCoordinate(int input) {
        if (!canSplit(input)) {
            return box.low(input);
        }
        double round = shortest(box.along(input, 0.25), box.along(input, 0.75));
        return Math.max(Math.nextUp(box.low(input)), Math.min(Math.nextDown(box.high(input)), round));
    }

    private double inside(int input, double x) {
        return open ? Math.max(Math.nextUp(box.low(input)), Math.min(Math.nextDown(box.high(input)), x)) : x;
    }

    /** Returns a double of [low, high] with few significant bits. */
    static double shortest(double low, double high) {
        if (low <= 0) {
            return high >= 0 ? 0 : -shortest(-high, -low);
        }
        // Positive doubles are ordered as their bits are. Keep the high end's bits down to the first that differs.
        long top = Double.doubleToLongBits(high);
        long differing = Long.highestOneBit((Double.doubleToLongBits(low) - 1) ^ top);
        double round = Double.longBitsToDouble(top & -differing);
        return Math.max(low, round);
    }
}
