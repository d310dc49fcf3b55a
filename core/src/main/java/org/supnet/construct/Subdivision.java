package org.supnet.construct;

import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.supnet.function.Box;
import org.supnet.internal.check.Require;
import org.supnet.internal.work.Memory;
import org.supnet.internal.work.Meter;
import org.supnet.network.Activation;
import org.supnet.network.Layer;
import org.supnet.network.Network;

/**
 * Cuts a box into the convex cells on which every neuron of a piecewise-linear network keeps its sign.
 *
 * <p>Doubles are integers over a power of two, and ReLU commutes with positive factors, so the whole network is scaled
 * to integers and nothing is rounded. A neuron that keeps its sign on a cell is added into the next layer there, once
 * for all the parts of that cell.
 */
final class Subdivision {
    /** A cell, and the network's output on it times {@link #scale}. */
    record Piece(Polygon polygon, Projective output) {}

    /** A layer in integers. Its neurons' outputs are their inputs times one slope above zero and another below. */
    private static final class ExactLayer {
        final BigInteger[][] weights;
        final Projective[] biases;
        final BigInteger slopeAbove;
        final BigInteger slopeBelow;
        final int inputBits;
        final int outputBits;

        ExactLayer(Layer layer, int bitsBefore) {
            double[][] rows = layer.weights();
            double[] offsets = layer.biases();
            double slope = PiecewiseLinear.slopeBelowZero(layer.activation());
            int bits = DoubleStream.concat(Arrays.stream(rows).flatMapToDouble(Arrays::stream), Arrays.stream(offsets))
                    .mapToInt(Projective::fractionBits)
                    .max()
                    .orElse(0);
            inputBits = bitsBefore + bits;
            outputBits = inputBits + Projective.fractionBits(slope);
            weights = Arrays.stream(rows)
                    .map(row -> Arrays.stream(row)
                            .mapToObj(weight -> Projective.scaled(weight, bits))
                            .toArray(BigInteger[]::new))
                    .toArray(BigInteger[][]::new);
            biases = Arrays.stream(offsets)
                    .mapToObj(b -> new Projective(BigInteger.ZERO, BigInteger.ZERO, Projective.scaled(b, inputBits)))
                    .toArray(Projective[]::new);
            slopeAbove = Projective.scaled(1, outputBits - inputBits);
            slopeBelow = Projective.scaled(slope, outputBits - inputBits);
        }
    }

    /** A cell on which the open neurons of a layer are still to be added into the sums of the next. */
    @SuppressWarnings("ArrayRecordComponent") // never compared
    private record Task(Polygon polygon, int layer, Projective[] neurons, int[] open, Projective[] sums) {}

    private final List<ExactLayer> layers = new ArrayList<>();
    private final List<Piece> pieces = new ArrayList<>();
    private final Deque<Task> tasks = new ArrayDeque<>();
    private final SplittableRandom random = new SplittableRandom(0);
    private final Meter meter;
    private final int bits;

    /** Cuts the box. If the meter runs out, the pieces found cover only a part of it. */
    Subdivision(Network network, Box box, Meter meter) {
        Require.between("the number of inputs", network.inputs(), 1, 2);
        Targets.requireVolume(network, box);
        this.meter = meter;
        int bitsSoFar = 0;
        for (Layer layer : network.layers()) {
            layers.add(new ExactLayer(layer, bitsSoFar));
            bitsSoFar = layers.get(layers.size() - 1).outputBits;
        }
        bits = bitsSoFar;
        // A last layer that only copies the output lets an output neuron be cut like any other.
        layers.add(new ExactLayer(Layer.of(Activation.IDENTITY, new double[][] {{1}}, new double[1]), bits));
        enter(Polygon.of(box), 0, firstLayer(network.inputs()));
        while (!tasks.isEmpty() && !meter.exhausted()) {
            advance(tasks.pop());
        }
    }

    List<Piece> pieces() {
        return pieces;
    }

    BigInteger scale() {
        return BigInteger.ONE.shiftLeft(bits);
    }

    private Projective[] firstLayer(int inputs) {
        ExactLayer first = layers.get(0);
        Projective[] neurons = new Projective[first.biases.length];
        Arrays.setAll(
                neurons,
                j -> new Projective(
                        first.weights[j][0], inputs == 2 ? first.weights[j][1] : BigInteger.ZERO, first.biases[j].c));
        return neurons;
    }

    private void enter(Polygon polygon, int layer, Projective[] neurons) {
        if (layer < layers.size() - 1) {
            int[] all = IntStream.range(0, neurons.length).toArray();
            tasks.push(new Task(polygon, layer, neurons, all, layers.get(layer + 1).biases));
            return;
        }
        pieces.add(new Piece(polygon, neurons[0]));
        if (pieces.size() % 4096 == 0) {
            Memory.require(pieces.size() * (1500.0 + 2 * bits), "listing this network's linear regions");
        }
    }

    private void advance(Task task) {
        ExactLayer layer = layers.get(task.layer());
        Projective[] sums = task.sums().clone();
        IntStream.Builder cutting = IntStream.builder();
        for (int j : task.open()) {
            int sign = layer.slopeAbove.equals(layer.slopeBelow)
                    ? 1
                    : task.polygon().signOf(task.neurons()[j]);
            if (sign == 0) {
                cutting.add(j);
            } else {
                addInto(sums, task, j, sign > 0 ? layer.slopeAbove : layer.slopeBelow);
            }
            if (Targets.exhausts(meter, 100)) {
                tasks.push(task);
                return;
            }
        }
        int[] open = cutting.build().toArray();
        if (open.length == 0) {
            enter(task.polygon(), task.layer() + 1, sums);
            return;
        }
        // A random choice keeps the tree of cuts balanced, whatever the order of the neurons.
        Projective cut = task.neurons()[open[random.nextInt(open.length)]];
        for (int sign : new int[] {1, -1}) {
            tasks.push(new Task(task.polygon().clip(cut, sign), task.layer(), task.neurons(), open, sums));
        }
        meter.spend(3000 + 10L * layer.inputBits);
    }

    private void addInto(Projective[] sums, Task task, int neuron, BigInteger slope) {
        if (slope.signum() != 0) {
            ExactLayer next = layers.get(task.layer() + 1);
            for (int k = 0; k < sums.length; k++) {
                sums[k] = sums[k].plus(slope.multiply(next.weights[k][neuron]), task.neurons()[neuron]);
            }
            meter.spend(sums.length * (300L + next.inputBits / 2));
        }
    }
}
