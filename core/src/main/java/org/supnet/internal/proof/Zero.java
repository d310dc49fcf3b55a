package org.supnet.internal.proof;

import java.util.List;
import org.supnet.function.Box;
import org.supnet.function.Enclosable;
import org.supnet.interval.Interval;

/** The function whose distance from f is the norm of f. */
public record Zero(int inputs) implements Enclosable {
    @Override
    public double value(double[] point) {
        return 0;
    }

    @Override
    public double[] values(double[][] points) {
        return new double[points.length];
    }

    @Override
    public Interval enclose(Box box) {
        return Interval.ZERO;
    }

    @Override
    public List<String> assumptions() {
        return List.of();
    }
}
