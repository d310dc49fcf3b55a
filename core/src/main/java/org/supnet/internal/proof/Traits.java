package org.supnet.internal.proof;

import java.util.stream.DoubleStream;
import org.supnet.function.Formula;
import org.supnet.function.RealFunction;

/** What sampling can learn about a function from its type. */
final class Traits {
    private Traits() {}

    /** Returns whether the function runs a user's code. */
    static boolean isForeign(RealFunction function) {
        return !(function instanceof Formula || function instanceof Zero);
    }

    /** Returns the work of one value in a batch. */
    static long cost(RealFunction function) {
        return 100;
    }

    static int neurons(RealFunction function) {
        return 0;
    }

    /** Returns the places where a function of one input changes fastest. */
    static DoubleStream landmarks(RealFunction function) {
        return DoubleStream.empty();
    }
}
