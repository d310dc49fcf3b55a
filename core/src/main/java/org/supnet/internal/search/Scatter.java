package org.supnet.internal.search;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.commons.math3.random.SobolSequenceGenerator;

/** An endless sequence of points that fills the box evenly, but for a lean toward its faces, where fits are worst. */
final class Scatter {
    private final Axes axes;
    private final boolean scarce;
    private final SobolSequenceGenerator sobol;

    Scatter(Job job, Axes axes) {
        this.axes = axes;
        this.scarce = job.calls().isLimited() && axes.dimension() > 1;
        this.sobol = new SobolSequenceGenerator(Math.max(1, axes.dimension()));
    }

    List<double[]> next(int count) {
        List<double[]> points = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            points.add(point(sobol.nextVector()));
        }
        return points;
    }

    /** Returns the point of the box that a point of the unit cube stands for. */
    double[] point(double[] uniform) {
        return axes.point(Arrays.stream(uniform).map(this::towardFaces).toArray());
    }

    /**
     * Bends a uniform fraction halfway to Chebyshev's density, and a little past the ends to put some on them. Scarce
     * samples of several inputs are bent all the way, since no calls will be left to find the peaks along the edges.
     */
    private double towardFaces(double t) {
        double chebyshev = -0.5 * Math.cos(Math.PI * t);
        return 0.5 + 0.52 * (scarce ? 2 * chebyshev : t - 0.5 + chebyshev);
    }
}
