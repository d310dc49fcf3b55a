package org.supnet.internal.proof;

import java.math.BigDecimal;
import java.util.OptionalDouble;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.supnet.function.Box;
import org.supnet.internal.elementary.Rectifier;
import org.supnet.internal.elementary.Univariate;
import org.supnet.interval.Interval;
import org.supnet.network.Activation;

/** The neurons σ(w·x + b) of one layer. Immutable. */
final class Neurons {
    final Activation activation;
    final Univariate sigma;
    final double[][] weights;
    final double[] biases;

    /** The activation's slope on each side of zero, or EMPTY where it is no line through zero. */
    private final Interval leftSlope;

    private final Interval rightSlope;

    /** The activation's formula, if expanding it takes more than one rule. */
    private final @Nullable FormulaRestriction compound;

    Neurons(Activation activation, double[][] weights, double[] biases) {
        this.activation = activation;
        this.weights = weights;
        this.biases = biases;
        boolean elu = activation.name().equals("elu");
        boolean leaky = activation.name().equals("leaky_relu");
        boolean straight = leaky || activation.equals(Activation.RELU) || activation.equals(Activation.IDENTITY);
        this.leftSlope = straight ? activation.enclose(Interval.of(-1)).negate() : Interval.EMPTY;
        this.rightSlope = straight || elu ? Interval.ONE : Interval.EMPTY;
        if (elu || leaky) {
            // The parameter stands for the decimal that the formula shows, which need not be a double.
            this.sigma = new Rectifier(Interval.of(BigDecimal.valueOf(activation.parameters()[0])), elu);
            this.compound = null;
        } else {
            FormulaRestriction formula = FormulaRestriction.of(activation.formula());
            this.sigma = formula.enclosures();
            this.compound = activation.isBuiltIn() && formula.nodes() <= 2 ? null : formula;
        }
    }

    /** Encloses the slope s for which σ(z) = s z throughout z. It is EMPTY if none is known. */
    Interval slope(Interval z) {
        return z.lower() >= 0 ? rightSlope : z.upper() <= 0 ? leftSlope : Interval.EMPTY;
    }

    /**
     * Returns how little a neuron must vary to be taken for a constant, given its values on the whole box: less
     * than the rounding error of its largest value, or than an error that does not matter. No bound rests on this.
     */
    static double stillness(Interval values, double negligible) {
        return 0x1p-56 * Math.min(1, values.magnitude()) + negligible;
    }

    /** Returns whether a neuron with these values can be replaced by them at no more cost than rounding. */
    static boolean isStill(Interval values, double stillness) {
        return values.isDefined() && values.isBounded() && values.radius() <= stillness + 0x1p-51 * values.mignitude();
    }

    /** Encloses w·x + b. */
    Interval argument(int neuron, Interval[] x) {
        Interval z = x[0].multiply(weights[neuron][0]).add(biases[neuron]);
        for (int i = 1; i < x.length; i++) {
            z = z.add(x[i].multiply(weights[neuron][i]));
        }
        return z;
    }

    /** Encloses a first-layer neuron on a region where its argument is in z. */
    Interval values(int neuron, Interval z, Region region) {
        // An affine function that varies along an open range takes neither of its bounds, so is not zero if one is.
        boolean oneSided = (z.lower() == 0) != (z.upper() == 0)
                && activation.equals(Activation.STEP)
                && IntStream.range(0, weights[neuron].length)
                        .anyMatch(i -> weights[neuron][i] != 0 && region.isOpen(i));
        return oneSided ? Interval.of(z.lower() == 0 ? 1 : 0) : activation.enclose(z);
    }

    /** Returns about the work of expanding one neuron. */
    long work(Terms terms) {
        long rule = sigma instanceof Rectifier ? 600 : 100;
        return terms.sumWork() + (compound == null ? rule : compound.work(Terms.of(1, Math.max(2, terms.order))));
    }

    /** Of these first-layer neurons that see only one input, returns the kink or jump nearest to its range's middle. */
    OptionalDouble cut(IntStream neurons, Box box, int input) {
        if (activation.isSmooth()) {
            return OptionalDouble.empty();
        }
        double middle = box.along(input, 0.5);
        return neurons.filter(j -> seesOnly(weights[j], input))
                .mapToObj(j -> Interval.of(-biases[j]).divide(weights[j][input]))
                .flatMapToDouble(zero -> DoubleStream.of(zero.lower(), zero.upper()))
                .filter(x -> box.low(input) < x && x < box.high(input))
                .reduce((a, b) -> Math.abs(b - middle) < Math.abs(a - middle) ? b : a);
    }

    private static boolean seesOnly(double[] w, int input) {
        for (int i = 0; i < w.length; i++) {
            if ((w[i] != 0) != (i == input)) {
                return false;
            }
        }
        return true;
    }

    static Interval[] sides(Box box) {
        return IntStream.range(0, box.dimension())
                .mapToObj(i -> Interval.of(box.low(i), box.high(i)))
                .toArray(Interval[]::new);
    }
}
