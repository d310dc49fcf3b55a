package org.supnet.figure;

import java.awt.geom.Path2D;
import java.util.Arrays;
import java.util.BitSet;
import java.util.stream.IntStream;

/** Joins points on the page, leaving out those that would move the line by less than the eye can see. */
final class Polyline {
    private static final double TOLERANCE = 0.08;
    private static final double COLUMN = 0.25;

    private Polyline() {}

    /** The path through the points, broken wherever one is NaN. */
    static Path2D through(double[] x, double[] y) {
        int[] kept = extremes(x, y);
        return straightened(
                Arrays.stream(kept).mapToDouble(i -> x[i]).toArray(),
                Arrays.stream(kept).mapToDouble(i -> y[i]).toArray());
    }

    /** Of each run of points within one thin column, the first, the lowest, the highest and the last. */
    private static int[] extremes(double[] x, double[] y) {
        BitSet kept = new BitSet();
        for (int first = 0, end; first < x.length; first = end) {
            int lowest = first;
            int highest = first;
            for (end = first + 1;
                    end < x.length && Math.abs(x[end] - x[first]) < COLUMN && !Double.isNaN(y[first] + y[end]);
                    end++) {
                lowest = y[end] < y[lowest] ? end : lowest;
                highest = y[end] > y[highest] ? end : highest;
            }
            IntStream.of(first, lowest, highest, end - 1).forEach(kept::set);
        }
        return kept.stream().toArray();
    }

    private static Path2D straightened(double[] x, double[] y) {
        Path2D path = new Path2D.Double();
        int start = 0;
        while (start < x.length) {
            int end = start;
            while (end < x.length && !Double.isNaN(x[end] + y[end])) {
                end++;
            }
            if (end > start) {
                path.moveTo(x[start], y[start]);
                int corner = start;
                do {
                    corner = reach(x, y, corner, end);
                    path.lineTo(x[corner], y[corner]);
                } while (corner < end - 1);
            }
            start = end + 1;
        }
        return path;
    }

    /** The last point that a straight line from the corner can reach while it passes close to all those before. */
    private static int reach(double[] x, double[] y, int corner, int end) {
        double least = Double.NEGATIVE_INFINITY;
        double most = Double.POSITIVE_INFINITY;
        double farthest = 0;
        for (int i = corner + 1; i < end; i++) {
            double dx = x[i] - x[corner];
            double dy = y[i] - y[corner];
            double distance = Math.sqrt(dx * dx + dy * dy);
            double direction = Math.atan2(dy, dx);
            if (direction < least || direction > most || distance < farthest) {
                return i - 1;
            }
            farthest = distance;
            least = Math.max(least, direction - TOLERANCE / distance);
            most = Math.min(most, direction + TOLERANCE / distance);
        }
        return end - 1;
    }
}
