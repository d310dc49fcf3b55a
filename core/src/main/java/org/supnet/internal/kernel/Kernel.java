package org.supnet.internal.kernel;

import org.supnet.internal.rounding.Rounded;
import org.supnet.interval.Interval;

/**
 * Computes an activation, at one argument or at a block of them, with the same bits either way.
 *
 * <p>A kernel has a fast rule without branches for |z| below its limit, and a careful rule for the rest. The fast rule
 * runs in short loops of +, −, × and ÷, which are what the JIT compiler vectorises. None uses {@link Math#fma}, which is
 * a thousand times slower where the hardware lacks it.
 */
public abstract class Kernel {
    private final double limit;

    Kernel(double limit) {
        this.limit = limit;
    }

    /** Returns the activation at z. */
    public final double value(double z) {
        return Math.abs(z) < limit ? near(z) : far(z);
    }

    /**
     * Returns c + Σ vⱼσ(bⱼ + wⱼx). The most used kernels have a copy of this loop, in which the call of the fast rule is
     * inlined however many activations the program uses, and in whatever order the JIT compiler gets to the methods.
     */
    double sum(double c, double[] v, double[] b, double[] w, double x) {
        for (int j = 0; j < v.length; j++) {
            c += v[j] * value(b[j] + w[j] * x);
        }
        return c;
    }

    /** Returns the derivative at z, with a small relative error in the tails too. */
    public abstract double slope(double z);

    /** Encloses the exact activation. */
    public abstract Interval enclose(Interval z);

    /** Returns what {@link #value} makes of an argument that has an error of its own. */
    public abstract Rounded round(Rounded z);

    /** Writes the first n values. No |z| is above {@code reach}, which may be infinite. */
    final void values(double[] z, double[] values, int n, double reach, Scratch scratch) {
        near(z, values, n, scratch);
        if (!(reach < limit)) {
            for (int i = nextFar(z, 0, n); i < n; i = nextFar(z, i + 1, n)) {
                values[i] = far(z[i]);
            }
        }
    }

    /** Writes the first n values at b + w·x. No such argument is above {@code reach} in size. */
    final void values(double b, double w, double[] x, double[] values, int n, double reach, Scratch scratch) {
        if (reach < limit) {
            near(b, w, x, values, n, scratch);
        } else {
            Columns.startOne(b, w, x, scratch.arguments, n);
            values(scratch.arguments, values, n, reach, scratch);
        }
    }

    /** Writes the first n values. The arrays may be the same. */
    public final void apply(double[] z, double[] values, int n) {
        Scratch s = Scratch.ofThisThread();
        if (n <= Scratch.BLOCK && z != values) {
            values(z, values, n, Double.POSITIVE_INFINITY, s);
            return;
        }
        for (int from = 0; from < n; from += Scratch.BLOCK) {
            int count = Math.min(Scratch.BLOCK, n - from);
            System.arraycopy(z, from, s.arguments, 0, count);
            values(s.arguments, s.values, count, Double.POSITIVE_INFINITY, s);
            System.arraycopy(s.values, 0, values, from, count);
        }
    }

    /** Writes the first n values and slopes. Either may overwrite z. */
    public final void apply(double[] z, double[] values, double[] slopes, int n) {
        Scratch s = Scratch.ofThisThread();
        if (n <= Scratch.BLOCK && z != values && z != slopes) {
            valuesAndSlopes(z, values, slopes, n, s);
            return;
        }
        for (int from = 0; from < n; from += Scratch.BLOCK) {
            int count = Math.min(Scratch.BLOCK, n - from);
            System.arraycopy(z, from, s.arguments, 0, count);
            valuesAndSlopes(s.arguments, s.values, s.slopes, count, s);
            System.arraycopy(s.values, 0, values, from, count);
            System.arraycopy(s.slopes, 0, slopes, from, count);
        }
    }

    private void valuesAndSlopes(double[] z, double[] values, double[] slopes, int n, Scratch scratch) {
        near(z, values, slopes, n, scratch);
        for (int i = nextFar(z, 0, n); i < n; i = nextFar(z, i + 1, n)) {
            values[i] = far(z[i]);
            slopes[i] = slope(z[i]);
        }
    }

    /** Magnitudes are ordered as their bits are, with NaN last, and integers compare faster than doubles. */
    private int nextFar(double[] z, int from, int n) {
        long bound = Double.doubleToRawLongBits(limit);
        int i = from;
        while (i < n && (Double.doubleToRawLongBits(z[i]) & Long.MAX_VALUE) < bound) {
            i++;
        }
        return i;
    }

    /** Bounds the size of {@link #value} where no |z| is above the reach. Infinity and NaN say nothing, and pass on. */
    double largest(double reach) {
        return Double.POSITIVE_INFINITY;
    }

    /**
     * Returns true only if {@link #value} is the same at both arguments and between them. On a grid, most neurons of a
     * network of bumps are level across a whole block.
     */
    boolean isLevel(double a, double b) {
        return false;
    }

    final double limit() {
        return limit;
    }

    /** The fast rule. */
    abstract double near(double z);

    /** The fast rule on a block. Past the limit it writes numbers without meaning. */
    abstract void near(double[] z, double[] values, int n, Scratch scratch);

    /** The fast rule at b + w·x. The most used kernels never store that argument, which saves a pass. */
    void near(double b, double w, double[] x, double[] values, int n, Scratch scratch) {
        Columns.startOne(b, w, x, scratch.arguments, n);
        near(scratch.arguments, values, n, scratch);
    }

    /** The fast rule on a block, with slopes whose error is a few ulps of the largest slope. */
    abstract void near(double[] z, double[] values, double[] slopes, int n, Scratch scratch);

    /** The careful rule, which also serves infinities and NaN. */
    abstract double far(double z);
}
