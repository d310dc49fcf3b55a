package org.supnet.internal.search;

import java.util.List;
import java.util.stream.IntStream;

/** Judges whether samples say anything of the whole box. Those of the caller, or of a call cut short, may not. */
final class Coverage {
    private Coverage() {}

    /** Returns whether the samples outnumber the weights, by a few that were held out or else by hundreds, and span the box. */
    static boolean suffices(List<Sample> samples, int heldOut, int width, Axes axes) {
        if (samples.size() >= axes.doubles()) {
            return true;
        }
        long spare = samples.size() - (1 + (axes.dimension() + 2L) * width);
        return (spare > 200 || heldOut >= 10 || (heldOut > 0 && spare > 2))
                && IntStream.range(0, axes.dimension()).allMatch(axis -> spans(samples, axes, axis));
    }

    /** The widest gap between m random positions is about ln(m)/m. Three times that passes, and so does a tenth. */
    private static boolean spans(List<Sample> samples, Axes axes, int axis) {
        double[] fractions = samples.stream()
                .mapToDouble(sample -> axes.fraction(sample.x, axis))
                .sorted()
                .toArray();
        double widest = Math.max(fractions[0], 1 - fractions[fractions.length - 1]);
        int positions = 1;
        for (int i = 1; i < fractions.length; i++) {
            widest = Math.max(widest, fractions[i] - fractions[i - 1]);
            positions += fractions[i] > fractions[i - 1] ? 1 : 0;
        }
        return widest <= Math.max(0.1, 3 * Math.log(positions) / positions);
    }
}
