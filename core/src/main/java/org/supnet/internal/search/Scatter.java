package org.supnet.internal.search;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.commons.math3.random.SobolSequenceGenerator;

/** An endless sequence of points that fills the box evenly, but for a lean toward its faces, where fits are worst. */
final class Scatter {
    private final Axes axes;
    private final SobolSequenceGenerator sobol;

    Scatter(Axes axes) {
        this.axes = axes;
        this.sobol = new SobolSequenceGenerator(Math.max(1, axes.dimension()));
    }

    List<double[]> next(int count) {
        List<double[]> points = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            points.add(axes.point(
                    Arrays.stream(sobol.nextVector()).map(Scatter::towardFaces).toArray()));
        }
        return points;
    }

    /** Bends a uniform fraction halfway to Chebyshev's density, and a little past the ends to put some on them. */
    static double towardFaces(double t) {
        return 0.5 + 0.52 * (t - 0.5 - 0.5 * Math.cos(Math.PI * t));
    }
}
