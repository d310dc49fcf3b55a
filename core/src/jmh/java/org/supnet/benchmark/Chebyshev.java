package org.supnet.benchmark;

import java.util.Arrays;
import org.supnet.function.Box;
import org.supnet.function.RealFunction;

/** The tensor-product polynomial that interpolates a function at Chebyshev points, for use by one thread. */
final class Chebyshev implements RealFunction {
    private final double[] centers;
    private final double[] scales;
    private final int[] sizes;

    /** The first input's index changes fastest. */
    private final double[] coefficients;

    private final double[] sums;

    /** Takes so many points, one more than the degree, in each input. */
    Chebyshev(RealFunction f, Box box, int[] sizes) {
        this.centers = box.center();
        this.scales = new double[sizes.length];
        this.sizes = sizes.clone();
        Arrays.setAll(scales, k -> 2 / box.width(k));
        double[] c = new double[Arrays.stream(sizes).reduce(1, Math::multiplyExact)];
        Arrays.setAll(c, index -> f.value(node(index)));
        for (int k = 0, stride = 1; k < sizes.length; stride *= sizes[k++]) {
            c = cosineTransform(c, stride, sizes[k]);
        }
        this.coefficients = c;
        this.sums = new double[c.length];
    }

    private double[] node(int index) {
        double[] point = new double[sizes.length];
        for (int k = 0, rest = index; k < point.length; rest /= sizes[k++]) {
            point[k] = centers[k] + Math.cos(Math.PI * (rest % sizes[k] + 0.5) / sizes[k]) / scales[k];
        }
        return point;
    }

    private static double[] cosineTransform(double[] values, int stride, int n) {
        double[] c = new double[values.length];
        for (int index = 0; index < c.length; index++) {
            int degree = index / stride % n;
            for (int j = 0; j < n; j++) {
                c[index] += values[index + (j - degree) * stride] * Math.cos(Math.PI * degree * (j + 0.5) / n);
            }
            c[index] *= (degree == 0 ? 1.0 : 2.0) / n;
        }
        return c;
    }

    int size() {
        return coefficients.length;
    }

    @Override
    public int inputs() {
        return sizes.length;
    }

    /** Sums out one input after another, by Clenshaw's recurrence. */
    @Override
    public double value(double[] point) {
        double[] c = coefficients;
        int count = c.length;
        for (int k = 0; k < sizes.length; k++) {
            double t = (point[k] - centers[k]) * scales[k];
            count /= sizes[k];
            for (int row = 0; row < count; row++) {
                sums[row] = clenshaw(c, row * sizes[k], sizes[k], t);
            }
            c = sums;
        }
        return sums[0];
    }

    private static double clenshaw(double[] c, int from, int n, double t) {
        double next = 0;
        double afterNext = 0;
        for (int j = from + n - 1; j > from; j--) {
            double here = (c[j] - afterNext) + 2 * t * next;
            afterNext = next;
            next = here;
        }
        return (c[from] - afterNext) + t * next;
    }
}
