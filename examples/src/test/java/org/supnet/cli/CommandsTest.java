package org.supnet.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.supnet.cli.Run.supnet;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.supnet.function.Box;
import org.supnet.io.Decimals;
import org.supnet.io.NetworkJson;
import org.supnet.io.SavedNetwork;

class CommandsTest {
    private static final String CASES = "../core/src/test/resources/cases/networks/";

    @TempDir
    Path folder;

    @Test
    void fitSavesANetworkThatCheckProvesAgain() throws IOException {
        Path file = folder.resolve("net.json");
        Run fit = supnet("fit", "-sin(x)", "--on", "-pi..pi", "--tol", "1e-6", "--out", file, "--json")
                .exits(0);
        assertThat(fit.out()).contains("\"proven\":true");
        assertThat(fit.number("upper") + fit.number("rounding")).isLessThanOrEqualTo(1e-6);
        SavedNetwork saved = NetworkJson.read(file);
        assertThat(saved.box()).contains(Box.of(-Math.PI, Math.PI));
        assertThat(saved.network().neuronCount()).isEqualTo((int) fit.number("width"));

        assertThat(supnet("check", file, "--tol", "1e-6").exits(0).out()).contains("is met, proven");
        assertThat(supnet("check", file, "--tol", "1e-12").exits(3).out()).contains("is not met");
        assertThat(supnet("check", file, "sin(x)", "--json").exits(0).number("lower"))
                .isGreaterThan(1.99);
    }

    @Test
    void aMissedToleranceStillSavesTheBestNetwork() throws IOException {
        Path file = folder.resolve("net.json");
        Run fit = supnet("fit", "abs(x)", "--on=-1..1", "--tol=0.01", "--activation=polynomial(0,0,1)", "--out", file);
        assertThat(fit.exits(3).err()).contains("polynomial");
        assertThat(NetworkJson.read(file).error().orElseThrow()).isBetween(0.125, 0.13);
    }

    @Test
    void namedRangesMayComeInAnyOrder() throws IOException {
        Path file = folder.resolve("net.json");
        supnet("fit", "S*vol", "--on", "S=1..2", "--on", "vol=0..0.5", "--tol", "0.01", "--out", file)
                .exits(0);
        assertThat(NetworkJson.read(file).inputNames()).contains(List.of("S", "vol"));
        supnet("check", file, "--on", "vol=0..0.5", "--on", "S=1..2", "--tol", "0.01")
                .exits(0);
        assertThat(supnet("norm", "x - y", "--on", "y=0..1", "--on", "x=2..5").out())
                .contains("x = 5.0, y = 0.0");
    }

    @Test
    void checkFindsTheHiddenSpikeAndRoundsItsBoundsOutward() {
        Run check = supnet("check", CASES + "gauss-spike.json", "exp(-x^2)", "--on", "-3..3", "--tol", "1e-3");
        assertThat(check.exits(3).out()).contains("x = 0.731058");
        assertThat(Decimals.up(1.000001e-9)).isEqualTo("1.0001e-9");
        assertThat(Decimals.down(0.999999)).isEqualTo("0.99999");
        assertThat(Decimals.up(20)).isEqualTo("20");
    }

    @Test
    void fewerDigitsGetABoundOfTheirOwn() {
        String wiggle = "sin(3*x)*cos(x)+0.3*sin(7*x)";
        Run check = supnet("check", CASES + "wiggle-9.json", wiggle, "--on", "-3..3", "--digits", 4, "--json");
        assertThat(check.exits(0).number("lower")).isGreaterThan(0.1);
        supnet("check", CASES + "wiggle-9.json", wiggle, "--on", "-3..3", "--tol", 1e-4, "--precision", "float32")
                .exits(3);
    }

    @Test
    void anEndThatRoundsOutOfTheDomainIsMovedIn() {
        Run norm = supnet("norm", "sqrt(x - 0.3)", "--on", "0.3..1.3", "--json").exits(0);
        assertThat(norm.err()).contains("0.30000000000000004");
        assertThat(norm.number("upper")).isBetween(1.0, 1.001);
        assertThat(supnet("norm", "sqrt(x)", "--on", "0..0.3").exits(0).err()).isEmpty();
    }

    @Test
    void bumpsConvergeUnlessTheSharpnessIsFixed() {
        assertThat(supnet("bumps", "x", "--on", "0..1", "--count", 200, "--json")
                        .exits(0)
                        .number("upper"))
                .isLessThan(0.005);
        supnet("bumps", "x", "--on", "0..1", "--tol", 0.005).exits(0);
        Run blunt = supnet("bumps", "x", "--on", "0..1", "--tol", 0.005, "--sharpness", 10);
        assertThat(blunt.exits(3).err()).contains("without --sharpness");
    }

    @Test
    void bumpsCountRoundingAgainstTheToleranceAsCheckDoes() {
        Run bumps = supnet("bumps", "1e12 + x", "--on", "0..1", "--tol", 0.01, "--json");
        assertThat(bumps.exits(3).number("upper")).isLessThan(0.01);
        assertThat(bumps.number("upper") + bumps.number("rounding")).isGreaterThan(0.01);
    }

    @Test
    void anInterruptSavesAndReportsTheNetworkButSkipsThePlot() {
        Path file = folder.resolve("net.json");
        Path plot = folder.resolve("net.csv");
        Thread.currentThread().interrupt();
        Run bumps = supnet("bumps", "x", "--on", "0..1", "--count", 5, "--out", file, "--plot", plot);
        assertThat(Thread.interrupted()).isTrue();
        assertThat(bumps.out()).contains("4 sigmoid neurons", "skipped");
        assertThat(file).exists();
        assertThat(plot).doesNotExist();
    }

    @Test
    void workThatIsCutShortSaysWhy() {
        assertThat(supnet("fit", "x^3", "--on", "0..1", "--width", 8, "--time-limit", 1e-9)
                        .out())
                .containsPattern("stopped +it reached the time limit");
        Run study = supnet("converge", "x^3", "--on", "0..1", "--widths", "2,4", "--time-limit", 1e-9);
        assertThat(study.exits(3).err()).contains("time limit");
    }

    @Test
    void anExportThatCouldHaveABoundButHasNoneIsNotProven() {
        supnet("export", CASES + "sin-3.json", "--to", "c").exits(0);
        Path file = folder.resolve("net.json");
        supnet("fit", "sin(x)", "--on", "0..1", "--tol", 1e-4, "--out", file).exits(0);
        Run hurried = supnet("export", file, "--to", "c", "--time-limit", 1e-9).exits(3);
        assertThat(hurried.out()).contains("network_value").doesNotContain("network_error");
        assertThat(hurried.err()).contains("no bound is proven");
    }

    @Test
    void convergeWritesARowForEachMethodAndWidth() throws IOException {
        Path csv = folder.resolve("rows.csv");
        Run study = supnet(
                "converge", "x^3", "--on", "0..1", "--widths", "2,4", "--method", "bumps,LM", "--csv", csv, "--json");
        assertThat(study.exits(0).out()).contains("{\"method\":\"lm\",\"size\":4,\"width\":4,");
        assertThat(Files.readAllLines(csv)).hasSize(5);
    }

    @Test
    void exportNamesTheClassAfterItsFileAndProvesItsBound() {
        Path file = folder.resolve("net.json");
        supnet("fit", "sin(x)", "--on", "0..1", "--tol", 1e-4, "--out", file).exits(0);
        Run export = supnet("export", file, "--to", "java", "--out", folder.resolve("Sine.java"), "--json");
        assertThat(export.exits(0).number("upper")).isBetween(0.0, 1.01e-4);
        assertThat(folder.resolve("Sine.java")).content().contains("public final class Sine");
        assertThat(supnet("export", file, "--to", "python").exits(0).out()).contains("def value");
        supnet("export", file, "--to", "onnx").refuses("--out");
        supnet("export", file, "--to", "c", "--package", "a.b").refuses("only for Java");
    }

    @Test
    void badInputNamesItsCause() {
        supnet("fit", "1/x", "--on", "-1..1", "--tol", 1e-3).refuses("x = 0");
        supnet("fit", "ln(x)", "--on", "0..1", "--tol", 1e-3).refuses("x = 0");
        supnet("norm", "sqrt(x)", "--on", "-1..1").refuses("x = ");
        supnet("fit", "x", "--on", "1..0", "--tol", 1e-3).refuses("reversed");
        supnet("fit", "x", "--on", "0..1", "--tol", 0).refuses("positive");
        supnet("fit", "x", "--on", "0..1", "--tol", "NaN").refuses("NaN");
        supnet("fit", "x", "--on", "0..1").refuses("--tol", "--width");
        supnet("fit", "x", "--on", "0..1", "--width", 2, "--activation", "soft").refuses("soft", "softplus");
        supnet("fit", "x", "--on", "0..1", "--width", 2, "--out", folder.resolve("no/net.json"))
                .refuses("folder");
        supnet("fit", "x", "--on", "0..1", "--width", 2, "--plot", folder.resolve("a.gif"))
                .refuses("svg");
        supnet("norm", "sine(x)", "--on", "0..1").refuses("sine");
        supnet("norm", "sin(t)", "--on", "0..1").refuses("'t'", "--on t=A..B");
        supnet("norm", "sinx", "--on", "0..1").refuses("sin(x)");
        supnet("norm", "sin(y)", "--on", "0..1").refuses("--on y=A..B");
        supnet("norm", "x*y", "--on", "0..1,0..1").refuses("its own --on");
        supnet("norm", "x*y", "--on", "0..1").refuses("x, y");
        supnet("norm", "x", "--on", "0,1").refuses("LOW..HIGH");
        supnet("norm", "x", "--on", "0...5").refuses("three dots");
        supnet("norm", "x").refuses("--on");
        supnet("check", folder.resolve("missing.json")).refuses("missing.json");
        supnet("check", CASES + "sin-3.json").refuses("no target");
        supnet("fot").refuses("fot");
        supnet().refuses("--help");
    }

    @ParameterizedTest
    @ValueSource(strings = {"fit", "bumps", "train", "converge", "check", "norm", "eval", "export", "chapter"})
    void everyCommandsHelpHasAnExample(String command) {
        assertThat(supnet(command, "--help").exits(0).out()).containsPattern("Example:\\s+supnet " + command + " ");
    }
}
