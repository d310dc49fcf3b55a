package org.supnet.internal.proof;

import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.supnet.function.Formula;
import org.supnet.function.RealFunction;
import org.supnet.network.Layer;
import org.supnet.network.Network;

/** What sampling can learn about a function from its type. */
public final class Traits {
    private Traits() {}

    /** Returns whether the function runs a user's code, which may take any time and must stay on one thread. */
    public static boolean isForeign(RealFunction function) {
        return !(function instanceof Formula || function instanceof Network || function instanceof Zero);
    }

    /** Returns about the work of one value in a batch. */
    public static long cost(RealFunction function) {
        if (function instanceof Network network) {
            return 50 + 3L * network.neuronCount() + network.parameterCount() / 4;
        }
        return 50
                + (function instanceof Formula formula ? 4L * formula.toString().length() : 50);
    }

    /** Returns the values at many points, computed on this thread. */
    static double[] values(RealFunction function, double[][] points) {
        return function instanceof Network network ? network.values(points, 1) : function.values(points);
    }

    static int neurons(RealFunction function) {
        return function instanceof Network network ? network.neuronCount() : 0;
    }

    /** Returns the places where a network of one input bends most, however narrow they are. */
    static DoubleStream landmarks(RealFunction function) {
        if (!(function instanceof Network network)) {
            return DoubleStream.empty();
        }
        Layer first = network.layers().get(0);
        return DoubleStream.of(0, -1, 1)
                .flatMap(z ->
                        IntStream.range(0, first.width()).mapToDouble(j -> (z - first.bias(j)) / first.weight(j, 0)));
    }
}
