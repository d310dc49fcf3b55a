package org.supnet.internal.search;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A value of the target, in the user's units. Two samples are equal if their points are. */
final class Sample {
    final double[] x;
    final double y;

    /** How far y may be from the exact value, through noise or through cancellation in a formula. */
    final double doubt;

    Sample(double[] x, double y, double doubt) {
        this.x = x;
        this.y = y;
        this.doubt = doubt;
    }

    static double[][] points(List<Sample> samples) {
        double[][] points = new double[samples.size()][];
        for (int i = 0; i < points.length; i++) {
            points[i] = samples.get(i).x;
        }
        return points;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Sample sample && Arrays.equals(x, sample.x);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(x);
    }
}
