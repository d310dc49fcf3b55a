package org.supnet.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.supnet.cli.Run.supnet;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ArgumentsTest {
    private static final String TABLE = "x,y\n0,0\n1,1\n2,4\n";

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            fot x                                  | the command must be one of fit, bumps
            fit --tolerance 1e-3 x --on 0..1       | fit has no option --tolerance; its options are --on, --tol
            check net.json --jsno                  | check has no option --jsno
            check net.json --seed=1                | check has no option --seed;
            fit sin(x) + 1 --on 0..1 --tol 1       | unexpected argument '+'; put quotes round the formula
            fit x --on 0..1 --tol 0,001            | --tol must be a finite number
            fit x --on 0..1 --tol 1f               | but was '1f'
            fit x --on 0..1 --width 2.5            | --width must be a whole number, but was '2.5'
            converge x --on 0..1 --widths 2,a      | --widths must be a whole number, but was 'a'
            fit x --on 0..1 --width 2 --out -      | --out must be the name of a file
            norm x\uFFFD --on 0..1                 | characters that this locale lacks
            export net.json --to rust              | --to must be one of java, c, python, latex, onnx
            """)
    void aSlipIsNamed(String command, String message) {
        supnet((Object[]) command.split(" ")).refuses(message);
    }

    @ParameterizedTest
    @ValueSource(strings = {"help norm", "norm -h", "norm x --help"})
    void helpHasSeveralSpellings(String command) {
        assertThat(supnet((Object[]) command.split(" ")).exits(0).out()).startsWith("Usage: supnet norm");
    }

    @ParameterizedTest
    @ValueSource(strings = {"-h*2", "-2*h", "-(h+1)"})
    void aFormulaMayStartWithAMinus(String formula) {
        Run norm = supnet("norm", formula, "--on", "h=0..1", "--json");
        assertThat(norm.exits(0).number("lower")).isEqualTo(2);
    }

    @Test
    void aNumberMayBeAConstantFormula() {
        assertThat(supnet("bumps", "x", "--on", "0..1", "--tol", "2^-3")
                        .exits(0)
                        .out())
                .contains("0.125 is met");
    }

    @Test
    void anOutputNeverReplacesAnInputOrAnotherOutput() throws IOException {
        Path table = Files.writeString(folder.resolve("data.csv"), TABLE);
        supnet("train", table, "--plot", table).refuses("TABLE.csv", "--plot", "a file of its own");
        supnet("train", table, "--out", folder.resolve("./data.csv")).refuses("a file of its own");
        supnet("export", table, "--to", "c", "--out", table).refuses("a file of its own");
        assertThat(table).hasContent(TABLE);

        Path rows = folder.resolve("rows.csv");
        supnet("converge", "x", "--on", "0..1", "--widths", 2, "--csv", rows, "--plot", rows)
                .refuses("--csv", "--plot");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aLinkToAnInputIsThatInput() throws IOException {
        Path table = Files.writeString(folder.resolve("data.csv"), TABLE);
        Path link = Files.createSymbolicLink(folder.resolve("net.json"), table);
        supnet("train", table, "--out", link).refuses("a file of its own");
    }
}
