package org.supnet.internal.proof;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import org.supnet.function.Box;
import org.supnet.internal.floating.Directed;
import org.supnet.internal.taylor.Cell;
import org.supnet.internal.taylor.TaylorModel;
import org.supnet.internal.taylor.TaylorSum;
import org.supnet.internal.work.Meter;
import org.supnet.interval.Interval;
import org.supnet.network.Activation;
import org.supnet.network.ShallowNetwork;

/**
 * A shallow network on a region: an affine function, plus the neurons that bend there.
 *
 * <p>A neuron that is constant or linear on a region is so on all its parts, and is folded into the affine function
 * once. A network of n local neurons therefore costs about n log n to prove, not n².
 */
final class NeuronSum implements Restriction {
    /** No smooth activation is near a constant closer to zero than this, so the test is not worth its cost. */
    private static final double TAIL = 4;

    /** What all regions share. */
    @SuppressWarnings("ArrayRecordComponent") // never compared
    private record Shared(Neurons neurons, double[] v, double[] stillness, Meter meter) {}

    private final Shared net;
    private final int[] bending;
    private final Affine folded;

    private NeuronSum(Shared net, int[] bending, Affine folded) {
        this.net = net;
        this.bending = bending;
        this.folded = folded;
    }

    static NeuronSum of(ShallowNetwork given, Box box, double negligible, Meter meter) {
        ShallowNetwork network = given.activation().isContinuous() ? given : merged(given, meter);
        Activation activation = network.activation();
        Neurons neurons = new Neurons(activation, network.weights(), network.biases());
        Interval[] sides = Neurons.sides(box);
        double[] v = network.outputWeights();
        double share = negligible
                / (Double.MIN_NORMAL + Arrays.stream(v).map(Math::abs).sum());
        double[] stillness = new double[v.length];
        for (int j = 0; j < stillness.length; j++) {
            Cancelled.poll(meter, j);
            stillness[j] = Neurons.stillness(activation.enclose(neurons.argument(j, sides)), share);
        }
        meter.spend(200L * stillness.length);
        Affine constant = new Affine(box.dimension());
        constant.add(Interval.of(network.outputBias()));
        return new NeuronSum(
                new Shared(neurons, v, stillness, meter),
                IntStream.range(0, network.width()).toArray(),
                constant);
    }

    @Override
    public TaylorModel model(Cell cell) {
        TaylorSum sum = folded.on(cell);
        for (int k = 0; k < bending.length; k++) {
            Cancelled.poll(net.meter, k + 1);
            int j = bending[k];
            sum.addRidge(net.v[j], net.neurons.sigma, net.neurons.weights[j], net.neurons.biases[j]);
        }
        return sum.model();
    }

    @Override
    public Restriction narrow(Region region) {
        Interval[] sides = Neurons.sides(region.box());
        Affine affine = folded.copy();
        int[] kept = new int[bending.length];
        int count = 0;
        for (int k = 0; k < bending.length; k++) {
            Cancelled.poll(net.meter, k + 1);
            if (!fold(bending[k], net.neurons.argument(bending[k], sides), region, affine)) {
                kept[count++] = bending[k];
            }
        }
        net.meter.spend(bending.length * (100L + 30L * sides.length));
        return count == bending.length ? this : new NeuronSum(net, Arrays.copyOf(kept, count), affine);
    }

    /** Adds a neuron with the argument z to the affine function if it is linear or constant. Returns whether it did. */
    private boolean fold(int j, Interval z, Region region, Affine affine) {
        Activation activation = net.neurons.activation;
        Interval slope = net.neurons.slope(z);
        if (!slope.isEmpty()) {
            affine.add(slope.multiply(net.v[j]), net.neurons.weights[j], net.neurons.biases[j]);
            return true;
        }
        if (activation.isSmooth() && z.mignitude() < TAIL) {
            return false;
        }
        Interval values = net.neurons.values(j, z, region);
        boolean still = Neurons.isStill(values, net.stillness[j]);
        if (still) {
            affine.add(values.multiply(net.v[j]));
        }
        return still;
    }

    @Override
    public long work(Terms terms) {
        return (2L + terms.inputs) * terms.sumWork() + bending.length * net.neurons.work(terms);
    }

    @Override
    public int order(int wanted) {
        return net.neurons.activation.isSmooth() ? wanted : Orders.ROUGH;
    }

    @Override
    public boolean jumps() {
        return !net.neurons.activation.isContinuous();
    }

    @Override
    public OptionalDouble cut(Box box, int input) {
        return net.neurons.cut(Arrays.stream(bending), box, input);
    }

    @Override
    public long bytes() {
        return 4L * bending.length + folded.bytes();
    }

    /**
     * Joins neurons with the same weights and bias, whose jumps would otherwise be bounded as if they were apart. What
     * a sum of output weights loses to rounding stays as a neuron of its own, so the function is exactly the same.
     */
    private static ShallowNetwork merged(ShallowNetwork network, Meter meter) {
        double[][] w = network.weights();
        double[] b = network.biases();
        double[] v = network.outputWeights();
        Map<List<Double>, Integer> firsts = new LinkedHashMap<>();
        for (int j = 0; j < v.length; j++) {
            Cancelled.poll(meter, j);
            List<Double> key = new ArrayList<>(List.of(b[j]));
            Arrays.stream(w[j]).forEach(key::add);
            Integer first = firsts.putIfAbsent(key, j);
            if (first != null && Double.isFinite(v[first] + v[j])) {
                double sum = v[first] + v[j];
                v[j] = Directed.sumError(v[first], v[j], sum);
                v[first] = sum;
            }
        }
        return v.length == 0 ? network : ShallowNetwork.of(network.activation(), w, b, v, network.outputBias());
    }
}
