package org.supnet.figure;

import java.util.Arrays;
import java.util.stream.DoubleStream;
import org.supnet.function.Box;
import org.supnet.function.RealFunction;

/** The values of a function of two inputs on an even square grid. */
final class Grid {
    final double[] x;
    final double[] y;
    private final double[] values;

    Grid(RealFunction f, Box box, int side) {
        if (box.dimension() != 2 || f.inputs() != 2) {
            throw new IllegalArgumentException(
                    "the function and the box must have 2 inputs, but had " + f.inputs() + " and " + box.dimension());
        }
        if (side < 2 || side > 1000) {
            throw new IllegalArgumentException("side must be from 2 to 1000 points, but was " + side);
        }
        x = Series.evenly(box.low(0), box.high(0), side);
        y = Series.evenly(box.low(1), box.high(1), side);
        double[][] points = new double[side * side][];
        Arrays.setAll(points, k -> new double[] {x[k / side], y[k % side]});
        values = f.values(points);
    }

    int side() {
        return x.length;
    }

    double at(int i, int j) {
        return values[i * side() + j];
    }

    DoubleStream values() {
        return Arrays.stream(values).filter(Double::isFinite);
    }

    void tabulate(String name, Panel.Rows rows) {
        for (int k = 0; k < values.length; k++) {
            rows.add(name, x[k / side()], y[k % side()], values[k]);
        }
    }
}
