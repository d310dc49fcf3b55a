package org.supnet.figure;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** An axis fitted to its data: where a value falls along it, and the round numbers that mark it. */
final class Scale {
    private final Axis axis;
    private final double low;
    private final double high;

    record Tick(double fraction, String label) {}

    private Scale(Axis axis, double low, double high) {
        this.axis = axis;
        this.low = low;
        this.high = high;
    }

    /** Fits the axis to the values, with a fraction of their range to spare at each end. */
    static Scale of(Axis axis, DoubleStream values, double spare) {
        if (axis.hasRange()) {
            return new Scale(axis, position(axis, axis.low), position(axis, axis.high));
        }
        DoubleSummaryStatistics range =
                values.filter(axis::shows).map(v -> position(axis, v)).summaryStatistics();
        double low = range.getCount() == 0 ? 0 : range.getMin();
        double high = range.getCount() == 0 ? 0 : range.getMax();
        double margin = spare * (high - low);
        if (high - low <= 8 * Math.ulp(high)) {
            margin = axis.logarithmic || Math.abs(high) < Double.MIN_NORMAL ? 0.5 : Math.abs(high) / 10;
        }
        return new Scale(axis, low - margin, high + margin);
    }

    /** Linear positions are a quarter of the value, so that no difference or margin overflows. */
    private static double position(Axis axis, double value) {
        return axis.logarithmic ? Math.log10(value) : value / 4;
    }

    /** 0 at the low end and 1 at the high end; NaN for what the axis cannot show. */
    double fraction(double value) {
        return axis.shows(value)
                ? Math.max(-100, Math.min(100, (position(axis, value) - low) / (high - low)))
                : Double.NaN;
    }

    /** The label, with the power of ten that the ticks leave out. */
    String label() {
        return factor() == 0 ? axis.label : (axis.label + " (×" + Notation.powerOfTen(factor()) + ")").strip();
    }

    /** At most about this many ticks. */
    List<Tick> ticks(int most) {
        List<BigDecimal> values = !axis.ticks.isEmpty()
                ? axis.ticks.stream()
                        .map(t -> BigDecimal.valueOf(t).stripTrailingZeros())
                        .toList()
                : axis.logarithmic ? logarithmicValues(most) : evenValues(4 * low, 4 * high, most);
        return values.stream()
                .map(value -> new Tick(fraction(value.doubleValue()), text(value)))
                .filter(tick -> tick.fraction() > -1e-9 && tick.fraction() < 1 + 1e-9)
                .toList();
    }

    private String text(BigDecimal value) {
        if (value.signum() == 0) {
            return "0";
        }
        if (!axis.logarithmic) {
            return Notation.plain(value.movePointLeft(factor()));
        }
        boolean powers = axis.ticks.isEmpty() && high - low >= 2 && (low < -3 || high > 5);
        return powers ? Notation.powerOfTen(Notation.exponent(value)) : Notation.exact(value);
    }

    private int factor() {
        int exponent = (int) Math.floor(Math.log10(Math.max(Math.abs(low), Math.abs(high))) + Math.log10(4));
        return axis.logarithmic || (exponent >= -2 && exponent <= 4) ? 0 : exponent;
    }

    private List<BigDecimal> logarithmicValues(int most) {
        if (high - low < 0.7) {
            return evenValues(Math.pow(10, low), Math.pow(10, high), most);
        }
        int stride = (int) Math.ceil((high - low) / most);
        List<Integer> digits = high - low < 2 ? List.of(1, 2, 5) : List.of(1);
        return IntStream.rangeClosed((int) Math.floor(low), (int) Math.ceil(high))
                .filter(exponent -> exponent % stride == 0)
                .boxed()
                .flatMap(exponent -> digits.stream().map(digit -> BigDecimal.valueOf(digit, -exponent)))
                .toList();
    }

    /** The multiples of the smallest step 1, 2 or 5 × 10ᵏ that gives no more than the most wanted. */
    private static List<BigDecimal> evenValues(double low, double high, int most) {
        BigDecimal from = BigDecimal.valueOf(Math.max(low, -Double.MAX_VALUE));
        BigDecimal to = BigDecimal.valueOf(Math.min(high, Double.MAX_VALUE));
        BigDecimal range = to.subtract(from);
        for (int exponent = Notation.exponent(range) - 1; ; exponent++) {
            for (int digit : new int[] {1, 2, 5}) {
                BigDecimal step = BigDecimal.valueOf(digit, -exponent);
                if (step.multiply(BigDecimal.valueOf(most)).compareTo(range) >= 0) {
                    List<BigDecimal> values = new ArrayList<>();
                    BigDecimal value =
                            from.divide(step, 0, RoundingMode.CEILING).multiply(step);
                    for (; value.compareTo(to) <= 0; value = value.add(step)) {
                        values.add(value);
                    }
                    return values;
                }
            }
        }
    }
}
