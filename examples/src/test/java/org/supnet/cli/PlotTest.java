package org.supnet.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.supnet.cli.Run.supnet;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlotTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({"svg, <svg", "png, PNG", "pdf, %PDF", "csv, 'panel,series,x,y,z'", "html, type=\"range\""})
    void theEndingChoosesTheFormat(String ending, String mark) {
        Path plot = folder.resolve("plot." + ending);
        supnet("bumps", "sin(x)", "--on=0..3", "--count=5", "--plot", plot).exits(0);
        assertThat(plot).content(ISO_8859_1).contains(mark);
    }

    @Test
    void fitAndCheckDrawTheFormulaAsText() throws IOException {
        Path net = folder.resolve("net.json");
        Path plot = folder.resolve("fit.svg");
        Path again = folder.resolve("check.svg");
        supnet("fit", "if(t<2,t^2,0)", "--on=t=0..1", "--width=2", "--out", net, "--plot", plot)
                .exits(0);
        supnet("check", net, "--plot", again).exits(0);
        assertThat(Files.readString(plot)).contains(">if(t&lt;2,t^2,0)<", ">t<", "proven bound");
        assertThat(Files.readString(again)).contains(">if(t&lt;2,t^2,0)<", ">t<", "proven bound");
    }

    @Test
    void trainDrawsColumnNamesAsText() throws IOException {
        String rows =
                IntStream.range(0, 30).mapToObj(i -> i + "," + i * i + "\n").collect(Collectors.joining());
        Path table = Files.writeString(folder.resolve("table.csv"), "R&D,<b>\n" + rows);
        Path plot = folder.resolve("train.html");
        supnet("train", table, "--width=2", "--plot", plot).exits(0);
        assertThat(Files.readString(plot)).contains(">R&amp;D<", ">&lt;b&gt;<").doesNotContain("<b>");
    }

    @Test
    void convergeDrawsEachMethod() throws IOException {
        Path plot = folder.resolve("rates.svg");
        supnet("converge", "x^2", "--on=0..1", "--widths=1,2", "--method=bumps,best", "--plot", plot)
                .exits(0);
        assertThat(Files.readString(plot)).contains(">bumps", ">best");
    }

    @Test
    void chapterWritesThePartThatIsAskedFor() {
        assertThat(supnet("chapter", "--out", folder, "--only=ex19.1").exits(0).out())
                .contains("index.html");
        assertThat(folder.resolve("figures").toFile().list())
                .containsExactlyInAnyOrder("gaussian_bumps.svg", "gaussian_bumps.png", "gaussian_bumps.pdf");
    }
}
