package org.supnet.figure;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.supnet.norm.Convergence;
import org.supnet.norm.Convergence.Rate;
import org.supnet.norm.Convergence.Row;

/** Errors against the number of neurons. */
final class ConvergencePlot {
    private ConvergencePlot() {}

    /** The two panels. Where a study has a row of the chosen size, the legend gives its error in place of the rate. */
    static List<Panel> panels(Map<String, Convergence> studies, String size) {
        List<Series> behind = new ArrayList<>();
        List<Series> measured = new ArrayList<>();
        studies.forEach((name, study) -> {
            Ink ink = Ink.cycle(measured.size());
            double[] neurons = study.rows().stream().mapToDouble(Row::neurons).toArray();
            double[] errors = study.rows().stream().mapToDouble(Row::error).toArray();
            String label = name + (study.rows().stream().allMatch(Row::proven) ? "" : " (sampled)");
            String note = study.rate().map(rate -> ": " + law(rate)).orElse("");
            study.rate()
                    .ifPresent(rate -> behind.add(fitted(name, rate, neurons).in(ink.lighter(0.45))));
            for (Row row : study.rows()) {
                if (size.equals(String.valueOf(row.size()))) {
                    note = ": " + Notation.above(row.error());
                    behind.add(
                            Series.points(name + ", chosen", new double[] {row.neurons()}, new double[] {row.error()})
                                    .in(ink.lighter(0.65))
                                    .withWidth(7)
                                    .unlisted());
                }
            }
            measured.add(Series.markedLine(label + note, neurons, errors).in(ink));
        });
        double[] widths = studies.values().stream()
                .flatMap(study -> study.rows().stream())
                .mapToDouble(Row::neurons)
                .distinct()
                .sorted()
                .toArray();
        Axis error = Axis.log("largest error");
        return List.of(
                Chart.of("Error against width, log-log", Axis.log("neurons").withTicks(widths), error)
                        .with(behind)
                        .with(measured),
                Chart.of(
                                "Error against width, log-linear",
                                Axis.linear("neurons").withTicks(widths),
                                error)
                        .with(behind)
                        .with(measured));
    }

    private static Series fitted(String name, Rate rate, double[] neurons) {
        double least = Arrays.stream(neurons).filter(n -> n > 0).min().orElse(1);
        double[] n = Series.evenly(
                Math.log(least), Math.log(Arrays.stream(neurons).max().orElseThrow()), 60);
        Arrays.setAll(n, i -> Math.exp(n[i]));
        // A law fitted above the rounding floor would run on far below every error that was measured.
        double[] errors = Arrays.stream(n)
                .map(rate::at)
                .map(e -> e < 1e-17 * rate.at(least) ? Double.NaN : e)
                .toArray();
        return Series.line(name + ", fitted rate", n, errors)
                .withWidth(1.1)
                .dashed()
                .unlisted();
    }

    private static String law(Rate rate) {
        return rate.kind() == Convergence.Kind.ALGEBRAIC
                ? "∝ n" + Notation.raised(BigDecimal.valueOf(Math.round(-100 * rate.order()), 2))
                : "∝ exp(" + Notation.of(-rate.order()) + " n)";
    }
}
