package org.supnet.internal.linalg;

/**
 * The inner loops. The JIT vectorises updates but never a floating-point sum, so inner products keep several sums in
 * flight instead. No loop uses {@code fma}, which is a thousand times slower without the hardware for it.
 */
public final class Vectors {
    private Vectors() {}

    /** Returns the inner product, over the length of {@code a}. */
    public static double dot(double[] a, double[] b) {
        return dot(a, b, 0, a.length);
    }

    public static double dot(double[] a, double[] b, int from, int to) {
        double s0 = 0;
        double s1 = 0;
        double s2 = 0;
        double s3 = 0;
        int i = from;
        for (; i < to - 3; i += 4) {
            s0 += a[i] * b[i];
            s1 += a[i + 1] * b[i + 1];
            s2 += a[i + 2] * b[i + 2];
            s3 += a[i + 3] * b[i + 3];
        }
        for (; i < to; i++) {
            s0 += a[i] * b[i];
        }
        return (s0 + s1) + (s2 + s3);
    }

    public static double norm(double[] x) {
        return Math.sqrt(dot(x, x));
    }

    /** Returns the largest magnitude among the first {@code count} entries, or NaN if one of them is NaN. */
    public static double maxAbs(double[] x, int count) {
        double max = 0;
        for (int i = 0; i < count; i++) {
            max = Math.max(max, Math.abs(x[i]));
        }
        return max;
    }

    /** Multiplies x by a. */
    public static void scale(double[] x, double a) {
        for (int i = 0; i < x.length; i++) {
            x[i] *= a;
        }
    }

    /** Adds a·x to y, over the length of {@code x}. */
    public static void addScaled(double[] y, double a, double[] x) {
        addScaled(y, a, x, 0, x.length);
    }

    static void addScaled(double[] y, double a, double[] x, int from, int to) {
        for (int i = from; i < to; i++) {
            y[i] += a * x[i];
        }
    }

    /** Returns the inner product of each column with x. */
    public static double[] transposeTimes(double[][] columns, double[] x) {
        double[] products = new double[columns.length];
        for (int j = 0; j < columns.length; j++) {
            products[j] = dot(columns[j], x);
        }
        return products;
    }

    /** Puts the inner products of four columns with y in {@code out[0..3]}, and with z in {@code out[4..7]}. */
    static void dots(double[][] four, double[] y, double[] z, double[] out) {
        dots(four, y, z, y.length, out);
    }

    /** The same, over the first {@code count} entries. */
    public static void dots(double[][] four, double[] y, double[] z, int count, double[] out) {
        double[] a = four[0];
        double[] b = four[1];
        double[] c = four[2];
        double[] d = four[3];
        double ay = 0;
        double by = 0;
        double cy = 0;
        double dy = 0;
        double az = 0;
        double bz = 0;
        double cz = 0;
        double dz = 0;
        for (int i = 0; i < count; i++) {
            ay += a[i] * y[i];
            by += b[i] * y[i];
            cy += c[i] * y[i];
            dy += d[i] * y[i];
            az += a[i] * z[i];
            bz += b[i] * z[i];
            cz += c[i] * z[i];
            dz += d[i] * z[i];
        }
        out[0] = ay;
        out[1] = by;
        out[2] = cy;
        out[3] = dy;
        out[4] = az;
        out[5] = bz;
        out[6] = cz;
        out[7] = dz;
    }

    /** Puts the inner products of four columns with y, over the first {@code count} entries, in {@code out[0..3]}. */
    public static void dots(double[][] four, double[] y, int count, double[] out) {
        double[] a = four[0];
        double[] b = four[1];
        double[] c = four[2];
        double[] d = four[3];
        double ay = 0;
        double by = 0;
        double cy = 0;
        double dy = 0;
        for (int i = 0; i < count; i++) {
            ay += a[i] * y[i];
            by += b[i] * y[i];
            cy += c[i] * y[i];
            dy += d[i] * y[i];
        }
        out[0] = ay;
        out[1] = by;
        out[2] = cy;
        out[3] = dy;
    }

    /** Adds a combination of four vectors to the first {@code count} entries of y. */
    static void combine(double[] y, double[][] four, double p, double q, double r, double s, int count) {
        double[] a = four[0];
        double[] b = four[1];
        double[] c = four[2];
        double[] d = four[3];
        for (int i = 0; i < count; i++) {
            y[i] += (p * a[i] + q * b[i]) + (r * c[i] + s * d[i]);
        }
    }
}
