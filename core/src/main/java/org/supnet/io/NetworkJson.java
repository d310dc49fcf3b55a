package org.supnet.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.CharConversionException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.supnet.internal.check.Require;
import org.supnet.internal.work.Memory;

/**
 * Saves and loads networks as JSON, in format version 1. Every double comes back with the same bits.
 *
 * <p>Reading ignores unknown fields. Anything that is not such a file, that has a newer version, or that passes 1 GB,
 * 64 inputs, 1,000,000 neurons or the room in the heap, is refused with an {@link IllegalArgumentException}. An interrupt stops
 * the reading of a large network with an {@link java.io.InterruptedIOException}, and never stops writing.
 */
public final class NetworkJson {
    static final String FORMAT = "supnet";
    static final int VERSION = 1;

    private static final long MAX_BYTES = 1_000_000_000;

    /** A number takes up to 25 bytes, and a growing buffer holds it up to three times. */
    private static final int BYTES_TO_WRITE_A_NUMBER = 75;

    /** How the parser's remarks for programmers begin. */
    private static final String ADVICE =
            ": (enable `|was expecting \\()| \\((start marker|for \\w+ starting|not recognized|consider)";

    private static final JsonFactory JSON = JsonFactory.builder()
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxDocumentLength(MAX_BYTES)
                    .maxStringLength(1_000_000)
                    .build())
            .enable(StreamReadFeature.USE_FAST_DOUBLE_PARSER)
            .enable(StreamWriteFeature.USE_FAST_DOUBLE_WRITER)
            .disable(StreamReadFeature.AUTO_CLOSE_SOURCE)
            .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
            .build();

    private NetworkJson() {}

    /** Reads a file. A refusal's message starts with the file's name. */
    public static SavedNetwork read(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            Require.that(!Files.isDirectory(file), "this is a folder, not a network file");
            requireWithinLimit(Files.size(file));
            return read(in);
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException(file + ": " + e.getMessage(), e);
        }
    }

    /** Reads a stream to its end, and leaves it open. */
    public static SavedNetwork read(InputStream in) throws IOException {
        try (JsonParser parser = JSON.createParser(in)) {
            return new NetworkReader(new JsonCursor(parser)).read();
        } catch (StreamConstraintsException e) {
            String limit = e.getOriginalMessage().replaceAll(", from `.*`", "");
            throw new IllegalArgumentException("the network file is past a limit: " + limit, e);
        } catch (JsonProcessingException e) {
            throw new IllegalArgumentException("the network file is not valid JSON" + describe(e), e);
        } catch (CharConversionException e) {
            throw new IllegalArgumentException("the network file is not text: " + e.getMessage(), e);
        }
    }

    /** Reads the text of a network file. */
    public static SavedNetwork read(String json) {
        try {
            return read(new ByteArrayInputStream(json.getBytes(UTF_8)));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Writes a file whole or not at all. */
    public static void write(SavedNetwork saved, Path file) throws IOException {
        AtomicFile.write(file, toBytes(saved));
    }

    /** Writes UTF-8 to a stream, and leaves it open. */
    public static void write(SavedNetwork saved, OutputStream out) throws IOException {
        try (JsonGenerator json = JSON.createGenerator(out)) {
            new NetworkWriter(json).write(saved);
        }
    }

    /** Returns the text of the network's file. */
    public static String toJson(SavedNetwork saved) {
        return new String(toBytes(saved), UTF_8);
    }

    private static byte[] toBytes(SavedNetwork saved) {
        Memory.require(
                (double) BYTES_TO_WRITE_A_NUMBER * (double) saved.network().parameterCount(), "saving the network");
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        try {
            write(saved, out);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        requireWithinLimit(out.size());
        return out.toByteArray();
    }

    private static void requireWithinLimit(long bytes) {
        Require.that(bytes <= MAX_BYTES, "a network file may have at most 1 GB, but had %,d bytes", bytes);
    }

    /** Returns the place and the parser's complaint, without its advice to programmers. */
    private static String describe(JsonProcessingException e) {
        JsonLocation at = e.getLocation();
        String place = at == null ? "" : " at line " + at.getLineNr() + ", column " + at.getColumnNr();
        return place + ": " + e.getOriginalMessage().split(ADVICE, 2)[0];
    }
}
