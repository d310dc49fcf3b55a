package org.supnet.internal.proof;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** A point and the distance there. */
public final class Peak {
    static final Comparator<Peak> HIGHEST_FIRST = (a, b) -> Double.compare(b.height, a.height);

    private final double[] point;
    private final double height;

    Peak(double[] point, double height) {
        this.point = point;
        this.height = height;
    }

    /** Returns a copy of the point. */
    public double[] point() {
        return point.clone();
    }

    public double height() {
        return height;
    }

    /** Returns this peak, followed by those of the others that lie elsewhere. */
    public List<Peak> before(List<Peak> others) {
        return Stream.concat(Stream.of(this), others.stream().filter(other -> !Arrays.equals(point, other.point)))
                .toList();
    }

    double at(int input) {
        return point[input];
    }

    /** Returns the higher of the two, or this one if they tie. */
    Peak max(Peak other) {
        return other.height > height ? other : this;
    }
}
