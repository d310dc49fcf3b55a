package org.supnet.internal.proof;

import java.util.OptionalDouble;
import org.supnet.function.Box;
import org.supnet.function.Enclosable;
import org.supnet.function.Formula;
import org.supnet.internal.taylor.Cell;
import org.supnet.internal.taylor.TaylorModel;
import org.supnet.internal.work.Meter;
import org.supnet.network.Network;
import org.supnet.network.ShallowNetwork;

/** A function on a region, in the simplest form that is known to hold there. Immutable. */
interface Restriction {
    /** Returns the function on the whole box. Its models may be wider by about {@code negligible}, if that is faster. */
    static Restriction of(Enclosable function, Box box, double negligible, Meter meter) {
        if (function instanceof Formula formula) {
            return FormulaRestriction.of(formula);
        }
        if (function instanceof ShallowNetwork network) {
            return NeuronSum.of(network, box, negligible, meter);
        }
        if (function instanceof Network network) {
            return LayerStack.of(network, box, negligible, meter);
        }
        return new Opaque(function);
    }

    /** Returns the function's Taylor model on a cell inside the region. */
    TaylorModel model(Cell cell);

    /** Returns about the work of one model with these terms. */
    long work(Terms terms);

    /** Returns the function on a part of the region. */
    default Restriction narrow(Region part) {
        return this;
    }

    /** Returns the order that suits this function, where a smooth one would want the given order. */
    default int order(int wanted) {
        return wanted;
    }

    /** Returns whether the function may jump. */
    default boolean jumps() {
        return false;
    }

    /** Returns a value strictly inside an input's range at which the function has a kink or jump, if one is known. */
    default OptionalDouble cut(Box box, int input) {
        return OptionalDouble.empty();
    }

    /** Returns about the memory that this holds and the function on other regions does not. */
    default long bytes() {
        return 0;
    }
}
