package org.supnet.norm;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import org.apache.commons.math3.stat.regression.SimpleRegression;
import org.supnet.budget.Budget;
import org.supnet.budget.StopReason;
import org.supnet.function.Box;
import org.supnet.function.Enclosable;
import org.supnet.function.RealFunction;
import org.supnet.internal.check.Require;
import org.supnet.internal.work.Meter;
import org.supnet.network.Network;

/** The error of any way of building networks against their width, and the rate at which it falls. Immutable. */
public final class Convergence {
    /** Builds a network of a size, within a budget. */
    @FunctionalInterface
    public interface Builder {
        /** Returns the network. What a size means is up to the builder: neurons, bumps or layers. */
        Network build(int size, Budget budget);
    }

    /**
     * One network's error.
     *
     * @param size what the builder was asked for
     * @param neurons the hidden neurons in all the layers of what it built
     * @param error the largest error in the box: an upper bound within 0.1% if proven, and otherwise an estimate
     * @param proven whether the error is proven
     */
    public record Row(int size, int neurons, double error, boolean proven) {}

    /** A law by which the error falls with the number of neurons n. */
    public enum Kind {
        /** constant × n^-order. */
        ALGEBRAIC,
        /** constant × exp(-order × n). */
        EXPONENTIAL;

        private double abscissa(double neurons) {
            return this == ALGEBRAIC ? Math.log(neurons) : neurons;
        }
    }

    /**
     * A law fitted to the logarithm of the error by least squares.
     *
     * @param kind the law that fits better
     * @param order how fast the error falls; negative if it rises
     * @param constant the factor in front
     */
    public record Rate(Kind kind, double order, double constant) {
        /** Returns the error that the law gives for this many neurons. */
        public double at(double neurons) {
            return constant * Math.exp(-order * kind.abscissa(neurons));
        }

        @Override
        public String toString() {
            String law = kind == Kind.ALGEBRAIC ? "algebraic, %.3g n^%.2f" : "exponential, %.3g exp(%.3g n)";
            return String.format(Locale.ROOT, law, constant, -order);
        }
    }

    private final List<Row> rows;

    /** The rows whose error is the method's own, rather than that of rounding. */
    private final List<Row> aboveRounding;

    private final StopReason stopReason;

    private Convergence(List<Row> rows, List<Row> aboveRounding, StopReason stopReason) {
        this.rows = List.copyOf(rows);
        this.aboveRounding = List.copyOf(aboveRounding);
        this.stopReason = stopReason;
    }

    /** Builds a network of each size and measures its error, with the standard budget. */
    public static Convergence measure(RealFunction f, Box box, int[] sizes, IntFunction<? extends Network> builder) {
        return measure(f, box, sizes, (size, budget) -> builder.apply(size), Budget.standard());
    }

    /**
     * Builds a network of each size and measures its error. The budget's work is allowed for each build and each proof,
     * so that a row does not depend on the others. Its time limit is for the whole study, which then ends with the rows
     * that were finished.
     */
    public static Convergence measure(RealFunction f, Box box, int[] sizes, Builder builder, Budget budget) {
        Require.sides(box.dimension(), f.inputs());
        Require.atLeast("the number of sizes", sizes.length, 1);
        Arrays.stream(sizes).forEach(size -> Require.between("a size", size, 1, Require.MAX_NEURONS));
        Meter clock = Meter.start(budget);
        List<Row> rows = new ArrayList<>();
        List<Row> aboveRounding = new ArrayList<>();
        for (int size : sizes.clone()) {
            clock.report(() -> "size " + size);
            Network network = clock.exhausted() ? null : builder.build(size, clock.allow(budget.work()));
            Row row = network == null ? null : row(f, box, size, network, clock);
            if (network == null || row == null || clock.exhausted()) {
                return new Convergence(rows, aboveRounding, clock.stopReason());
            }
            rows.add(row);
            if (row.neurons() > 0 && row.error() > roundingLevel(network, box)) {
                aboveRounding.add(row);
            }
        }
        return new Convergence(rows, aboveRounding, StopReason.COMPLETED);
    }

    private static Row row(RealFunction f, Box box, int size, Network network, Meter clock) {
        int neurons = network.neuronCount();
        double seen = 0;
        if (f instanceof Enclosable target) {
            Certificate certificate = SupNorm.with(clock.share(1)).certify(target, network, box);
            if (certificate.isTight()) {
                return new Row(size, neurons, certificate.upper(), true);
            }
            seen = certificate.lower();
        }
        Estimate estimate = SupNorm.with(clock.share(1)).estimate(f, network, box);
        return new Row(size, neurons, Math.max(seen, estimate.value()), false);
    }

    /** A step that rounding can move has a rounding bound of its whole jump, which says nothing of a floor. */
    private static double roundingLevel(Network network, Box box) {
        double scale = Math.max(1e-300, network.enclose(box).magnitude());
        return Math.min(4 * network.roundingBound(box), 1e-12 * scale);
    }

    /** Returns a row for each size that was finished, in the order given. */
    public List<Row> rows() {
        return rows;
    }

    /** Returns {@code COMPLETED}, or the limit that ended the study early. */
    public StopReason stopReason() {
        return stopReason;
    }

    /**
     * Returns the law that fits better, leaving out errors at the level of rounding. It takes two widths to fit a law,
     * which is then algebraic, and three to tell the two apart.
     */
    public Optional<Rate> rate() {
        long widths = aboveRounding.stream().mapToInt(Row::neurons).distinct().count();
        if (widths < 2) {
            return Optional.empty();
        }
        boolean exponential = widths > 2
                && fit(Kind.EXPONENTIAL).getSlope() < 0
                && fit(Kind.EXPONENTIAL).getSumSquaredErrors()
                        < fit(Kind.ALGEBRAIC).getSumSquaredErrors();
        Kind kind = exponential ? Kind.EXPONENTIAL : Kind.ALGEBRAIC;
        return Optional.of(
                new Rate(kind, -fit(kind).getSlope(), Math.exp(fit(kind).getIntercept())));
    }

    private SimpleRegression fit(Kind kind) {
        SimpleRegression line = new SimpleRegression();
        aboveRounding.forEach(row -> line.addData(kind.abscissa(row.neurons()), Math.log(row.error())));
        return line;
    }

    /** Returns the rows and the rate as text for a person. Proven errors are rounded up. */
    public String toTable() {
        StringBuilder table = new StringBuilder("    size  neurons      error\n");
        for (Row row : rows) {
            MathContext digits = new MathContext(4, row.proven() ? RoundingMode.CEILING : RoundingMode.HALF_EVEN);
            double error = Double.isFinite(row.error())
                    ? new BigDecimal(row.error()).round(digits).doubleValue()
                    : row.error();
            table.append(String.format(Locale.ROOT, "%8d %8d %10.3e  ", row.size(), row.neurons(), error))
                    .append(row.proven() ? "proven\n" : "sampled\n");
        }
        return table + rate().map(rate -> "rate: " + rate + "\n").orElse("");
    }

    /** Returns the tables of several studies, each under its name, in the map's order. */
    public static String toTable(Map<String, Convergence> studies) {
        return studies.entrySet().stream()
                .map(study -> study.getKey() + "\n" + study.getValue().toTable())
                .collect(Collectors.joining("\n"));
    }

    /** Returns the rows at full precision, under the header {@code size,neurons,error,proven}. */
    public String toCsv() {
        return "size,neurons,error,proven\n" + csvRows("");
    }

    /** Returns the rows of several studies, with each one's name in a first column {@code method}. */
    public static String toCsv(Map<String, Convergence> studies) {
        return studies.entrySet().stream()
                .map(study -> study.getValue().csvRows(csvText(study.getKey()) + ","))
                .collect(Collectors.joining("", "method,size,neurons,error,proven\n", ""));
    }

    private String csvRows(String prefix) {
        return rows.stream()
                .map(row -> prefix + row.size() + "," + row.neurons() + "," + row.error() + "," + row.proven() + "\n")
                .collect(Collectors.joining());
    }

    /** The apostrophe keeps a spreadsheet from running a name as a formula. */
    private static String csvText(String name) {
        String text = name.matches("(?s)\\s*[=+@-].*") ? "'" + name : name;
        return text.matches("[\\w .]*") ? text : '"' + text.replace("\"", "\"\"") + '"';
    }

    @Override
    public String toString() {
        return toTable();
    }
}
