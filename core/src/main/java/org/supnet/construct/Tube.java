package org.supnet.construct;

import java.util.function.DoubleUnaryOperator;

/** The polygon through samples of a function of one input, with a radius at each sample that a fit must stay within. */
final class Tube {
    private final double[] xs;
    private final double[] ys;
    private final double[] radii;
    private final double largestValue;
    private final double largestRadius;

    /** Takes over the samples, which are in order of x. The radius is given as a function of the value. */
    Tube(double[] xs, double[] ys, DoubleUnaryOperator radius) {
        this.xs = xs;
        this.ys = ys;
        radii = new double[ys.length];
        double value = 0;
        double widest = Double.MIN_NORMAL;
        for (int i = 0; i < ys.length; i++) {
            radii[i] = radius.applyAsDouble(ys[i]);
            value = Math.max(value, Math.abs(ys[i]));
            widest = Math.max(widest, radii[i]);
        }
        largestValue = value;
        largestRadius = widest;
    }

    /** Returns whether a gap is too short to sample within, so that a change across it is a jump. */
    static boolean isIndivisible(double left, double right, double width) {
        return right <= Math.nextUp(left) || right - left < 0x1p-200 * width;
    }

    int size() {
        return xs.length;
    }

    double x(int i) {
        return xs[i];
    }

    double y(int i) {
        return ys[i];
    }

    /** Returns the scaled radius, kept above the rounding of the sample so that the walls never touch. */
    double halfWidth(int i, double scale) {
        return scale * radii[i] + 0x1p-52 * Math.abs(ys[i]) + Double.MIN_NORMAL;
    }

    /** Returns whether the gap before sample i is indivisible. */
    boolean jumpsTo(int i) {
        return isIndivisible(xs[i - 1], xs[i], xs[xs.length - 1] - xs[0]);
    }

    /** Returns the scale at which the tube is as thin as the rounding of its largest value. */
    double roundingScale() {
        return Math.max(Double.MIN_NORMAL, Math.ulp(largestValue) / largestRadius);
    }

    /** Returns the scale at which the widest part of the tube takes in every value. */
    double fullScale() {
        return Math.max(roundingScale(), largestValue / largestRadius);
    }

    /** Returns the scale below which only a vertical line gets past some jump. A jump may have a value halfway up. */
    double jumpScale() {
        double scale = 0;
        for (int i = 1; i < xs.length; i++) {
            if (jumpsTo(i)) {
                for (int from = i > 1 && jumpsTo(i - 1) ? i - 2 : i - 1; from < i; from++) {
                    scale = Math.max(scale, Math.abs(ys[i] - ys[from]) / (halfWidth(i, 1) + halfWidth(from, 1)));
                }
            }
        }
        return scale;
    }

    /** Returns the polygon's value. */
    double value(double x) {
        return PiecewiseLinear.interpolate(xs, ys, x);
    }
}
