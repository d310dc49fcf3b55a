package org.supnet.construct;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.supnet.function.Box;
import org.supnet.function.RealFunction;
import org.supnet.internal.check.Require;
import org.supnet.internal.work.Memory;
import org.supnet.network.Activation;
import org.supnet.network.DeepNetwork;
import org.supnet.network.Layer;
import org.supnet.network.ShallowNetwork;

/**
 * Box-shaped bumps on a grid, as a network with two hidden layers. For one hidden layer see {@link CosineExpansion}.
 *
 * <p>The first layer has the steps of a {@link BumpBasis} along each input. A neuron of the second takes one step from
 * each input and fires when all of them are up, so it marks the orthant beyond a corner of the grid. A bump is the
 * alternating sum of the orthants at its cell's corners. Neighbours share them, so there is one neuron for each cell.
 *
 * <p>The bumps add up to 1 everywhere, and the error is O(h) for Lipschitz targets. Thresholding each cell's own
 * one-input bumps instead would leave a hole at every corner, where each of them is only ½. With ReLU the steps are
 * ramps, the sum interpolates f at the corners, and the error is O(h²) for smooth targets.
 */
public final class BoxBumps {
    private final List<BumpBasis> axes;
    private final Activation activation;
    private final int[] sizes;

    private BoxBumps(List<BumpBasis> axes, Activation activation) {
        this.axes = axes;
        this.activation = activation;
        sizes = axes.stream().mapToInt(axis -> axis.nodes().length).toArray();
        double bumps = Arrays.stream(sizes).asDoubleStream().reduce(1, (a, b) -> a * b);
        Require.that(
                bumps + Arrays.stream(sizes).sum() <= Require.MAX_NEURONS,
                "a grid must have at most %s neurons, but had %.0f bumps",
                Require.MAX_NEURONS,
                bumps);
    }

    /** Returns sigmoid bumps on a grid with this many equal cells along each input. */
    public static BoxBumps uniform(Box box, int countPerInput) {
        return new BoxBumps(
                IntStream.range(0, box.dimension())
                        .mapToObj(i -> BumpBasis.uniform(Box.of(box.low(i), box.high(i)), countPerInput))
                        .toList(),
                Activation.SIGMOID);
    }

    /** Returns a copy with another activation: any sigmoidal one, or ReLU. */
    public BoxBumps withActivation(Activation activation) {
        Require.that(
                activation.isSigmoidal() || activation.equals(Activation.RELU),
                "bumps on several inputs need a sigmoidal activation or relu, but the activation was %s",
                activation.name());
        return with(axis -> axis.withActivation(activation), activation);
    }

    /** Returns a copy whose first layer has this fixed sharpness. */
    public BoxBumps withSharpness(double sharpness) {
        return with(axis -> axis.withSharpness(sharpness), activation);
    }

    private BoxBumps with(UnaryOperator<BumpBasis> change, Activation changed) {
        return new BoxBumps(axes.stream().map(change).toList(), changed);
    }

    /** Returns the number of bumps. */
    public int count() {
        return Grid.size(sizes);
    }

    /** Returns the bump of height 1 with this index along each input. */
    public DeepNetwork bump(int[] node) {
        Require.coordinates(node.length, sizes.length);
        int position = 0;
        for (int i = 0; i < sizes.length; i++) {
            position = position * sizes[i] + Require.between("node", node[i], 0, sizes[i] - 1);
        }
        double[] heights = new double[count()];
        heights[position] = 1;
        return sum(heights);
    }

    /** Returns the sum of the bumps, each as high as f at its cell's centre, or with ReLU at its corner. */
    public DeepNetwork approximate(RealFunction f) {
        Require.sides(sizes.length, f.inputs());
        return sum(Targets.values(f, nodes()));
    }

    /** Returns the memory that building the sum takes, which is that of a few copies of the second layer. */
    static double bytes(double bumps, int steps) {
        return 32 * bumps * (steps + 8);
    }

    double[][] nodes() {
        Memory.require(bytes(count(), Arrays.stream(sizes).sum()), "a grid of " + count() + " bumps");
        return Grid.points(axes.stream().map(BumpBasis::nodes).toArray(double[][]::new));
    }

    DeepNetwork sum(double[] heights) {
        double noise =
                Math.scalb(Math.ulp(Arrays.stream(heights).map(Math::abs).max().orElse(0)), sizes.length);
        double[] differences = Grid.transform(heights, sizes, BoxBumps::differences);
        Steps steps = new Steps();
        Neurons orthants = new Neurons(activation, steps.columns.size());
        orthants.addConstant(differences[0]);
        StepShape shape = BumpBasis.shapeOf(activation);
        // All the orthants' tails together must stay small beside one difference.
        double reach = shape == null ? 1 : shape.reach(Math.scalb(StepShape.SPILL / count(), -sizes.length));
        for (int k = 1; k < differences.length; k++) {
            if (Math.abs(differences[k]) > noise) {
                int[] corner = Grid.index(k, sizes);
                int needed = (int) Arrays.stream(corner).filter(j -> j > 0).count();
                double[] row = new double[steps.columns.size()];
                if (shape == null) {
                    orthants.add(row, steps.addUp(corner, 1, row) - (needed - 1), differences[k]);
                } else {
                    // Away from the edges the steps add up to within their tails of an integer.
                    double gain = activation.equals(Activation.STEP) ? 1 : reach / (0.5 - needed * StepShape.SPILL);
                    orthants.addStep(
                            shape, row, gain * (needed - 0.5) - steps.addUp(corner, gain, row), differences[k]);
                }
            }
        }
        return orthants.after(steps.layer());
    }

    private static double[] differences(double[] line) {
        double[] differences = new double[line.length];
        Arrays.setAll(differences, j -> j == 0 ? line[0] : line[j] - line[j - 1]);
        return differences;
    }

    private record Neuron(int input, double weight, double bias) {}

    /** The first layer, and each step as a sum of its neurons. */
    private final class Steps {
        @SuppressWarnings("ArrayRecordComponent") // never compared
        private record Step(int[] columns, double[] factors, double constant) {}

        private final Map<Neuron, Integer> columns = new LinkedHashMap<>();
        private final Step[][] steps = new Step[sizes.length][];

        Steps() {
            for (int i = 0; i < sizes.length; i++) {
                int input = i;
                steps[i] = IntStream.range(1, sizes[i])
                        .mapToObj(edge -> register(input, axes.get(input).step(edge)))
                        .toArray(Step[]::new);
            }
            if (columns.isEmpty()) {
                columns.put(new Neuron(0, 0, 0), 0);
            }
        }

        private Step register(int input, ShallowNetwork step) {
            int[] used = IntStream.range(0, step.width())
                    .mapToObj(j -> new Neuron(input, step.weights()[j][0], step.biases()[j]))
                    .mapToInt(neuron -> columns.computeIfAbsent(neuron, key -> columns.size()))
                    .toArray();
            return new Step(used, step.outputWeights(), step.outputBias());
        }

        /** Writes the weights of gain × the sum of a corner's steps into the row, and returns the constant term. */
        double addUp(int[] corner, double gain, double[] row) {
            double constant = 0;
            for (int i = 0; i < corner.length; i++) {
                if (corner[i] > 0) {
                    Step step = steps[i][corner[i] - 1];
                    for (int j = 0; j < step.columns().length; j++) {
                        row[step.columns()[j]] += gain * step.factors()[j];
                    }
                    constant += gain * step.constant();
                }
            }
            return constant;
        }

        Layer layer() {
            double[][] weights = new double[columns.size()][sizes.length];
            double[] biases = new double[columns.size()];
            columns.forEach((neuron, column) -> {
                weights[column][neuron.input()] = neuron.weight();
                biases[column] = neuron.bias();
            });
            return Layer.of(activation, weights, biases);
        }
    }
}
