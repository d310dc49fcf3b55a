package org.supnet.network;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.supnet.function.Box;
import org.supnet.internal.check.Require;
import org.supnet.internal.rounding.Arithmetic;
import org.supnet.internal.rounding.MathLibrary;

/**
 * How a network's weights are stored and how it is evaluated once it has left this library. Rounding the weights gives
 * another network, which needs a proof of its own; {@link #roundingBound} then bounds what evaluating it adds.
 */
public final class Precision {
    /** Weights and arithmetic in IEEE 754 double precision. */
    public static final Precision FLOAT64 = new Precision(Arithmetic.BINARY64, 0);

    /** Weights, inputs and arithmetic in IEEE 754 single precision. */
    public static final Precision FLOAT32 = new Precision(Arithmetic.BINARY32, 0);

    private final Arithmetic arithmetic;

    /** The significant decimal digits of a weight, or 0 for all that the arithmetic holds. */
    private final int digits;

    private Precision(Arithmetic arithmetic, int digits) {
        this.arithmetic = arithmetic;
        this.digits = digits;
    }

    /** Returns weights of 1 to 17 significant decimal digits, as in a book, with arithmetic in double precision. */
    public static Precision digits(int count) {
        return new Precision(Arithmetic.BINARY64, Require.between("digits", count, 1, 17));
    }

    /** Returns the largest relative change that rounding makes to a weight, underflow aside. */
    public double unitRoundoff() {
        return Math.max(arithmetic.ulp(1) / 2, digits == 0 ? 0 : 5 * Math.pow(10, -digits));
    }

    /**
     * Returns the nearest number of this precision.
     *
     * @throws IllegalArgumentException if that is not finite
     */
    public double round(double x) {
        Require.finite("a weight", x);
        double rounded = digits == 0 || x == 0
                ? arithmetic.nearest(x)
                : Double.parseDouble(new BigDecimal(x)
                        .round(new MathContext(digits, RoundingMode.HALF_EVEN))
                        .toString());
        if (Double.isInfinite(rounded)) {
            throw new IllegalArgumentException("a weight must be within the range of " + this + ", but was " + x);
        }
        return rounded;
    }

    /** Returns the network with each weight and bias rounded to the nearest number of this precision. */
    @SuppressWarnings("unchecked") // both kinds of network are final, and the result is of the argument's kind
    public <N extends Network> N round(N network) {
        List<Layer> layers =
                network.layers().stream().map(layer -> layer.map(this::round)).toList();
        Network rounded = network instanceof ShallowNetwork
                ? new ShallowNetwork(layers.get(0), layers.get(1))
                : DeepNetwork.of(layers);
        return (N) rounded;
    }

    /**
     * Returns a bound on |computed − exact| for code that evaluates the network in this precision, at every double in
     * the box. The code rounds its inputs, adds in any order, with or without fused multiply-add, and follows each
     * activation's {@link Activation#formula()}. The bound is proven under {@link #assumption()}, and is infinite where
     * an overflow or a NaN cannot be ruled out.
     *
     * @throws IllegalArgumentException if the arithmetic cannot hold the weights, as {@link #round(Network)} ensures
     */
    public double roundingBound(Network network, Box box) {
        Require.that(
                arithmetic == Arithmetic.BINARY64 || round(network).equals(network),
                "the weights must be %s numbers; round the network first, and prove the result",
                this);
        return RoundingAnalysis.ofExport(network, arithmetic).bound(box);
    }

    /** Returns what {@link #roundingBound} takes on trust about the code's compiler and mathematical library. */
    public String assumption() {
        String format = arithmetic == Arithmetic.BINARY64 ? "double" : "single";
        return "arithmetic is IEEE 754 " + format + " precision, rounding to nearest, and " + MathLibrary.ASSUMPTION;
    }

    /** Returns the precision that {@link #toString} names: {@code float64}, {@code float32} or {@code 4 digits}. */
    public static Precision named(String name) {
        if (name.matches("\\d{1,2} digits?")) {
            return digits(Integer.parseInt(name.substring(0, name.indexOf(' '))));
        }
        Require.that(
                name.equalsIgnoreCase("float64") || name.equalsIgnoreCase("float32"),
                "the precision must be float64, float32 or a number of digits such as '4 digits', but was '%.80s'",
                name);
        return name.endsWith("64") ? FLOAT64 : FLOAT32;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Precision that && arithmetic == that.arithmetic && digits == that.digits;
    }

    @Override
    public int hashCode() {
        return Objects.hash(arithmetic.name(), digits);
    }

    @Override
    public String toString() {
        if (digits > 0) {
            return digits + (digits == 1 ? " digit" : " digits");
        }
        return arithmetic == Arithmetic.BINARY64 ? "float64" : "float32";
    }
}
