package org.supnet.chapter;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.supnet.construct.LinearRegions;
import org.supnet.figure.Axis;
import org.supnet.figure.Chart;
import org.supnet.figure.Ink;
import org.supnet.figure.Series;
import org.supnet.function.Box;
import org.supnet.network.Activation;
import org.supnet.network.DeepNetwork;
import org.supnet.network.Layer;
import org.supnet.network.Network;

/** ReLU networks on the unit square, and maps of the regions on which they are linear. */
final class Planes {
    static final Box SQUARE = Box.cube(2, 0, 1);

    private static final double GOLDEN_RATIO = (1 + Math.sqrt(5)) / 2;

    private Planes() {}

    /** Normal weights, and biases that lead each neuron's crease through a random point of the square. */
    static Network random(int... widths) {
        Random random = new Random(1);
        List<Layer> layers = new ArrayList<>();
        int inputs = 2;
        for (int width : widths) {
            double[][] weights = new double[width][];
            double[] biases = new double[width];
            for (int j = 0; j < width; j++) {
                weights[j] = normal(random, inputs);
                Layer sum = Layer.of(Activation.IDENTITY, new double[][] {weights[j]}, new double[1]);
                double[] point = random.doubles(2, 0.1, 0.9).toArray();
                biases[j] = -topped(layers, sum).value(point);
            }
            layers.add(Layer.of(Activation.RELU, weights, biases));
            inputs = width;
        }
        return topped(layers, Layer.of(Activation.IDENTITY, new double[][] {normal(random, inputs)}, new double[1]));
    }

    /** A sawtooth in each input, side by side: every layer folds the square in half both ways. */
    static Network folding(int depth) {
        double[] x = {2, -4, 0, 0};
        double[] y = {0, 0, 2, -4};
        double[] biases = {0, -0.5, 0, -0.5};
        List<Layer> layers = new ArrayList<>();
        layers.add(Layer.of(Activation.RELU, new double[][] {{1, 0}, {1, 0}, {0, 1}, {0, 1}}, biases));
        while (layers.size() < depth) {
            layers.add(Layer.of(Activation.RELU, new double[][] {x, x, y, y}, biases));
        }
        return topped(layers, Layer.of(Activation.IDENTITY, new double[][] {{2, -4, 2, -4}}, new double[1]));
    }

    /** The colours only tell regions apart: multiples of the golden ratio spread them evenly. */
    static Chart map(String title, Network network) {
        LinearRegions regions = LinearRegions.of(network, SQUARE);
        List<Series> cells = new ArrayList<>();
        for (LinearRegions.Cell cell : regions.cells()) {
            double shade = cell.region() * GOLDEN_RATIO % 1;
            cells.add(Series.region("region " + cell.region(), coordinate(cell, 0), coordinate(cell, 1))
                    .in(Ink.ramp(0.15 + 0.8 * shade))
                    .unlisted());
        }
        String heading = title + ": " + regions.count() + " regions";
        return Chart.of(
                        heading,
                        Axis.linear("x").withRange(0, 1),
                        Axis.linear("y").withRange(0, 1))
                .with(cells);
    }

    private static double[] coordinate(LinearRegions.Cell cell, int input) {
        return Arrays.stream(cell.vertices())
                .mapToDouble(vertex -> vertex[input])
                .toArray();
    }

    private static double[] normal(Random random, int count) {
        double[] values = new double[count];
        Arrays.setAll(values, i -> random.nextGaussian());
        return values;
    }

    private static Network topped(List<Layer> hidden, Layer output) {
        List<Layer> layers = new ArrayList<>(hidden);
        layers.add(output);
        return DeepNetwork.of(layers);
    }
}
