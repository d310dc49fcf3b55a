package org.supnet.io;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;
import org.supnet.function.Box;
import org.supnet.function.Formula;
import org.supnet.internal.check.Require;
import org.supnet.network.Network;
import org.supnet.network.Precision;

/**
 * A network with what is known about it: where it is good, what it stands for and what its inputs are called. The error
 * is only a claim; to have it proven, certify the network against its target again. Saved networks are immutable.
 */
public final class SavedNetwork {
    private final Network network;
    private final @Nullable Box box;
    private final @Nullable Formula target;
    private final @Nullable List<String> inputNames;
    private final @Nullable String outputName;
    private final OptionalDouble error;
    private final Precision precision;

    private SavedNetwork(
            Network network,
            @Nullable Box box,
            @Nullable Formula target,
            @Nullable List<String> inputNames,
            @Nullable String outputName,
            OptionalDouble error,
            Precision precision) {
        this.network = network;
        this.box = box;
        this.target = target;
        this.inputNames = inputNames;
        this.outputName = outputName;
        this.error = error;
        this.precision = precision;
    }

    /** Returns a network of which nothing more is known. */
    public static SavedNetwork of(Network network) {
        Objects.requireNonNull(network, "network");
        return new SavedNetwork(network, null, null, null, null, OptionalDouble.empty(), Precision.FLOAT64);
    }

    /** Returns a copy with the box in which the network is good. An error stated for another box is dropped. */
    public SavedNetwork withBox(Box box) {
        Require.sides(box.dimension(), network.inputs());
        return new SavedNetwork(network, box, target, inputNames, outputName, errorIfSame(this.box, box), precision);
    }

    /**
     * Returns a copy with the formula that the network approximates. Its variables name the inputs, unless those have
     * names already. An error stated for another target is dropped.
     */
    public SavedNetwork withTarget(Formula target) {
        requireOneForEachInput("a variable in the target", target.inputs());
        List<String> names = inputNames == null ? target.variables() : inputNames;
        return new SavedNetwork(network, box, target, names, outputName, errorIfSame(this.target, target), precision);
    }

    /** Returns a copy with a name for each input, such as the columns of a table. */
    public SavedNetwork withInputNames(List<String> names) {
        requireOneForEachInput("a name", names.size());
        return new SavedNetwork(network, box, target, List.copyOf(names), outputName, error, precision);
    }

    /** Returns a copy with a name for the output. */
    public SavedNetwork withOutputName(String name) {
        Objects.requireNonNull(name, "name");
        return new SavedNetwork(network, box, target, inputNames, name, error, precision);
    }

    /** Returns a copy with the largest absolute error that is claimed in the box, rounding included. */
    public SavedNetwork withError(double error) {
        OptionalDouble claim = OptionalDouble.of(Require.nonNegative("error", error));
        return new SavedNetwork(network, box, target, inputNames, outputName, claim, precision);
    }

    /**
     * Returns a copy whose weights are rounded to a precision, in which it is meant to be evaluated. An error stated for
     * other weights or another precision is dropped.
     */
    public SavedNetwork withPrecision(Precision precision) {
        Network rounded = precision.equals(Precision.FLOAT64) ? network : precision.round(network);
        OptionalDouble claim = precision.equals(this.precision) ? error : OptionalDouble.empty();
        return new SavedNetwork(rounded, box, target, inputNames, outputName, claim, precision);
    }

    private OptionalDouble errorIfSame(@Nullable Object before, Object after) {
        return before == null || before.equals(after) ? error : OptionalDouble.empty();
    }

    private void requireOneForEachInput(String what, int count) {
        Require.that(
                count == network.inputs(),
                "there must be %s for each input (%s), but there were %s",
                what,
                network.inputs(),
                count);
    }

    /** Returns the network. */
    public Network network() {
        return network;
    }

    /** Returns the box in which the network is good. */
    public Optional<Box> box() {
        return Optional.ofNullable(box);
    }

    /** Returns the formula that the network approximates. */
    public Optional<Formula> target() {
        return Optional.ofNullable(target);
    }

    /** Returns the names of the inputs, in order. */
    public Optional<List<String>> inputNames() {
        return Optional.ofNullable(inputNames);
    }

    /** Returns the name of the output. */
    public Optional<String> outputName() {
        return Optional.ofNullable(outputName);
    }

    /** Returns the error that is claimed. Nothing here has checked it. */
    public OptionalDouble error() {
        return error;
    }

    /** Returns the precision of the weights and of the claimed error: float64 unless another was given. */
    public Precision precision() {
        return precision;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof SavedNetwork that && parts().equals(that.parts());
    }

    @Override
    public int hashCode() {
        return parts().hashCode();
    }

    private List<Object> parts() {
        return List.of(network, box(), target(), inputNames(), outputName(), error, precision);
    }

    @Override
    public String toString() {
        return network + (target == null ? "" : " for " + target) + (box == null ? "" : " on " + box);
    }
}
