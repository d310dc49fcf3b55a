package org.supnet.cli;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** A command's result: a few labelled lines for a person or, with {@code --json}, one object. */
final class Report {
    private static final Pattern LINE_OF_WORDS = Pattern.compile("\\S.{0,69}(?= |$)|\\S+");

    @Option(names = "--json", description = "Print one JSON object instead of text.")
    boolean json;

    private final List<String> lines = new ArrayList<>();
    private final Map<String, @Nullable Object> fields = new LinkedHashMap<>();

    /** Adds a line for a person. */
    Report line(String label, String text) {
        lines.add(String.format(Locale.ROOT, "%-10s%s", label, text));
        return this;
    }

    /** Adds prose for a person, broken into lines that fit a terminal. */
    Report paragraph(String label, String text) {
        Matcher words = LINE_OF_WORDS.matcher(text);
        for (String first = label; words.find(); first = "") {
            line(first, words.group());
        }
        return this;
    }

    /** Adds lines for a person as they are. */
    Report text(String text) {
        text.lines().forEach(lines::add);
        return this;
    }

    /** Adds a JSON field: a plain value, a {@code double[]} or a list of reports. What is not finite becomes null. */
    Report field(String name, @Nullable Object value) {
        fields.put(name, value instanceof Double number && !Double.isFinite(number) ? null : value);
        return this;
    }

    void print(PrintWriter out) throws IOException {
        if (!json) {
            lines.forEach(out::println);
            return;
        }
        try (JsonGenerator generator = new JsonFactory().createGenerator(out)) {
            write(this, generator.disable(JsonGenerator.Feature.AUTO_CLOSE_TARGET));
        }
        out.println();
    }

    private static void write(@Nullable Object value, JsonGenerator generator) throws IOException {
        if (value instanceof Report object) {
            generator.writeStartObject();
            for (Map.Entry<String, @Nullable Object> field : object.fields.entrySet()) {
                generator.writeFieldName(field.getKey());
                write(field.getValue(), generator);
            }
            generator.writeEndObject();
        } else if (value instanceof List<?> list) {
            generator.writeStartArray();
            for (Object element : list) {
                write(element, generator);
            }
            generator.writeEndArray();
        } else if (value instanceof double[] point) {
            generator.writeArray(point, 0, point.length);
        } else {
            generator.writeObject(value);
        }
    }

    /** Writes a count with its noun, such as "1 neuron" or "9 neurons". */
    static String count(long count, String noun) {
        return count + " " + noun + (count == 1 ? "" : "s");
    }
}
