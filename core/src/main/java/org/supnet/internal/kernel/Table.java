package org.supnet.internal.kernel;

import java.util.function.DoubleUnaryOperator;

/**
 * A function's values at 4,096 nodes around 0, which are a power of two apart. An argument z is its nearest node a plus
 * a small offset r, and an addition theorem leads from the value at a to the value at z.
 *
 * <p>Adding {@code shift}, whose ulp is the spacing, rounds z to a and leaves the number of a in the low bits of the sum.
 * Taking the shift away again gives a exactly, and r = z − a is exact too. It is at most |z| and half the spacing.
 */
@SuppressWarnings("ArrayRecordComponent") // the JIT compiler treats a record's fields as constants
record Table(double shift, double[] entries) {
    private static final int SIZE = 4096;

    static Table of(double spacing, DoubleUnaryOperator function) {
        double[] entries = new double[SIZE];
        for (int k = -SIZE / 2; k < SIZE / 2; k++) {
            entries[k & (SIZE - 1)] = function.applyAsDouble(k * spacing);
        }
        return new Table(0x1.8p52 * spacing, entries);
    }

    /** Returns the magnitude below which every argument has a node. */
    static double reach(double spacing) {
        return (SIZE / 2 - 1) * spacing;
    }

    /** Returns the value at the nearest node. */
    double at(double z) {
        return entry(z + shift);
    }

    /** Returns the offset from the nearest node. */
    double offset(double z) {
        return z - ((z + shift) - shift);
    }

    /** Writes {@link #at} and {@link #offset} for a block. The offsets may overwrite z. */
    void split(double[] z, double[] values, double[] offsets, int n) {
        split(-0.0, 1, z, values, offsets, n);
    }

    /** Writes them at b + w·x. With b = −0 and w = 1 that is x itself, to the bit. */
    void split(double b, double w, double[] x, double[] values, double[] offsets, int n) {
        double shift = this.shift;
        for (int i = 0; i < n; i++) {
            double z = b + w * x[i];
            double key = z + shift;
            values[i] = key;
            offsets[i] = z - (key - shift);
        }
        lookUp(values, n);
    }

    /** Writes {@link #at} for a block. */
    void at(double[] z, double[] values, int n) {
        double shift = this.shift;
        for (int i = 0; i < n; i++) {
            values[i] = z[i] + shift;
        }
        lookUp(values, n);
    }

    /** The one loop that is not vectorised. It takes about a cycle for each entry. */
    private void lookUp(double[] keys, int n) {
        for (int i = 0; i < n; i++) {
            keys[i] = entry(keys[i]);
        }
    }

    private double entry(double key) {
        return entries[(int) Double.doubleToRawLongBits(key) & (entries.length - 1)];
    }
}
