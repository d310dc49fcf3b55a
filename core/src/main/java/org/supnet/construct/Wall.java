package org.supnet.construct;

import java.util.Arrays;

/**
 * One wall of a tube, as a link of a path sees it: the convex hull of the points that the link must not cross, and the
 * line that heads most steeply towards them. The floor is kept upside down, so every wall is a ceiling.
 */
final class Wall {
    /** 1 for the ceiling and -1 for the floor: heights here are the tube's times this sign. */
    final double sign;

    private double[] xs = new double[64];
    private double[] ys = new double[64];
    private int first;
    private int end;
    private double lineX;
    private double lineY;
    private double lineSlope;

    Wall(double sign) {
        this.sign = sign;
    }

    /** Returns the height of the steepest line. */
    double reach(double x) {
        return lineY + lineSlope * (x - lineX);
    }

    double slope() {
        return lineSlope;
    }

    void setLine(double x, double y, double slope) {
        lineX = x;
        lineY = y;
        lineSlope = slope;
    }

    void restart(double x, double y) {
        first = 0;
        end = 0;
        add(x, y);
    }

    void add(double x, double y) {
        while (end - first > 1 && slopeTo(end - 1, x, y) <= slopeTo(end - 2, xs[end - 1], ys[end - 1])) {
            end--;
        }
        if (end == xs.length) {
            end -= first;
            xs = Arrays.copyOfRange(xs, first, first + 2 * end + 64);
            ys = Arrays.copyOfRange(ys, first, first + 2 * end + 64);
            first = 0;
        }
        xs[end] = x;
        ys[end++] = y;
    }

    /**
     * Returns the slope of the tangent from a point to the right of the hull. Later tangents touch further right, so
     * the points before the contact are dropped, which keeps the whole path linear in the samples.
     */
    double tangentFrom(double x, double y) {
        double slope = slopeTo(first, x, y);
        for (; end - first > 1; first++) {
            double following = slopeTo(first + 1, x, y);
            if (following < slope) {
                break;
            }
            slope = following;
        }
        return slope;
    }

    /** Drops the points before the one where the steepest line touches the hull, and returns its x. */
    double contact() {
        while (end - first > 1 && slopeTo(first, xs[first + 1], ys[first + 1]) <= lineSlope) {
            first++;
        }
        return xs[first];
    }

    private double slopeTo(int i, double x, double y) {
        return (y - ys[i]) / (x - xs[i]);
    }
}
