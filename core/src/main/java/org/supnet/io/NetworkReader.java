package org.supnet.io;

import static org.supnet.internal.check.Require.MAX_INPUTS;
import static org.supnet.internal.check.Require.MAX_NEURONS;

import java.io.IOException;
import java.nio.DoubleBuffer;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.supnet.function.Box;
import org.supnet.function.Formula;
import org.supnet.internal.check.Require;
import org.supnet.io.JsonCursor.Fields;
import org.supnet.network.Activation;
import org.supnet.network.DeepNetwork;
import org.supnet.network.Layer;
import org.supnet.network.Network;
import org.supnet.network.Precision;
import org.supnet.network.ShallowNetwork;

/** Reads a network file, whose fields may come in any order. */
final class NetworkReader {
    /** A generous bound on the memory that parsing a formula keeps, for each of its characters. */
    private static final int BYTES_PER_CHARACTER = 600;

    private final JsonCursor json;
    /** Parsing an activation takes far more time and memory than a small layer does, so equal ones are shared. */
    private final Map<Fields, Activation> activations = new HashMap<>();

    /** In the layers read so far. */
    private int neurons;

    NetworkReader(JsonCursor json) {
        this.json = json;
    }

    SavedNetwork read() throws IOException {
        Fields file = json.document("the network file", this::fileField);
        Require.that(file.has("format"), "this is not a network file: it lacks \"format\": \"%s\"", NetworkJson.FORMAT);
        Require.that(file.has("version"), "the network file lacks the field \"version\"");
        return described(network(file), file);
    }

    private @Nullable Object fileField(String name) throws IOException {
        return switch (name) {
            case "format" -> format(json.text());
            case "version" -> version(json.integer());
            case "inputs" -> Require.inputs(json.integer());
            case "kind", "outputName", "target", "precision" -> json.text();
            case "outputBias", "error" -> json.number();
            case "outputWeights" -> json.numbers(MAX_NEURONS, "neurons");
            case "inputNames", "targetVariables" ->
                json.list(MAX_INPUTS, "inputs", json::text).toArray(String[]::new);
            case "box" -> box(json.list(MAX_INPUTS, "inputs", () -> json.numbers(2, "ends in a range of the box")));
            case "layers" -> json.list(MAX_NEURONS + 1, "layers", this::layer).toArray(Layer[]::new);
            default -> layerField(name);
        };
    }

    private static String format(String format) {
        Require.that(
                format.equals(NetworkJson.FORMAT),
                "format must be \"%s\", but was \"%.40s\"",
                NetworkJson.FORMAT,
                format);
        return format;
    }

    private static int version(int version) {
        Require.that(
                version <= NetworkJson.VERSION,
                "the file has format version %s, which is newer than this release of supnet can read (%s); upgrade supnet",
                version,
                NetworkJson.VERSION);
        return Require.atLeast("version", version, 1);
    }

    private static Box box(List<double[]> ranges) {
        Require.that(ranges.stream().allMatch(r -> r.length == 2), "each range of the box must be [low, high]");
        return Box.of(
                ranges.stream().mapToDouble(r -> r[0]).toArray(),
                ranges.stream().mapToDouble(r -> r[1]).toArray());
    }

    private Layer layer() throws IOException {
        Fields fields = json.object("a layer", this::layerField);
        Layer layer = Layer.of(
                fields.get("activation", Activation.class),
                fields.get("weights", double[][].class),
                fields.get("biases", double[].class));
        json.keep(100);
        neurons += layer.width();
        Require.that(
                neurons - 1 <= MAX_NEURONS, "a network file may have at most %,d neurons, but had more", MAX_NEURONS);
        return layer;
    }

    private @Nullable Object layerField(String name) throws IOException {
        return switch (name) {
            case "activation" ->
                activations.computeIfAbsent(
                        json.object("an activation", this::activationField), fields -> counted(activation(fields)));
            case "weights" -> json.list(MAX_NEURONS, "neurons", this::row).toArray(double[][]::new);
            case "biases" -> json.numbers(MAX_NEURONS, "neurons");
            default -> null;
        };
    }

    private double[] row() throws IOException {
        return neurons == 0 ? json.numbers(MAX_INPUTS, "inputs") : json.numbers(MAX_NEURONS, "neurons");
    }

    private @Nullable Object activationField(String name) throws IOException {
        return switch (name) {
            case "name", "formula" -> json.text();
            case "slope", "alpha" -> json.number();
            case "coefficients" -> DoubleBuffer.wrap(json.numbers(MAX_NEURONS, "coefficients")); // equal by contents
            default -> null;
        };
    }

    private static Activation activation(Fields fields) {
        String name = fields.get("name", String.class);
        if (fields.has("formula")) {
            return Activation.of(name, fields.get("formula", String.class));
        }
        return switch (name.toLowerCase(Locale.ROOT).replaceAll("[-_ ]", "")) {
            case "leakyrelu" -> Activation.leakyRelu(fields.get("slope", Double.class));
            case "elu" -> Activation.elu(fields.get("alpha", Double.class));
            case "polynomial" ->
                Activation.polynomial(
                        fields.get("coefficients", DoubleBuffer.class).array());
            default -> {
                Require.that(
                        name.indexOf('(') < 0, "an activation's name must hold no parameters, but was '%.80s'", name);
                yield Activation.named(name);
            }
        };
    }

    private Activation counted(Activation activation) {
        json.keep((double) BYTES_PER_CHARACTER * activation.formula().toString().length());
        return activation;
    }

    private static Network network(Fields file) {
        String kind = file.get("kind", String.class);
        Network network = switch (kind) {
            case "shallow" -> shallow(file);
            case "deep" -> DeepNetwork.of(Arrays.asList(file.get("layers", Layer[].class)));
            default ->
                throw new IllegalArgumentException(
                        String.format(Locale.ROOT, "kind must be \"shallow\" or \"deep\", but was \"%.40s\"", kind));
        };
        int inputs = file.has("inputs") ? file.get("inputs", Integer.class) : network.inputs();
        Require.that(
                inputs == network.inputs(),
                "a row of weights must have a number for each input (%s), but had %s",
                inputs,
                network.inputs());
        return network;
    }

    private static ShallowNetwork shallow(Fields file) {
        ShallowNetwork network = ShallowNetwork.of(
                file.get("activation", Activation.class),
                file.get("weights", double[][].class),
                file.get("biases", double[].class),
                file.get("outputWeights", double[].class),
                file.get("outputBias", Double.class));
        return network.width() > 0
                ? network
                : ShallowNetwork.constant(
                        network.activation(), file.get("inputs", Integer.class), network.outputBias());
    }

    private static SavedNetwork described(Network network, Fields file) {
        SavedNetwork saved = SavedNetwork.of(network);
        if (file.has("precision")) {
            saved = saved.withPrecision(Precision.named(file.get("precision", String.class)));
            Require.that(
                    saved.network().equals(network), "the weights do not have the precision %s", saved.precision());
        }
        if (file.has("inputNames")) {
            saved = saved.withInputNames(List.of(file.get("inputNames", String[].class)));
        }
        if (file.has("outputName")) {
            saved = saved.withOutputName(file.get("outputName", String.class));
        }
        if (file.has("box")) {
            saved = saved.withBox(file.get("box", Box.class));
        }
        if (file.has("target")) {
            saved = saved.withTarget(target(file, network.inputs()));
        }
        return file.has("error") ? saved.withError(file.get("error", Double.class)) : saved;
    }

    /** Without variables of its own, a target is in the inputs' names if it uses no others, or else in x, y and z. */
    private static Formula target(Fields file, int inputs) {
        String text = file.get("target", String.class);
        if (file.has("targetVariables")) {
            return Formula.parse(text, file.get("targetVariables", String[].class));
        }
        List<String> names = file.has("inputNames") ? List.of(file.get("inputNames", String[].class)) : List.of();
        boolean named = !names.isEmpty() && names.containsAll(Formula.variablesIn(text));
        return named ? Formula.parse(text, names) : Formula.parse(text, inputs);
    }
}
