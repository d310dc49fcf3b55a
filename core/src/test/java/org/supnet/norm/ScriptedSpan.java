package org.supnet.norm;

import java.util.Arrays;
import java.util.function.Function;
import java.util.function.IntToDoubleFunction;
import org.supnet.function.Formula;
import org.supnet.interval.Interval;

/** A span with given enclosures, whose k-th combination is a given constant whatever coefficients are asked for. */
final class ScriptedSpan implements Span<Formula> {
    private final Function<double[], Interval[]> enclosures;
    private final IntToDoubleFunction candidates;

    int combinations;
    int samples;

    ScriptedSpan(Function<double[], Interval[]> enclosures, IntToDoubleFunction candidates) {
        this.enclosures = enclosures;
        this.candidates = candidates;
    }

    @Override
    public int size() {
        return enclose(new double[1]).length;
    }

    @Override
    public double[] values(double[] point) {
        samples++;
        return Arrays.stream(enclose(point)).mapToDouble(Interval::midpoint).toArray();
    }

    @Override
    public Interval[] enclose(double[] point) {
        return enclosures.apply(point);
    }

    @Override
    public Formula combine(double[] coefficients) {
        return Formula.parse(Double.toString(candidates.applyAsDouble(combinations++)));
    }
}
