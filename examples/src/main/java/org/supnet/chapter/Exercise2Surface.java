package org.supnet.chapter;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.supnet.chapter.press.Results;
import org.supnet.chapter.press.Table;
import org.supnet.construct.BoxBumps;
import org.supnet.construct.BumpBasis;
import org.supnet.figure.Figure;
import org.supnet.figure.Panel;
import org.supnet.figure.Surface;
import org.supnet.function.Box;
import org.supnet.function.Formula;
import org.supnet.network.DeepNetwork;
import org.supnet.network.Network;
import org.supnet.network.ShallowNetwork;
import org.supnet.norm.SupNorm;

/** Exercise 19.2: bumps in the plane, which take two hidden layers, and ridges, which take one. */
final class Exercise2Surface {
    private static final Formula F = Formula.parse("sin(x)*cos(y)");
    private static final Box SQUARE = Box.cube(2, -Math.PI, Math.PI);

    private Exercise2Surface() {}

    static void run(Results results) {
        Table table = results.newTable(
                "surface_errors", "cells a side", "grid: neurons", "grid: error", "ridges: neurons", "ridges: error");
        Surface target = Surface.of("sin x cos y", F, SQUARE, 65);
        List<Panel> panels = new ArrayList<>(List.of(target));
        for (int count : new int[] {4, 8, 16, 32}) {
            // snippet: surface
            DeepNetwork grid = BoxBumps.uniform(SQUARE, count).approximate(F);

            // sin x cos y = sin(x + y)/2 + sin(x - y)/2
            Box diagonal = Box.of(-2 * Math.PI, 2 * Math.PI);
            BumpBasis bumps = BumpBasis.uniform(diagonal, 2 * count);
            ShallowNetwork half = bumps.approximate(Formula.parse("sin(x)/2"));
            ShallowNetwork ridges = along(half, 1, 1).plus(along(half, 1, -1));
            // end
            table.add(count, grid.neuronCount(), error(grid), ridges.width(), error(ridges));
            if (count == 8 || count == 16) {
                panels.add(Surface.of(count + " × " + count + " bumps, two hidden layers", grid, SQUARE, 81)
                        .toScaleWith(target));
            }
            if (count == 16) {
                panels.add(Surface.of("Two ridges, one hidden layer", ridges, SQUARE, 97)
                        .toScaleWith(target));
            }
        }
        results.show("surface_bumps", Figure.of(panels));
    }

    /** The network of two inputs that gives network(ax + by). */
    private static ShallowNetwork along(ShallowNetwork network, double a, double b) {
        double[][] weights = Arrays.stream(network.weights())
                .map(w -> new double[] {a * w[0], b * w[0]})
                .toArray(double[][]::new);
        return ShallowNetwork.of(
                network.activation(), weights, network.biases(), network.outputWeights(), network.outputBias());
    }

    private static double error(Network network) {
        return SupNorm.estimate(F, network, SQUARE).value();
    }
}
