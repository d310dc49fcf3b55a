package org.supnet.construct;

import java.util.function.DoubleUnaryOperator;
import java.util.function.IntToDoubleFunction;

/** Bounds what smooth steps add to the error of a sum of bumps, by not being quite 0 or 1 away from their edges. */
final class StepTails {
    private final StepShape shape;
    private final double[] edges;

    /** Entry j bounds the sum of the jumps at the inner edges before j. */
    private final double[] jumpsBefore;

    private final double bluntest;

    StepTails(StepShape shape, double[] edges, IntToDoubleFunction sharpness, DoubleUnaryOperator modulus) {
        this.shape = shape;
        this.edges = edges;
        jumpsBefore = new double[edges.length + 1];
        double least = Double.MAX_VALUE;
        for (int j = 1; j < edges.length; j++) {
            boolean inner = j < edges.length - 1;
            jumpsBefore[j + 1] =
                    jumpsBefore[j] + (inner ? modulus.applyAsDouble((edges[j + 1] - edges[j - 1]) / 2) : 0);
            least = Math.min(least, sharpness.applyAsDouble(j));
        }
        bluntest = least;
    }

    /** Returns the most that the tails add anywhere, found half a cell at a time. */
    double largest() {
        double largest = 0;
        for (int edge = 0; edge < edges.length; edge++) {
            for (int inward = -1; inward <= 1; inward += 2) {
                if (edge + inward >= 0 && edge + inward < edges.length) {
                    double center = edges[edge] / 2 + edges[edge + inward] / 2;
                    double nearest = shape.overshoot() * jumps(edge, edge);
                    largest = Math.max(
                            largest, nearest + beyond(edge, inward, center) + beyond(edge, -inward, edges[edge]));
                }
            }
        }
        return largest;
    }

    /** Adds the tails at x of the steps on one side of an edge, in blocks of 1, 2, 4, ... that take their nearest's. */
    private double beyond(int edge, int direction, double x) {
        double sum = 0;
        double tail = 1;
        int end = direction > 0 ? edges.length - 1 : 0;
        for (int block = 1; block <= Math.abs(end - edge); block *= 2) {
            int first = edge + direction * block;
            int last = edge + direction * Math.min(2 * block - 1, Math.abs(end - edge));
            // Tails only fall, so a negligible one may stand for all that follow.
            tail = tail < 1e-12 ? tail : shape.tail(bluntest * Math.abs(edges[first] - x));
            sum += tail * jumps(first, last);
        }
        return sum;
    }

    private double jumps(int one, int other) {
        return jumpsBefore[Math.max(one, other) + 1] - jumpsBefore[Math.min(one, other)];
    }
}
