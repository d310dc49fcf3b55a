package org.supnet.figure;

import java.util.List;

/** The pattern of a line. */
enum Dash {
    SOLID(),
    DASHED(3.0, 2.6),
    DOTTED(0.1, 2.2),
    DASH_DOT(4.0, 2.2, 0.1, 2.2);

    @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable
    private final List<Double> lengths;

    Dash(Double... lengths) {
        this.lengths = List.of(lengths);
    }

    /** The lengths of the strokes and gaps in turn, for a line of this width. */
    double[] lengths(double width) {
        return lengths.stream().mapToDouble(l -> l * Math.max(1.3, width)).toArray();
    }
}
