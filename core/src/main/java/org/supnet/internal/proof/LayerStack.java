package org.supnet.internal.proof;

import java.util.Arrays;
import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.supnet.function.Box;
import org.supnet.internal.taylor.Cell;
import org.supnet.internal.taylor.TaylorModel;
import org.supnet.internal.taylor.TaylorSum;
import org.supnet.internal.work.Meter;
import org.supnet.interval.Interval;
import org.supnet.network.Activation;
import org.supnet.network.Layer;
import org.supnet.network.Network;

/**
 * A network of any depth on a region. A hidden neuron that is constant there is dropped, and its value moves into the
 * biases of the next layer, which thereby become intervals.
 */
@SuppressWarnings("ArrayRecordComponent") // the records are private and never compared
final class LayerStack implements Restriction {
    /** What all regions share of a layer: its neurons, the inputs that each really uses, and their stillness. */
    private record Shared(Neurons neurons, int[][] links, double[] stillness) {}

    /** A layer on one region: the neurons that still vary, and the bias of each of them. */
    private record Live(Shared layer, int[] neurons, Interval[] biases) {}

    private final Live[] layers;
    private final Meter meter;

    private LayerStack(Live[] layers, Meter meter) {
        this.layers = layers;
        this.meter = meter;
    }

    static LayerStack of(Network network, Box box, double negligible, Meter meter) {
        List<Layer> given = network.layers();
        Live[] layers = new Live[given.size()];
        double[] influence = influence(given, meter);
        Interval[] x = Neurons.sides(box);
        for (int l = 0; l < layers.length; l++) {
            Layer layer = given.get(l);
            Neurons neurons = new Neurons(layer.activation(), layer.weights(), layer.biases());
            Interval[] values = new Interval[layer.width()];
            int[][] links = new int[values.length][];
            for (int j = 0; j < values.length; j++) {
                Cancelled.poll(meter, j);
                double[] row = neurons.weights[j];
                links[j] =
                        IntStream.range(0, row.length).filter(i -> row[i] != 0).toArray();
                values[j] = layer.activation().enclose(neurons.argument(j, x));
            }
            double share = negligible / (Double.MIN_NORMAL + layers.length * influence[l]);
            double[] stillness = Arrays.stream(values)
                    .mapToDouble(value -> Neurons.stillness(value, share))
                    .toArray();
            layers[l] = new Live(
                    new Shared(neurons, links, stillness),
                    IntStream.range(0, values.length).toArray(),
                    Arrays.stream(neurons.biases).mapToObj(Interval::of).toArray(Interval[]::new));
            x = values;
        }
        meter.spend(40 * network.parameterCount());
        return new LayerStack(layers, meter);
    }

    /** Returns, for each layer, how far the output can move if all of that layer's values move by 1. */
    private static double[] influence(List<Layer> layers, Meter meter) {
        double[] totals = new double[layers.size()];
        double[] influence = {1};
        for (int l = layers.size() - 1; l >= 0; l--) {
            Layer layer = layers.get(l);
            totals[l] = Arrays.stream(influence).sum();
            // The built-in sigmoidal activations have slopes of at most 1. Of the others nothing is assumed.
            Activation activation = layer.activation();
            boolean gentle =
                    activation.equals(Activation.IDENTITY) || (activation.isBuiltIn() && activation.isSigmoidal());
            double[] earlier = new double[layer.inputs()];
            Arrays.fill(earlier, gentle ? 0 : Double.POSITIVE_INFINITY);
            for (int j = 0; j < layer.width(); j++) {
                Cancelled.poll(meter, j);
                for (int i = 0; i < earlier.length; i++) {
                    earlier[i] += layer.weight(j, i) == 0 ? 0 : Math.abs(layer.weight(j, i)) * influence[j];
                }
            }
            influence = earlier;
        }
        return totals;
    }

    @Override
    public TaylorModel model(Cell cell) {
        @Nullable TaylorModel[] x = new TaylorModel[cell.dimension()];
        Arrays.setAll(x, cell::variable);
        TaylorModel last = cell.constant(Interval.ZERO);
        for (Live live : layers) {
            @Nullable TaylorModel[] values = new TaylorModel[live.layer.links.length];
            for (int k = 0; k < live.neurons.length; k++) {
                Cancelled.poll(meter, 0);
                last = neuron(live.layer, live.neurons[k], cell.constant(live.biases[k]), x);
                if (!last.range().isDefined()) {
                    return cell.constant(Interval.ENTIRE.undefined());
                }
                values[live.neurons[k]] = last;
            }
            x = values;
        }
        return last;
    }

    private static TaylorModel neuron(Shared layer, int j, TaylorModel bias, @Nullable TaylorModel[] x) {
        TaylorSum z = new TaylorSum(bias.cell()).add(1, bias);
        for (int i : layer.links[j]) {
            TaylorModel input = x[i];
            if (input != null) {
                z.add(layer.neurons.weights[j][i], input);
            }
        }
        boolean linear = layer.neurons.activation.equals(Activation.IDENTITY);
        return linear ? z.model() : z.model().compose(layer.neurons.sigma);
    }

    @Override
    public Restriction narrow(Region region) {
        Live[] narrowed = new Live[layers.length];
        Signals x = new Signals(
                Neurons.sides(region.box()), new boolean[region.box().dimension()]);
        for (int l = 0; l < layers.length; l++) {
            int width = layers[l].layer.links.length;
            Signals y = new Signals(new Interval[width], new boolean[width]);
            narrowed[l] = narrow(l, x, y, region);
            x = y;
        }
        return new LayerStack(narrowed, meter);
    }

    /** The values of a layer, which are null for neurons dropped earlier, and which of them are dropped now. */
    private record Signals(@Nullable Interval[] values, boolean[] still) {}

    /** Passes x through a layer into y, and returns the layer without the neurons that turn out to be still. */
    private Live narrow(int l, Signals x, Signals y, Region region) {
        Live live = layers[l];
        Neurons all = live.layer.neurons;
        int[] neurons = new int[live.neurons.length];
        Interval[] biases = new Interval[neurons.length];
        int count = 0;
        long work = 200L * neurons.length;
        for (int k = 0; k < live.neurons.length; k++) {
            Cancelled.poll(meter, k + 1);
            int j = live.neurons[k];

            Interval bias = live.biases[k];
            Interval varying = Interval.ZERO;
            for (int i : live.layer.links[j]) {
                Interval input = x.values[i];
                work += input == null ? 1 : 30;
                if (input != null && x.still[i]) {
                    bias = bias.add(input.multiply(all.weights[j][i]));
                } else if (input != null) {
                    varying = varying.add(input.multiply(all.weights[j][i]));
                }
            }
            Interval z = varying.add(bias);
            Interval value = l == 0 ? all.values(j, z, region) : all.activation.enclose(z);
            y.values[j] = value;
            y.still[j] = l + 1 < layers.length && Neurons.isStill(value, live.layer.stillness[j]);
            if (!y.still[j]) {
                neurons[count] = j;
                biases[count++] = bias;
            }
        }
        meter.spend(work);
        return new Live(live.layer, Arrays.copyOf(neurons, count), Arrays.copyOf(biases, count));
    }

    @Override
    public long work(Terms terms) {
        long work = 0;
        int inputs = terms.inputs;
        for (Live live : layers) {
            long curve = live.layer.neurons.work(terms)
                    + (live.layer.neurons.activation.isSmooth() ? terms.order * terms.productWork() / 2 : 0);
            for (int j : live.neurons) {
                int links = live.layer.links[j].length;
                work += 3 * terms.sumWork() + curve + links + Math.min(links, inputs) * (80L + 2L * terms.size());
            }
            inputs = live.neurons.length;
        }
        return work;
    }

    /** Each deeper neuron costs a product of models for every order, and in several inputs those are dear. */
    @Override
    public int order(int wanted) {
        if (!Arrays.stream(layers).allMatch(live -> live.layer.neurons.activation.isSmooth())) {
            return Orders.ROUGH;
        }
        return layers[0].layer.neurons.weights[0].length == 1 ? wanted : Math.max(3, wanted / 2);
    }

    @Override
    public boolean jumps() {
        return Arrays.stream(layers).anyMatch(live -> !live.layer.neurons.activation.isContinuous());
    }

    @Override
    public OptionalDouble cut(Box box, int input) {
        return layers[0].layer.neurons.cut(Arrays.stream(layers[0].neurons), box, input);
    }

    @Override
    public long bytes() {
        return Arrays.stream(layers)
                .mapToLong(live -> 64 + 40L * live.neurons.length)
                .sum();
    }
}
