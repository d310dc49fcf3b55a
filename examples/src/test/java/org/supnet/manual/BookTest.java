package org.supnet.manual;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.supnet.Approximation;
import org.supnet.Approximator;
import org.supnet.construct.BumpBasis;
import org.supnet.figure.Chart;
import org.supnet.figure.Figure;
import org.supnet.figure.FigureStyle;
import org.supnet.figure.Plots;
import org.supnet.figure.Series;
import org.supnet.figure.Slider;
import org.supnet.function.Box;
import org.supnet.function.Formula;
import org.supnet.network.Activation;

class BookTest {
    @TempDir
    Path folder;

    @Test
    void figures() throws IOException {
        // snippet: plot
        Formula f = Formula.parse("exp(-x)*sin(3*x)");
        Box box = Box.of(0, 4);
        Approximation a = Approximator.of(Activation.TANH).approximate(f, box, 1e-3);

        Plots.standard().fit(f, a.network(), box, a.certificate().orElseThrow()).save(folder.resolve("fit.svg"));
        // end
        assertThat(folder.resolve("fit.svg")).content(UTF_8).contains("proven bound");

        // snippet: style
        FigureStyle print = FigureStyle.standard()
                .withPanelSize(300, 220)
                .withFont("Times New Roman, Liberation Serif", 12)
                .withLabels(List.of("time (s)"), "current (A)")
                .inGreyscale();
        Figure figure = Plots.of(print).fit(f, a.network(), box).withTitle("");
        // end
        assertThat(figure.toSvg()).contains("time (s)", "current (A)", "Times New Roman");

        // snippet: slider
        double[] x = Series.evenly(0, 4, 500);
        Slider slider = Slider.over("bumps", List.of(4, 8, 16, 32), 8, count -> {
            Series sum = Series.curve("sum", x, BumpBasis.uniform(box, count).approximate(f));
            return List.of(Chart.of(count + " bumps", "x", "y").with(Series.curve("target", x, f), sum));
        });
        Figure.of(slider).save(folder.resolve("bumps.html"));
        // end
        assertThat(folder.resolve("bumps.html")).content(UTF_8).contains("4 bumps", "32 bumps");
    }
}
