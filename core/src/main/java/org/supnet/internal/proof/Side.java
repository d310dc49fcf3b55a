package org.supnet.internal.proof;

import java.util.Optional;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import org.supnet.internal.taylor.TaylorModel;
import org.supnet.internal.work.Meter;

/** The Taylor model of the distance on one side of zero, and the best upper bound on it so far. */
final class Side {
    private final TaylorModel model;
    private final Patch patch;
    private double upper;

    /** Whether the remainder, rather than the shape of the polynomial, is what keeps the bound high. */
    private boolean blurred = true;

    Side(TaylorModel model, Terms terms) {
        this.model = model;
        this.patch = Patch.of(terms, model);
        this.upper = model.range().isDefined() ? model.range().upper() : Double.POSITIVE_INFINITY;
    }

    double upper() {
        return upper;
    }

    /** Tightens the bound towards a ceiling, unless the model has overflowed. */
    Optional<Subdivision> subdivide(DoubleUnaryOperator ceiling, Meter meter) {
        if (!patch.isTame()) {
            return Optional.empty();
        }
        Subdivision subdivision =
                new Subdivision(patch, model.remainder(), model.cell().dimension(), ceiling);
        meter.spend(subdivision.work());
        upper = Math.min(upper, subdivision.upper());
        blurred = subdivision.needsBetterModel();
        return Optional.of(subdivision);
    }

    /** Returns whether {@link #gain} means something. It does not where the remainder is mostly rounding error. */
    boolean isInformative(double noise) {
        boolean blamed = IntStream.range(0, model.cell().dimension()).anyMatch(i -> model.blame(i) > 0);
        return !blurred || (blamed && !(model.remainder() < 30 * noise));
    }

    /** Returns a guess at how much halving an input would lower the bound. */
    double gain(int input) {
        if (!blurred) {
            return patch.bend(input);
        }
        // The small second part decides once the inputs that are to blame cannot be split any further.
        double variation = Math.abs(model.coefficient(1 + input)) + patch.bend(input);
        return model.blame(input) + (variation > 0 ? 1e-9 : 0);
    }
}
