package org.supnet.internal.kernel;

import java.util.Arrays;

/**
 * Weighted sums of columns, which hold one quantity at each of n points. Terms are added from left to right, four a pass:
 * the JIT compiler of Java 17 vectorises no larger loop.
 */
public final class Columns {
    private Columns() {}

    /**
     * Returns an array of at least n doubles that, with its header, fills whole cache lines. Arrays that are made one
     * after another are then aligned alike, and a loop that aligns one aligns them all.
     */
    public static double[] column(int n) {
        return new double[(n + 7) / 8 * 8 + 6];
    }

    /** Returns so many such arrays. */
    public static double[][] columns(int count, int n) {
        double[][] columns = new double[count][];
        for (int k = 0; k < count; k++) {
            columns[k] = column(n);
        }
        return columns;
    }

    /** Sets z to bias + Σ w[at + k]·x[k], for k below {@code count}. */
    public static void affine(double bias, double[] w, int at, double[][] x, int count, double[] z, int n) {
        if (count >= 4) {
            startFour(bias, w, at, x, z, n);
            add(w, at, x, 4, count, z, n);
        } else if (count >= 1) {
            startOne(bias, w[at], x[0], z, n);
            add(w, at, x, 1, count, z, n);
        } else {
            Arrays.fill(z, 0, n, bias);
        }
    }

    /** Adds Σ w[at + k]·x[k] to z, for k from {@code from} and below {@code to}. */
    public static void add(double[] w, int at, double[][] x, int from, int to, double[] z, int n) {
        int k = from;
        for (; k + 4 <= to; k += 4) {
            addFour(w, at + k, x, k, z, n);
        }
        for (; k < to; k++) {
            addOne(w[at + k], x[k], z, n);
        }
    }

    static void startOne(double bias, double w, double[] x, double[] z, int n) {
        for (int i = 0; i < n; i++) {
            z[i] = bias + w * x[i];
        }
    }

    private static void addOne(double w, double[] x, double[] z, int n) {
        for (int i = 0; i < n; i++) {
            z[i] += w * x[i];
        }
    }

    private static void startFour(double bias, double[] w, int at, double[][] x, double[] z, int n) {
        double w0 = w[at], w1 = w[at + 1], w2 = w[at + 2], w3 = w[at + 3];
        double[] x0 = x[0], x1 = x[1], x2 = x[2], x3 = x[3];
        for (int i = 0; i < n; i++) {
            z[i] = bias + w0 * x0[i] + w1 * x1[i] + w2 * x2[i] + w3 * x3[i];
        }
    }

    private static void addFour(double[] w, int at, double[][] x, int k, double[] z, int n) {
        double w0 = w[at], w1 = w[at + 1], w2 = w[at + 2], w3 = w[at + 3];
        double[] x0 = x[k], x1 = x[k + 1], x2 = x[k + 2], x3 = x[k + 3];
        for (int i = 0; i < n; i++) {
            z[i] = z[i] + w0 * x0[i] + w1 * x1[i] + w2 * x2[i] + w3 * x3[i];
        }
    }
}
