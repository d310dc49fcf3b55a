package org.supnet.figure;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.supnet.function.Box;
import org.supnet.function.Formula;
import org.supnet.function.RealFunction;
import org.supnet.norm.Certificate;
import org.supnet.norm.Convergence;
import org.supnet.train.Samples;

/** The usual figures, each in one call: {@code Plots.standard().fit(f, network, box).save(Path.of("fit.svg"))}. */
public final class Plots {
    private static final int LONGEST_TITLE = 200;

    private final FigureStyle style;

    private Plots(FigureStyle style) {
        this.style = style;
    }

    /** Returns plots in the standard style. */
    public static Plots standard() {
        return of(FigureStyle.standard());
    }

    /** Returns plots in this style. */
    public static Plots of(FigureStyle style) {
        return new Plots(style);
    }

    /**
     * Returns a function and its network, with their difference. One input gives curves, and a slider that zooms in on
     * the largest error. Two give surfaces that the slider turns. More give the network against the function at Sobol
     * points, and a cut through the largest error along the input that the slider chooses.
     */
    public Figure fit(RealFunction f, RealFunction network, Box box) {
        return finish(new FitPlot(f, network, box, null, labels(f)).figure(), f);
    }

    /** Returns the same with a proven bound on |f − network| drawn in. */
    public Figure fit(RealFunction f, RealFunction network, Box box, Certificate certificate) {
        return finish(new FitPlot(f, network, box, certificate, labels(f)).figure(), f);
    }

    /**
     * Returns a network against the samples that it should fit, and the residuals against the input that the slider
     * chooses. Of a large table, 2,000 rows are shown, the worst among them.
     */
    public Figure samples(Samples samples, RealFunction network) {
        return new SamplePlot(samples, network, labels(network)).figure().withStyle(style);
    }

    /** Returns a function of two inputs as a surface, which the slider turns, and as a heat map. */
    public Figure surface(RealFunction f, Box box) {
        Labels labels = labels(f);
        Surface surface = labels.surface("Surface", f, box);
        Chart map = Chart.heatMap("From above", labels.input(0), labels.input(1), labels.output(), f, box);
        return finish(Figure.of(FitPlot.turning(degrees -> List.of(surface.seenFrom(degrees), map))), f);
    }

    /**
     * Returns the error of each study against the number of neurons, with the fitted rates. An algebraic rate is a
     * straight line in the first panel, and an exponential rate in the second. The slider reads off each size.
     */
    public Figure convergence(Map<String, Convergence> studies) {
        Map<String, Convergence> copy = new LinkedHashMap<>(studies);
        List<String> sizes = new ArrayList<>(List.of("all"));
        copy.values().stream()
                .flatMap(study -> study.rows().stream())
                .mapToInt(Convergence.Row::size)
                .distinct()
                .sorted()
                .forEach(size -> sizes.add(String.valueOf(size)));
        return Figure.of(Slider.over("size", sizes, "all", size -> ConvergencePlot.panels(copy, size)))
                .withStyle(style);
    }

    private Figure finish(Figure figure, RealFunction f) {
        String text = f instanceof Formula ? f.toString() : "";
        return figure.withStyle(style)
                .withTitle(text.length() > LONGEST_TITLE ? text.substring(0, LONGEST_TITLE) + "…" : text);
    }

    private Labels labels(RealFunction f) {
        List<String> given = style.inputNames();
        if (!given.isEmpty() && given.size() != f.inputs()) {
            throw new IllegalArgumentException("the style must label all " + f.inputs() + " inputs, but had " + given);
        }
        List<String> own = f instanceof Formula formula
                ? formula.variables()
                : IntStream.range(0, f.inputs())
                        .mapToObj(i -> f.inputs() <= 3 ? "xyz".substring(i, i + 1) : "x" + (i + 1))
                        .toList();
        return new Labels(given.isEmpty() ? own : given, style.outputName().isEmpty() ? "value" : style.outputName());
    }
}
