package org.supnet.io;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.SplittableRandom;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.supnet.Cases;
import org.supnet.function.Box;
import org.supnet.function.Formula;
import org.supnet.network.Activation;
import org.supnet.network.Precision;
import org.supnet.network.RandomNetworks;
import org.supnet.network.ShallowNetwork;

/** The files under /format-1 are never edited: every later release must load them. */
class NetworkJsonTest {
    static final String SHALLOW = Cases.text("/format-1/shallow.json");
    static final String DESCRIBED = Cases.text("/format-1/described.json");
    static final String DEEP = Cases.text("/format-1/deep.json");

    @Test
    void loadsAShallowNetworkOfVersionOne() {
        assertThat(NetworkJson.read(SHALLOW))
                .isEqualTo(SavedNetwork.of(ShallowNetwork.of(
                        Activation.TANH,
                        new double[][] {{1.5}, {-0.25}},
                        new double[] {0, 1},
                        new double[] {2, 0.5},
                        0.1)));
    }

    @Test
    void loadsADeepNetworkOfVersionOne() {
        double z = 1.5 * Math.expm1(-1) + 2 * 1.625 + 0.25;
        double expected = 1 / (1 + Math.exp(1 - 3 * z / (1 + z)));

        assertThat(NetworkJson.read(DEEP).network().value(new double[] {1, 2})).isCloseTo(expected, within(1e-15));
    }

    @Test
    void loadsAndWritesEveryOptionalFieldOfVersionOne() {
        SavedNetwork saved = NetworkJson.read(DESCRIBED);

        assertThat(saved.network().value(new double[] {3, 5})).isEqualTo(15);
        assertThat(saved.target()).contains(Formula.parse("v*e", "v", "e"));
        assertThat(saved.inputNames()).contains(List.of("speed (m/s)", "load"));
        assertThat(saved.outputName()).contains("Δp \"gauge\"");
        assertThat(saved.box()).contains(Box.of(new double[] {0, -2}, new double[] {1, 2.5}));
        assertThat(saved.error()).hasValue(1e-5);
        assertThat(saved.precision()).isEqualTo(Precision.FLOAT32);
        assertThat(NetworkJson.toJson(saved)).isEqualToNormalizingNewlines(DESCRIBED);
    }

    @Property(tries = 200, seed = "1")
    void saveThenLoadGivesTheSameBits(@ForAll long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        double scale = Math.pow(10, random.nextInt(-323, 308));
        SavedNetwork saved = SavedNetwork.of(RandomNetworks.any(random, RandomNetworks.ALL, 6, scale));

        assertThat(NetworkJson.read(NetworkJson.toJson(saved))).isEqualTo(saved);
    }

    @Test
    void savesAConstantToAFile(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("net.json");
        SavedNetwork saved =
                SavedNetwork.of(ShallowNetwork.constant(Activation.GELU, 3, 7)).withTarget(Formula.parse("7", 3));

        NetworkJson.write(saved, file);

        assertThat(NetworkJson.read(file)).isEqualTo(saved);
        Files.writeString(file, "x,y\n1,2\n");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> NetworkJson.read(file))
                .withMessageStartingWith(file + ": the network file is not valid JSON at line 1");
    }

    @Test
    void anInterruptStopsTheReadingOfALargeNetworkOnly() {
        String large = NetworkJson.toJson(SavedNetwork.of(
                ShallowNetwork.of(Activation.TANH, new double[30_000][1], new double[30_000], new double[30_000], 0)));
        Thread.currentThread().interrupt();
        try {
            assertThat(NetworkJson.read(SHALLOW).network().inputs()).isOne();
            assertThatThrownBy(() -> NetworkJson.read(large)).hasCauseInstanceOf(InterruptedIOException.class);
        } finally {
            assertThat(Thread.interrupted()).isTrue();
        }
    }

    @Test
    void readsFilesAsPeopleSaveThem() throws IOException {
        SavedNetwork clean = NetworkJson.read(SHALLOW);
        String reordered = """
                {"outputBias": 1e-1, "outputWeights": [2, 0.5], "notes": {"weights": [null, {}]}, "biases": [0, 1],
                 "box": null, "weights": [[1.5], [-0.25]], "activation": {"by": "hand", "name": "Tanh"},
                 "kind": "shallow", "version": 1.0, "format": "supnet"}
                """;

        assertThat(NetworkJson.read(reordered)).isEqualTo(clean);
        assertThat(NetworkJson.read("\uFEFF" + SHALLOW.replace("\n", "\r\n"))).isEqualTo(clean);
        assertThat(NetworkJson.read(new ByteArrayInputStream(SHALLOW.getBytes(UTF_16))))
                .isEqualTo(clean);
        assertThat(NetworkJson.read(new ByteArrayInputStream(DESCRIBED.getBytes(UTF_8))))
                .isEqualTo(NetworkJson.read(DESCRIBED));
    }

    @Test
    void aTargetWithoutVariablesIsInTheInputNamesOrTheStandardOnes() {
        String named = SHALLOW.replace("\"inputs\"", "\"inputNames\": [\"t\"], \"target\": \"sin(t)\", \"inputs\"");

        assertThat(NetworkJson.read(named).target()).contains(Formula.parse("sin(t)", "t"));
        assertThat(NetworkJson.read(named.replace("sin(t)", "sin(x)")).target()).contains(Formula.parse("sin(x)"));
    }

    @Test
    void anErrorIsDroppedWithWhatItWasStatedFor() {
        SavedNetwork saved = NetworkJson.read(DESCRIBED);

        assertThat(saved.withPrecision(Precision.digits(3)).error()).isEmpty();
        assertThat(saved.withBox(Box.cube(2, -9, 9)).error()).isEmpty();
        assertThat(saved.withTarget(Formula.parse("x + y")).error()).isEmpty();
        assertThat(saved.withPrecision(Precision.FLOAT32).withOutputName("p").error())
                .hasValue(1e-5);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "version": 1     | "version": 2                  | version 2, which is newer than
            "version": 1     | "version": "1"                | version must be a number, but was "1" (line 1)
            "supnet"         | "onnx"                        | format must be "supnet", but was "onnx"
            "format"         | "other"                       | this is not a network file
            "shallow"        | "wide"                        | kind must be "shallow" or "deep"
            "shallow"        | "deep"                        | lacks the field "layers"
            "tanh"           | "tahn"                        | must be one of sigmoid
            "tanh"           | "elu"                         | an activation lacks the field "alpha"
            "tanh"           | "tanh", "formula": "x"        | reserved
            "inputs": 1      | "inputs": 2                   | a number for each input (2), but had 1
            "inputs": 1      | "inputs": 65                  | between 1 and 64
            "inputs": 1      | "biases": [0, 0]              | has the field "biases" twice
            "inputs": 1      | "box": [[1, 0]]               | reversed
            "inputs": 1      | "box": [[0, 1], [0, 1]]       | one range for each input
            "inputs": 1      | "error": -1                   | error must be zero or more
            "inputs": 1      | "precision": "float32"        | do not have the precision float32
            [[1.5], [-0.25]] | [1.5, -0.25]                  | weights/0 must be a list of numbers in brackets
            [-0.25]          | [-0.25, 1]                    | but row 2 had 2
            [0.0, 1.0]       | [0.0, null]                   | biases/1 must be a number, but was null (line 2)
            [0.0, 1.0]       | [0.0]                         | a bias for each neuron (2), but there were 1
            0.1}             | 1e999}                        | outputBias must be within the range of doubles
            0.1}             | NaN}                          | not valid JSON at line 2
            0.1}             | 0.1                           | not valid JSON at line 3
            0.1}             | 0.1} {}                       | goes on after its closing brace
            """)
    void refusalsNameTheCause(String good, String bad, String message) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> NetworkJson.read(SHALLOW.replace(good, bad)))
                .withMessageContaining(message)
                .withMessageNotContaining("`");
    }
}
