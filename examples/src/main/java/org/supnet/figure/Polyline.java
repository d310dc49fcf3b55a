package org.supnet.figure;

import java.awt.geom.Path2D;

/** Joins points on the page, leaving out those that would move the line by less than the eye can see. */
final class Polyline {
    private static final double TOLERANCE = 0.08;

    private Polyline() {}

    /** The path through the points, broken wherever one is NaN. */
    static Path2D through(double[] x, double[] y) {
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
