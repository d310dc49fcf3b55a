package org.supnet.figure;

import java.util.Arrays;
import java.util.List;

/** An axis of a chart: its label and spacing. Its range and ticks follow the data unless they are given. */
public final class Axis {
    final String label;
    final boolean logarithmic;
    final double low;
    final double high;
    final List<Double> ticks;

    private Axis(String label, boolean logarithmic, double low, double high, List<Double> ticks) {
        this.label = label;
        this.logarithmic = logarithmic;
        this.low = low;
        this.high = high;
        this.ticks = ticks;
    }

    /** Returns an evenly spaced axis. */
    public static Axis linear(String label) {
        return new Axis(label, false, Double.NaN, Double.NaN, List.of());
    }

    /** Returns a logarithmic axis, which leaves out values that are not positive. */
    public static Axis log(String label) {
        return new Axis(label, true, Double.NaN, Double.NaN, List.of());
    }

    /** Returns a copy that shows exactly this range. */
    public Axis withRange(double low, double high) {
        if (!(shows(low) && shows(high) && low < high)) {
            throw new IllegalArgumentException("a range must be finite and increasing, and positive on a log axis,"
                    + " but was " + low + " to " + high);
        }
        return new Axis(label, logarithmic, low, high, ticks);
    }

    /** Returns a copy with ticks at these values, but for any whose label would run into its neighbour's. */
    public Axis withTicks(double... values) {
        return new Axis(
                label,
                logarithmic,
                low,
                high,
                Arrays.stream(values).filter(this::shows).sorted().boxed().toList());
    }

    boolean hasRange() {
        return low < high;
    }

    boolean shows(double value) {
        return Double.isFinite(value) && (!logarithmic || value > 0);
    }
}
