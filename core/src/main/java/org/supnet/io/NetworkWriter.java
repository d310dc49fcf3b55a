package org.supnet.io;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.core.util.Separators;
import java.io.IOException;
import java.util.List;
import org.supnet.function.Box;
import org.supnet.function.Formula;
import org.supnet.network.Activation;
import org.supnet.network.Layer;
import org.supnet.network.Precision;
import org.supnet.network.ShallowNetwork;

/** Writes a network file: what a person wants to know first, then the numbers, with a line for each field. */
final class NetworkWriter {
    private final JsonGenerator json;

    NetworkWriter(JsonGenerator json) {
        this.json = json;
        json.setPrettyPrinter(new DefaultPrettyPrinter(Separators.createDefaultInstance()
                        .withObjectFieldValueSpacing(Separators.Spacing.AFTER)
                        .withArrayValueSpacing(Separators.Spacing.AFTER)
                        .withArrayEmptySeparator(""))
                .withObjectIndenter(new DefaultIndenter("  ", "\n"))
                .withArrayIndenter(DefaultPrettyPrinter.NopIndenter.instance));
    }

    void write(SavedNetwork saved) throws IOException {
        json.writeStartObject();
        json.writeStringField("format", NetworkJson.FORMAT);
        json.writeNumberField("version", NetworkJson.VERSION);
        json.writeStringField("kind", saved.network() instanceof ShallowNetwork ? "shallow" : "deep");
        json.writeNumberField("inputs", saved.network().inputs());
        description(saved);
        if (saved.network() instanceof ShallowNetwork shallow) {
            layer(shallow.layers().get(0));
            json.writeFieldName("outputWeights");
            numbers(shallow.outputWeights());
            json.writeNumberField("outputBias", shallow.outputBias());
        } else {
            json.writeArrayFieldStart("layers");
            for (Layer layer : saved.network().layers()) {
                json.writeStartObject();
                layer(layer);
                json.writeEndObject();
            }
            json.writeEndArray();
        }
        json.writeEndObject();
        json.writeRaw('\n');
    }

    private void description(SavedNetwork saved) throws IOException {
        if (saved.inputNames().isPresent()) {
            names("inputNames", saved.inputNames().get());
        }
        if (saved.outputName().isPresent()) {
            json.writeStringField("outputName", saved.outputName().get());
        }
        if (saved.target().isPresent()) {
            Formula target = saved.target().get();
            json.writeStringField("target", target.toString());
            names("targetVariables", target.variables());
        }
        if (saved.box().isPresent()) {
            Box box = saved.box().get();
            json.writeArrayFieldStart("box");
            for (int i = 0; i < box.dimension(); i++) {
                numbers(box.low(i), box.high(i));
            }
            json.writeEndArray();
        }
        if (saved.error().isPresent()) {
            json.writeNumberField("error", saved.error().getAsDouble());
        }
        if (!saved.precision().equals(Precision.FLOAT64)) {
            json.writeStringField("precision", saved.precision().toString());
        }
    }

    private void layer(Layer layer) throws IOException {
        activation(layer.activation());
        json.writeArrayFieldStart("weights");
        for (double[] row : layer.weights()) {
            numbers(row);
        }
        json.writeEndArray();
        json.writeFieldName("biases");
        numbers(layer.biases());
    }

    private void activation(Activation activation) throws IOException {
        json.writeObjectFieldStart("activation");
        json.writeStringField("name", activation.name());
        if (!activation.isBuiltIn()) {
            json.writeStringField("formula", activation.formula().toString());
        }
        double[] parameters = activation.parameters();
        switch (activation.name()) {
            case "leaky_relu" -> json.writeNumberField("slope", parameters[0]);
            case "elu" -> json.writeNumberField("alpha", parameters[0]);
            case "polynomial" -> {
                json.writeFieldName("coefficients");
                numbers(parameters);
            }
            default -> {}
        }
        json.writeEndObject();
    }

    private void numbers(double... numbers) throws IOException {
        json.writeArray(numbers, 0, numbers.length);
    }

    private void names(String field, List<String> names) throws IOException {
        json.writeFieldName(field);
        json.writeArray(names.toArray(String[]::new), 0, names.size());
    }
}
