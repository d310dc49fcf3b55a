package org.supnet.internal.proof;

import java.util.Arrays;
import java.util.function.DoubleUnaryOperator;

/**
 * Bounds one Taylor model from above by halving its polynomial, depth first. That is far cheaper than expanding the
 * functions again on each half, and works until the model's own remainder is what stands in the way.
 */
final class Subdivision {
    /** The work after which the rest is left to smaller cells, so that the budget is looked at often. */
    private static final long WORK_LIMIT = 2_000_000;

    private static final int DEPTH_LIMIT = 400;

    private final double remainder;
    private final DoubleUnaryOperator ceiling;
    private final int inputs;
    private final double upper;
    private double reached = Double.NEGATIVE_INFINITY;
    private double[] summit;
    private long work;

    /**
     * Bounds the polynomial of a model.
     *
     * @param ceiling the upper bound that is good enough, given a value that the modelled function is known to reach
     */
    Subdivision(Patch patch, double remainder, int inputs, DoubleUnaryOperator ceiling) {
        this.remainder = remainder;
        this.ceiling = ceiling;
        this.inputs = inputs;
        this.summit = new double[inputs];
        double[] radius = new double[inputs];
        Arrays.fill(radius, 1);
        this.upper = bound(patch, new double[inputs], radius, 0);
    }

    /** Returns a true upper bound, whether or not it is good enough. */
    double upper() {
        return upper;
    }

    /** Returns about the highest value of the polynomial that was seen. */
    double reached() {
        return reached;
    }

    /** Returns the point with that value, as a fraction of the way along each input. */
    double[] summit() {
        return summit;
    }

    long work() {
        return work;
    }

    /** Returns whether the remainder leaves the polynomial too little room under the ceiling. */
    boolean needsBetterModel() {
        return room() <= 0;
    }

    private double room() {
        return ceiling.applyAsDouble(reached - remainder) - reached - 1.25 * remainder;
    }

    /** Bounds p, which is the model on the part of the cube with this centre and radius. */
    private double bound(Patch p, double[] centre, double[] radius, int depth) {
        work += 100 + 4L * p.size();
        double bound = p.upper();
        if (bound > reached) {
            visitSummit(p, centre, radius);
        }
        if (bound <= ceiling.applyAsDouble(reached - remainder)
                || needsBetterModel()
                || work > WORK_LIMIT
                || depth > DEPTH_LIMIT) {
            return bound;
        }
        work += (2L + inputs) * p.size();
        return Math.min(bound, divide(p.trimmed(room() / 32), centre, radius, depth + 1));
    }

    /** Goes to the higher face along an input where p is monotone, or else halves the input that bends it most. */
    private double divide(Patch p, double[] centre, double[] radius, int depth) {
        int axis = -1;
        double most = 0;
        for (int j = 0; j < inputs; j++) {
            double bend = radius[j] == 0 ? 0 : p.bend(j);
            if (bend > 0 && p.isMonotone(j, bend)) {
                int side = p.rises(j) ? 1 : -1;
                return bound(p.face(j, side), with(centre, j, centre[j] + side * radius[j]), with(radius, j, 0), depth);
            }
            if (bend > most) {
                most = bend;
                axis = j;
            }
        }
        if (axis < 0) {
            return p.upper();
        }
        int side = p.rises(axis) ? 1 : -1;
        double[] halved = with(radius, axis, radius[axis] / 2);
        double step = side * halved[axis];
        return Math.max(
                bound(p.half(axis, side), with(centre, axis, centre[axis] + step), halved, depth),
                bound(p.half(axis, -side), with(centre, axis, centre[axis] - step), halved, depth));
    }

    private void visitSummit(Patch p, double[] centre, double[] radius) {
        double value = p.reached();
        if (value > reached) {
            reached = value;
            summit = new double[inputs];
            Arrays.setAll(summit, j -> (1 + centre[j] + radius[j] * p.argmax(j)) / 2);
        }
    }

    private static double[] with(double[] values, int index, double value) {
        double[] copy = values.clone();
        copy[index] = value;
        return copy;
    }
}
