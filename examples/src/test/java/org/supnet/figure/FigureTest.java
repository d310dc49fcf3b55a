package org.supnet.figure;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import de.siegmar.fastcsv.reader.CsvReader;
import java.awt.Color;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import javax.xml.parsers.DocumentBuilderFactory;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.supnet.construct.BumpBasis;
import org.supnet.function.Box;
import org.supnet.function.Formula;
import org.supnet.function.RealFunction;
import org.supnet.network.ShallowNetwork;
import org.supnet.norm.Certificate;
import org.supnet.norm.Convergence;
import org.supnet.norm.SupNorm;
import org.supnet.train.Samples;
import org.w3c.dom.NodeList;

class FigureTest {
    private static final Formula F = Formula.parse("sin(x)");
    private static final Box BOX = Box.of(0, 3);
    private static final ShallowNetwork NETWORK = BumpBasis.uniform(BOX, 9).approximate(F);

    @TempDir
    Path folder;

    @Test
    void aFitShowsItsWidthAndItsBoundRoundedUp() throws Exception {
        Certificate proof = SupNorm.certify(F, NETWORK, BOX);
        assertThat(texts(Plots.standard().fit(F, NETWORK, BOX, proof)))
                .contains("sin(x)", "8 sigmoid neurons", "proven bound ±" + Notation.above(proof.upper()));
    }

    @Test
    void aSpikeBetweenThePointsIsDrawnWhenAProofFoundIt() {
        Formula spike = Formula.parse("sin(x) + 5*exp(-1e12*(x - 1.2345)^2)");
        Figure figure = Plots.standard().fit(spike, NETWORK, BOX, SupNorm.certify(spike, NETWORK, BOX));
        assertThat(column(figure, "error", 3).max().orElseThrow()).isGreaterThan(4.5);
    }

    @Test
    void theCsvHoldsTheValuesInFull() {
        Figure figure = Plots.standard().fit(F, NETWORK, BOX);
        assertThat(column(figure, "network", 3).toArray())
                .hasSizeGreaterThan(1000)
                .containsExactly(NETWORK.values(column(figure, "network", 2).toArray()));
    }

    @Test
    void theEndingChoosesTheFormatAndTheStyleTheSize() throws IOException {
        Figure figure = Plots.of(FigureStyle.standard().withPanelSize(300, 200))
                .fit(F, NETWORK, BOX)
                .withTitle("");
        figure.save(folder.resolve("fit.PNG"));
        figure.save(folder.resolve("fit.pdf"));

        BufferedImage image = ImageIO.read(folder.resolve("fit.PNG").toFile());
        assertThat(List.of(image.getWidth(), image.getHeight())).containsExactly(1200, 400);
        try (PDDocument pdf = Loader.loadPDF(folder.resolve("fit.pdf").toFile())) {
            assertThat(pdf.getPage(0).getMediaBox().getWidth()).isEqualTo(450);
        }
        assertThatIllegalArgumentException()
                .isThrownBy(() -> figure.save(folder.resolve("fit.jpg")))
                .withMessageContainingAll(".svg", ".html", "fit.jpg");
    }

    @Test
    void greyscaleLeavesNoColour() throws IOException {
        Formula f = Formula.parse("x*y");
        Plots plots = Plots.of(FigureStyle.standard().inGreyscale());
        plots.fit(f, Formula.parse("x + y"), Box.cube(2, -1, 1)).save(folder.resolve("grey.png"));

        BufferedImage image = ImageIO.read(folder.resolve("grey.png").toFile());
        int[] pixels = image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
        assertThat(Arrays.stream(pixels).distinct().mapToObj(Color::new))
                .hasSizeGreaterThan(100)
                .allMatch(color -> color.getRed() == color.getGreen() && color.getGreen() == color.getBlue());
    }

    @Test
    void labelsStayText() throws Exception {
        String name = "=<b>&\"'\0";
        FigureStyle style =
                FigureStyle.standard().withLabels(List.of(name), name).withFont("\"/><b>", 12);
        Figure figure =
                Plots.of(style).samples(Samples.grid(F, BOX, 9), NETWORK).withDescription(name);

        assertThat(texts(figure)).contains("=<b>&\"' ");
        assertThat(figure.toHtml()).doesNotContain("<b>");
        assertThat(Figure.of(Chart.of("@sum", "", "").with(Series.horizontal("=1+1", 2)))
                        .toCsv())
                .endsWith("'@sum,'=1+1,,2.0,\n");
    }

    @Test
    void aLargeTableKeepsItsWorstRow() {
        double[] x = Series.evenly(0, 3, 50_000);
        double[] y = NETWORK.values(x);
        y[31_337] += 7;
        Figure figure = Plots.standard().samples(Samples.of(x, y), NETWORK);
        assertThat(column(figure, "residuals", 3).boxed()).hasSize(2000).anyMatch(residual -> residual > 6.9);
    }

    @Test
    void aConvergenceStudyNamesItsRate() throws Exception {
        int[] sizes = {20, 40, 80, 160};
        Convergence study = Convergence.measure(
                F, BOX, sizes, n -> BumpBasis.uniform(BOX, n).approximate(F));
        assertThat(texts(Plots.standard().convergence(Map.of("bumps", study))))
                .anyMatch(text -> text.matches("bumps: ∝ n−(0\\.9|1\\.0).*"));
    }

    @Test
    void ticksThatWouldCollideAreLeftOut() throws Exception {
        double[] x = {100, 101, 900};
        Chart chart = Chart.of("", Axis.linear("").withTicks(x), Axis.linear(""));
        assertThat(texts(Figure.of(chart.with(Series.line("", x, new double[3])))))
                .contains("100", "900")
                .doesNotContain("101");
    }

    @Test
    void awkwardValuesStillGiveAFigure() throws Exception {
        for (String text : List.of("0", "1e308*x", "1e-320*x", "1e15 + x", "sqrt(x)", "1/x", "ln(-2 - x)")) {
            for (Box box : List.of(Box.of(-1, 1), Box.of(1, 1), Box.cube(2, -1, 1), Box.cube(3, -1, 1))) {
                Formula f = Formula.parse(text.replace("x", "x1"), box.dimension());
                String svg = Plots.standard()
                        .fit(f, RealFunction.of(box.dimension(), p -> 0), box)
                        .toSvg();
                assertThat(svg).as("%s on %s", text, box).doesNotContain("NaN", "Infinity", "922337203685477");
            }
        }
    }

    @Test
    void boundsAreRoundedOutward() {
        assertThat(Notation.above(1.2301e-9)).isEqualTo("1.24×10⁻⁹");
        assertThat(Notation.below(0.05609)).isEqualTo("0.0560");
        assertThat(Notation.of(-1234.5)).isEqualTo("−1230");
        assertThat(Notation.exactly(1e-8)).isEqualTo("10⁻⁸");
    }

    @Test
    void aMachineWithoutFontsIsToldWhatToInstall() throws Exception {
        assumeTrue(System.getProperty("os.name").equals("Linux"), "hides the fonts through fontconfig");
        Path noFonts = Files.writeString(folder.resolve("fonts.conf"), "<fontconfig></fontconfig>");
        ProcessBuilder java = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Djava.awt.headless=true",
                        "-Duser.home=" + folder,
                        "-cp",
                        System.getProperty("java.class.path"),
                        WithoutFonts.class.getName())
                .redirectErrorStream(true);
        java.environment().put("FONTCONFIG_FILE", noFonts.toString());
        assertThat(new String(java.start().getInputStream().readAllBytes(), UTF_8))
                .contains("IllegalStateException: figures need fonts", "apt install fontconfig");
    }

    static final class WithoutFonts {
        public static void main(String[] args) {
            Figure.checkFormat(Path.of("fit.png"));
        }
    }

    /** The text of the SVG, as an XML parser reads it. */
    private static List<String> texts(Figure figure) throws Exception {
        NodeList texts = DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(new ByteArrayInputStream(figure.toSvg().getBytes(UTF_8)))
                .getElementsByTagName("text");
        return IntStream.range(0, texts.getLength())
                .mapToObj(i -> texts.item(i).getTextContent())
                .toList();
    }

    private static DoubleStream column(Figure figure, String series, int column) {
        return CsvReader.builder().ofCsvRecord(figure.toCsv()).stream()
                .filter(row -> row.getField(1).equals(series))
                .mapToDouble(row -> Double.parseDouble(row.getField(column)));
    }
}
