package org.supnet.train;

import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.supnet.internal.backprop.Architecture;
import org.supnet.internal.backprop.Rows;
import org.supnet.internal.linalg.Vectors;

/** The change between the samples' units and those of training, for data and for parameters. */
final class Units {
    private static final int MEDIAN_ROWS = 4001;

    /** The map x → (x − centre)/spread. */
    private record Axis(double centre, double spread) {
        static final Axis UNCHANGED = new Axis(0, 1);

        static Axis of(double[] column) {
            double[] some = column.length <= MEDIAN_ROWS
                    ? column.clone()
                    : new SplittableRandom(0)
                            .ints(MEDIAN_ROWS, 0, column.length)
                            .mapToDouble(i -> column[i])
                            .toArray();
            Arrays.sort(some);
            double median = some[(some.length - 1) / 2] / 2 + some[some.length / 2] / 2;
            double share = 2.0 / column.length;
            double spread = 0;
            for (double x : column) {
                spread += share * Math.abs(x - median);
            }
            if (!(spread == 0 || (spread > 1e-150 && spread < 1e150))) {
                throw new IllegalArgumentException("the values in a column must be equal, or differ by between 1e-150"
                        + " and 1e150, but differed by about " + spread + "; change their unit");
            }
            return new Axis(median, spread > 0 ? spread : 1);
        }

        double[] scaled(double[] column) {
            double[] scaled = new double[column.length];
            for (int i = 0; i < scaled.length; i++) {
                scaled[i] = (column[i] - centre) / spread;
            }
            return scaled;
        }

        Axis inverse() {
            return new Axis(-centre / spread, 1 / spread);
        }
    }

    private final Axis[] inputs;
    private final Axis output;
    private final Rows rows;

    Units(Samples samples, Scaling scaling, boolean linearOutput) {
        Rows given = weighted(samples);
        boolean scaled = scaling == Scaling.AUTOMATIC;
        this.inputs = Arrays.stream(given.inputs())
                .map(column -> scaled ? Axis.of(column) : Axis.UNCHANGED)
                .toArray(Axis[]::new);
        this.output = scaled && linearOutput ? Axis.of(given.targets()) : Axis.UNCHANGED;
        double[][] columns = new double[inputs.length][];
        Arrays.setAll(columns, k -> inputs[k].scaled(given.inputs()[k]));
        this.rows = new Rows(columns, output.scaled(given.targets()), given.factors());
    }

    /** Returns the samples of positive weight in the units of training. Their squared factors average 1. */
    Rows rows() {
        return rows;
    }

    /** Returns an error of training in the targets' units. */
    double error(double error) {
        return error * output.spread;
    }

    /** Returns a loss of training in the square of the targets' units. */
    double loss(double loss) {
        return error(error(loss));
    }

    double[] toTraining(Architecture shape, double[] parameters) {
        return fold(shape, parameters, Arrays.stream(inputs).map(Axis::inverse).toArray(Axis[]::new), output.inverse());
    }

    double[] toSamples(Architecture shape, double[] parameters) {
        return fold(shape, parameters, inputs, output);
    }

    /** Returns the parameters of x → centre + spread·N((x − centres)/spreads). */
    private static double[] fold(Architecture shape, double[] parameters, Axis[] inputs, Axis output) {
        double[] folded = parameters.clone();
        for (int j = 0; j < shape.width(0); j++) {
            for (int k = 0; k < inputs.length; k++) {
                folded[shape.weights(0, j) + k] /= inputs[k].spread;
                folded[shape.bias(0, j)] -= folded[shape.weights(0, j) + k] * inputs[k].centre;
            }
        }
        for (int at = shape.weights(shape.depth() - 1, 0); at < folded.length; at++) {
            folded[at] *= output.spread;
        }
        folded[folded.length - 1] += output.centre;
        return folded;
    }

    private static Rows weighted(Samples samples) {
        double[] weights = samples.weights();
        double heaviest = Vectors.maxAbs(weights, weights.length);
        int[] used =
                IntStream.range(0, weights.length).filter(i -> weights[i] > 0).toArray();
        double mean = Arrays.stream(weights).map(weight -> weight / heaviest).sum() / used.length;
        Arrays.setAll(weights, i -> Math.sqrt(weights[i] / heaviest / mean));
        Rows all = new Rows(samples.columns, samples.targets, weights);
        return used.length == weights.length ? all : all.select(used);
    }
}
