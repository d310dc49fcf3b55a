package org.supnet.internal.proof;

import java.util.List;
import java.util.stream.Stream;
import org.supnet.function.Box;
import org.supnet.function.Enclosable;
import org.supnet.function.RealFunction;
import org.supnet.interval.Interval;

/** The quantity whose supremum is wanted: (|f − g| + slack) / (absolute + relative · |f|). */
public record Distance<F extends RealFunction>(F f, F g, double absolute, double relative, double slack) {
    /** Returns what the enclosures of the two functions take on trust. */
    public List<String> assumptions() {
        return Stream.of(f, g)
                .flatMap(h -> h instanceof Enclosable enclosable ? enclosable.assumptions().stream() : Stream.empty())
                .toList();
    }

    /** Returns whether the distance is just |f − g|. */
    boolean isPlain() {
        return absolute == 1 && relative == 0 && slack == 0;
    }

    /** Returns whether one of the functions runs a user's code. */
    boolean isForeign() {
        return Traits.isForeign(f) || Traits.isForeign(g);
    }

    /** Returns the distance at each point, in double arithmetic. */
    double[] values(double[][] points) {
        double[] fs = finiteValues(f, points);
        double[] gs = finiteValues(g, points);
        double[] values = new double[points.length];
        for (int i = 0; i < values.length; i++) {
            double ratio = (Math.abs(fs[i] - gs[i]) + slack) / (absolute + relative * Math.abs(fs[i]));
            values[i] = Double.isNaN(ratio) ? 0 : ratio;
        }
        return values;
    }

    /** Returns the point with a lower bound on the distance there. A lambda's value is taken as exact. */
    Peak confirm(double[] point) {
        Interval target = enclose(f, point);
        return new Peak(point, ratio(target.subtract(enclose(g, point)), target).lower());
    }

    /** Encloses the distance, given enclosures of f − g and of f. No error at all meets a tolerance of zero. */
    Interval ratio(Interval difference, Interval target) {
        Interval error = difference.abs().add(slack);
        Interval allowed = allowed(target);
        if (allowed.lower() > 0) {
            return error.divide(allowed);
        }
        if (error.upper() == 0) {
            return error;
        }
        // Dividing by more than is allowed can only lower the ratio.
        double least = error.divide(Interval.of(Double.MIN_VALUE).max(allowed)).lower();
        return Interval.of(least, Double.POSITIVE_INFINITY);
    }

    /** Returns about the size of the terms that cancel in the distance at a point, as their rounding error shows it. */
    double size(double[] point) {
        Interval target = enclose(f, point);
        return weigh(
                target.magnitude() + 0x1p52 * target.subtract(enclose(g, point)).radius(), target);
    }

    /** Returns about how much an error in f − g adds to the distance. */
    double weigh(double error, Interval target) {
        double allowed = allowed(target).lower();
        return allowed > 0 ? error / allowed : Double.POSITIVE_INFINITY;
    }

    private Interval allowed(Interval target) {
        return relative == 0
                ? Interval.of(absolute)
                : target.abs().multiply(relative).add(absolute);
    }

    private double[] finiteValues(RealFunction function, double[][] points) {
        double[] values = Traits.values(function, points);
        for (int i = 0; i < values.length; i++) {
            if (!Double.isFinite(values[i])) {
                // Doubles overflow where the exact function is defined, and only its enclosure can tell.
                Interval exact = enclose(function, points[i], values[i]);
                values[i] = Math.max(exact.lower(), Math.min(exact.upper(), 0));
            }
        }
        return values;
    }

    private Interval enclose(RealFunction function, double[] point) {
        return enclose(function, point, function instanceof Enclosable ? 0 : function.value(point));
    }

    private Interval enclose(RealFunction function, double[] point, double value) {
        if (function instanceof Enclosable enclosable) {
            Interval enclosure = enclosable.enclose(Box.point(point));
            if (!enclosure.isDefined()) {
                throw Undefined.near(this, point);
            }
            return enclosure;
        }
        if (!Double.isFinite(value)) {
            throw Undefined.returned(value, this, point);
        }
        return Interval.of(value);
    }
}
