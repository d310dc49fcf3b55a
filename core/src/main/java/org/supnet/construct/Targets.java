package org.supnet.construct;

import java.util.Arrays;
import org.supnet.function.Box;
import org.supnet.function.RealFunction;
import org.supnet.function.UndefinedException;
import org.supnet.internal.check.Require;
import org.supnet.internal.proof.Traits;
import org.supnet.internal.work.Meter;

/** Checks and samples what a construction is given. */
final class Targets {
    private static final long WORK_PER_BATCH = 2_000_000;

    private Targets() {}

    static void requireRange(Box box) {
        Require.sides(box.dimension(), 1);
        requireWidths(box);
    }

    static void requireVolume(RealFunction f, Box box) {
        Require.sides(box.dimension(), f.inputs());
        requireWidths(box);
    }

    private static void requireWidths(Box box) {
        for (int i = 0; i < box.dimension(); i++) {
            Require.positive("the length of a range", box.width(i));
        }
    }

    /** Returns a copy of two or more finite, increasing positions. */
    static double[] increasing(String name, double[] positions) {
        double[] copy = positions.clone();
        Require.between("the number of " + name, copy.length, 2, Require.MAX_NEURONS + 1);
        for (int i = 1; i < copy.length; i++) {
            if (!(copy[i] > copy[i - 1] && Double.isFinite(copy[i] - copy[i - 1]))) {
                throw new IllegalArgumentException(
                        name + " must be finite and increasing, but " + copy[i] + " followed " + copy[i - 1]);
            }
        }
        return copy;
    }

    static void requireHeights(double[] heights, int count) {
        Require.that(heights.length == count, "there must be %s heights, but there were %s", count, heights.length);
        Arrays.stream(heights).forEach(height -> Require.finite("a height", height));
    }

    /** Returns how many values to ask for between two looks at the meter. A call of a user's code may take any time. */
    static int batchSize(RealFunction f) {
        return Traits.isForeign(f) ? 1 : (int) Math.max(1, WORK_PER_BATCH / Traits.cost(f));
    }

    static double[] values(RealFunction f, double[] xs) {
        double[] values = f.values(xs);
        for (int i = 0; i < values.length; i++) {
            if (!Double.isFinite(values[i])) {
                throw undefined(values[i], new double[] {xs[i]});
            }
        }
        return values;
    }

    static double[] values(RealFunction f, double[][] points) {
        double[] values = f.values(points);
        for (int i = 0; i < values.length; i++) {
            if (!Double.isFinite(values[i])) {
                throw undefined(values[i], points[i]);
            }
        }
        return values;
    }

    /** Returns the values at the points. Those that the meter leaves no time for repeat the last one found. */
    static double[] values(RealFunction f, double[][] points, Meter meter) {
        double[] values = new double[points.length];
        int batch = batchSize(f);
        long cost = Traits.cost(f);
        int done = 0;
        do {
            double[] found = values(f, Arrays.copyOfRange(points, done, Math.min(points.length, done + batch)));
            System.arraycopy(found, 0, values, done, found.length);
            done += found.length;
            meter.spend(cost * found.length);
        } while (done < points.length && !meter.exhausted());
        Arrays.fill(values, done, values.length, values[done - 1]);
        return values;
    }

    private static UndefinedException undefined(double value, double[] point) {
        String where = point.length == 1 ? "x = " + point[0] : Arrays.toString(point);
        return new UndefinedException("the target must be finite, but was " + value + " at " + where, point);
    }

    /** Spends work, and returns whether the call must stop. */
    static boolean exhausts(Meter meter, long work) {
        meter.spend(work);
        return meter.exhausted();
    }
}
