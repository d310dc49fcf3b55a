package org.supnet.internal.proof;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.supnet.function.Box;
import org.supnet.internal.taylor.Cell;

/**
 * A part of the box, and the two functions as they are there.
 *
 * @param open whether the ends of each range that is not a single point are left out. Functions that jump are proven on
 *     open boxes and on the flat ones between them, so that a jump along a cut lies in no open box.
 * @param depth the number of splits that led here
 */
record Region(Box box, boolean open, Restriction f, Restriction g, int depth) {
    /** A box has 3ᵈ open faces, which is too many for more inputs than this. */
    private static final int OPEN_INPUTS = 3;

    /** Returns regions that cover the whole box. */
    static List<Region> cover(Box box, Restriction f, Restriction g) {
        boolean open = box.dimension() <= OPEN_INPUTS && (f.jumps() || g.jumps());
        Stream<Region> faces = Stream.of(new Region(box, open, f, g, 0));
        for (int i = 0; open && i < box.dimension(); i++) {
            int input = i;
            faces = faces.flatMap(face -> face.withEnds(input));
        }
        return faces.toList();
    }

    private Stream<Region> withEnds(int input) {
        double low = box.low(input);
        double high = box.high(input);
        return isFlat(input) ? Stream.of(this) : Stream.of(this, part(input, low, low), part(input, high, high));
    }

    Cell cell(int order) {
        Cell cell = Cell.of(box.lows(), box.highs(), order);
        return open ? cell.open() : cell;
    }

    /** Returns the region with its functions, which it took over from a larger one, simplified for it. */
    Region narrowed() {
        return new Region(box, open, f.narrow(this), g.narrow(this), depth);
    }

    /** Returns whether the ends of an input's range are left out. */
    boolean isOpen(int input) {
        return open && !isFlat(input);
    }

    /** Returns whether the region is only a few doubles wide in every input. */
    boolean isTiny() {
        return IntStream.range(0, box.dimension()).allMatch(i -> box.width(i) <= 64 * Math.ulp(box.low(i)));
    }

    /** Returns whether some point of the region has doubles as its coordinates. */
    boolean hasPoints() {
        return !open || IntStream.range(0, box.dimension()).allMatch(i -> isFlat(i) || canSplit(i));
    }

    /** Returns the point of the region that is closest to lying these fractions of the way along each input. */
    double[] along(double[] fractions) {
        double[] point = new double[fractions.length];
        Arrays.setAll(point, i -> box.along(i, fractions[i]));
        return inside(point);
    }

    /** Returns the point of the region that is closest to a point of its box. */
    double[] inside(double[] point) {
        double[] moved = new double[point.length];
        Arrays.setAll(moved, i -> isOpen(i) ? between(i, point[i]) : point[i]);
        return moved;
    }

    /** Returns a point near the centre whose coordinates are short in binary. */
    double[] roundPoint() {
        double[] point = new double[box.dimension()];
        Arrays.setAll(point, i -> canSplit(i) ? roundCoordinate(i) : box.low(i));
        return point;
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

    /** Splits an input that has a double between its ends: at a neuron's kink or jump, or else near the middle. */
    List<Region> split(int input) {
        double cut = f.cut(box, input).orElseGet(() -> g.cut(box, input).orElseGet(() -> roundCoordinate(input)));
        Region below = part(input, box.low(input), cut);
        Region above = part(input, cut, box.high(input));
        return open ? List.of(below, part(input, cut, cut), above) : List.of(below, above);
    }

    /** Returns the region with one of its ranges replaced by a part of it. */
    Region part(int input, double low, double high) {
        double[] lows = box.lows();
        double[] highs = box.highs();
        lows[input] = low;
        highs[input] = high;
        return new Region(Box.of(lows, highs), open, f, g, depth + 1);
    }

    private boolean isFlat(int input) {
        return box.low(input) == box.high(input);
    }

    private boolean canSplit(int input) {
        return Math.nextUp(box.low(input)) < box.high(input);
    }

    /** Kinks, poles and removable singularities tend to lie at round numbers, and are harmless at a region's edge. */
    private double roundCoordinate(int input) {
        return between(input, shortest(box.along(input, 0.25), box.along(input, 0.75)));
    }

    /** Moves a coordinate strictly between the ends of its range. */
    private double between(int input, double x) {
        return Math.max(Math.nextUp(box.low(input)), Math.min(Math.nextDown(box.high(input)), x)) + 0.0;
    }

    /** Returns the double of [low, high] with the most trailing zero bits. */
    static double shortest(double low, double high) {
        if (low <= 0) {
            return high >= 0 ? 0 : -shortest(-high, -low);
        }
        // Positive doubles are ordered as their bits are. Keep the high end's bits down to the first that differs.
        long top = Double.doubleToLongBits(high);
        long differing = Long.highestOneBit((Double.doubleToLongBits(low) - 1) ^ top);
        return Double.longBitsToDouble(top & -differing);
    }
}
