package org.supnet.io;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.supnet.internal.check.Require;
import org.supnet.internal.work.Memory;

/** Reads JSON values of an expected type and size as they stream past, and refuses the first that is not, by its path. */
final class JsonCursor {
    /** Reads the value at the cursor. */
    interface Reader<T> {
        T read() throws IOException;
    }

    /** Reads the value of a field, or returns null without moving if it does not know the name. */
    interface FieldReader {
        @Nullable
        Object read(String name) throws IOException;
    }

    /** The known fields of an object, by name. */
    record Fields(String owner, Map<String, Object> values) {
        boolean has(String name) {
            return values.containsKey(name);
        }

        <T> T get(String name, Class<T> type) {
            Object value = values.get(name);
            if (value == null) {
                throw new IllegalArgumentException(owner + " lacks the field \"" + name + "\"");
            }
            return type.cast(value);
        }
    }

    private static final double BYTES_PER_CHECK = 1e6;

    private final JsonParser parser;
    private double[] buffer = new double[64];
    private double bytesKept;
    private double bytesChecked;

    JsonCursor(JsonParser parser) {
        this.parser = parser;
    }

    /** Reads a document that is one object. */
    Fields document(String owner, FieldReader fields) throws IOException {
        Require.that(parser.nextToken() != null, "%s is empty", owner);
        Fields document = object(owner, fields);
        Require.that(parser.nextToken() == null, "%s goes on after its closing brace", owner);
        return document;
    }

    /** Reads an object. A field that is null counts as absent. */
    Fields object(String owner, FieldReader fields) throws IOException {
        expect(parser.hasToken(JsonToken.START_OBJECT), "an object in braces");
        Map<String, Object> values = new HashMap<>();
        for (String name = parser.nextFieldName(); name != null; name = parser.nextFieldName()) {
            Object value = parser.nextToken() == JsonToken.VALUE_NULL ? null : fields.read(name);
            if (value == null) {
                parser.skipChildren();
            } else if (values.put(name, value) != null) {
                throw new IllegalArgumentException(owner + " has the field \"" + name + "\" twice");
            }
        }
        return new Fields(owner, values);
    }

    <T> List<T> list(int most, String what, Reader<T> element) throws IOException {
        expect(parser.hasToken(JsonToken.START_ARRAY), "a list in brackets");
        List<T> list = new ArrayList<>();
        while (parser.nextToken() != JsonToken.END_ARRAY) {
            requireRoom(list.size(), most, what);
            list.add(element.read());
        }
        return list;
    }

    double[] numbers(int most, String what) throws IOException {
        expect(parser.hasToken(JsonToken.START_ARRAY), "a list of numbers in brackets");
        int count = 0;
        while (parser.nextToken() != JsonToken.END_ARRAY) {
            requireRoom(count, most, what);
            buffer = count < buffer.length ? buffer : Arrays.copyOf(buffer, 2 * count);
            buffer[count++] = number();
        }
        if (bytesKept > BYTES_PER_CHECK && Thread.currentThread().isInterrupted()) {
            throw new InterruptedIOException("interrupted while reading the network");
        }
        keep(32 + 16.0 * count); // the array, and its copy in the network
        return Arrays.copyOf(buffer, count);
    }

    double number() throws IOException {
        expect(parser.currentToken().isNumeric(), "a number");
        double number = parser.getDoubleValue();
        expect(Double.isFinite(number), "within the range of doubles");
        return number;
    }

    int integer() throws IOException {
        double number = number();
        expect(number == (int) number, "a whole number below 2^31");
        return (int) number;
    }

    String text() throws IOException {
        expect(parser.hasToken(JsonToken.VALUE_STRING), "text in quotes");
        keep(2.0 * parser.getTextLength());
        return parser.getText();
    }

    /** Notes memory that stays in use, and refuses the file before the heap runs out. */
    void keep(double bytes) {
        bytesKept += bytes;
        if (bytesKept > bytesChecked + BYTES_PER_CHECK) {
            Memory.require(bytesKept, "the first part of the network");
            bytesChecked = bytesKept;
        }
    }

    private static void requireRoom(int count, int most, String what) {
        if (count >= most) {
            throw new IllegalArgumentException(
                    String.format(Locale.ROOT, "a network file may have at most %,d %s, but had more", most, what));
        }
    }

    private void expect(boolean condition, String what) throws IOException {
        if (!condition) {
            String path = parser.getParsingContext().pathAsPointer().toString();
            String quote = parser.hasToken(JsonToken.VALUE_STRING) ? "\"" : "";
            throw new IllegalArgumentException(String.format(
                    Locale.ROOT,
                    "%s must be %s, but was %s%.40s%s (line %d)",
                    path.isEmpty() ? "a network file" : path.substring(1),
                    what,
                    quote,
                    parser.currentToken().isStructStart() ? parser.getText() + "..." : parser.getText(),
                    quote,
                    parser.currentLocation().getLineNr()));
        }
    }
}
