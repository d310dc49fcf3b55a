package org.supnet.network;

import java.util.List;
import org.supnet.function.Box;
import org.supnet.function.Enclosable;
import org.supnet.internal.check.Require;
import org.supnet.internal.kernel.Dense;
import org.supnet.internal.kernel.Forward;
import org.supnet.internal.kernel.Pointwise;
import org.supnet.interval.Interval;

/**
 * A feed-forward network with one output. Its exact meaning is real arithmetic on its weights, as the doubles they are.
 *
 * <p>One point and a batch give the same bits, at any number of threads. Networks are immutable.
 */
public sealed interface Network extends Enclosable permits ShallowNetwork, DeepNetwork {
    /** Returns the layers, from the one that reads the inputs to the output layer, which has one neuron. */
    List<Layer> layers();

    /** Returns the number of hidden neurons, in all layers. */
    default int neuronCount() {
        return layers().stream().mapToInt(Layer::width).sum() - 1;
    }

    /** Returns the number of weights and biases. */
    default long parameterCount() {
        return layers().stream()
                .mapToLong(layer -> layer.width() * (layer.inputs() + 1L))
                .sum();
    }

    /** Returns the values of a network of one input. A large batch uses every processor. */
    @Override
    default double[] values(double[] xs) {
        return values(xs, Runtime.getRuntime().availableProcessors());
    }

    /** Returns the values at many points, given as a row for each point. A large batch uses every processor. */
    @Override
    default double[] values(double[][] points) {
        return values(points, Runtime.getRuntime().availableProcessors());
    }

    /** Returns the values of a network of one input, using at most this many threads. */
    default double[] values(double[] xs, int threads) {
        return Forward.values(dense(), xs, threads);
    }

    /** Returns the values at many points, given as a row for each point, using at most this many threads. */
    default double[] values(double[][] points, int threads) {
        return Forward.values(dense(), points, threads);
    }

    /** Returns the derivative by each input. At a kink it takes {@link Activation#derivative}. */
    default double[] gradient(double[] point) {
        Require.coordinates(point.length, inputs());
        return Pointwise.gradient(dense(), point);
    }

    /** Returns an interval that holds the exact value at every point of the box, by plain interval arithmetic. */
    @Override
    default Interval enclose(Box box) {
        Require.sides(box.dimension(), inputs());
        Interval[] values = new Interval[inputs()];
        for (int i = 0; i < values.length; i++) {
            values[i] = Interval.of(box.low(i), box.high(i));
        }
        for (Layer layer : layers()) {
            values = layer.enclose(values);
        }
        return values[0];
    }

    /**
     * Returns a proven bound on |{@code value(x)} − exact value| at every double x in the box. It is infinite where an
     * overflow or a NaN cannot be ruled out.
     *
     * <p>A step whose argument is rounded can cost its whole jump. A step of a single input with the weight ±1 costs
     * nothing, and nor does a step of other steps whose weights add up exactly.
     */
    default double roundingBound(Box box) {
        return RoundingAnalysis.ofLibrary(this).bound(box);
    }

    @Override
    default List<String> assumptions() {
        return List.of();
    }

    private Dense[] dense() {
        List<Layer> layers = layers();
        Dense[] dense = new Dense[layers.size()];
        for (int l = 0; l < dense.length; l++) {
            dense[l] = layers.get(l).dense();
        }
        return dense;
    }
}
