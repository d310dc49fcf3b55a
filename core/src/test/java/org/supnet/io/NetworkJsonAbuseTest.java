package org.supnet.io;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.RandomAccessFile;
import java.io.SequenceInputStream;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.concurrent.Callable;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.supnet.ChildJvm;

/** Damaged and oversized files give a network or a refusal, and nothing else. */
class NetworkJsonAbuseTest {
    private static final Pattern TOKEN = Pattern.compile("\"[^\"]*\"|[-\\w.]+|\\S");

    private static final List<List<String>> SEEDS = Stream.of(
                    NetworkJsonTest.SHALLOW,
                    NetworkJsonTest.DESCRIBED.replace("Δp \\\"gauge\\\"", "p"),
                    NetworkJsonTest.DEEP)
            .map(file -> TOKEN.matcher(file).results().map(MatchResult::group).toList())
            .toList();

    private static final List<String> ODD = List.of(
            "null",
            "true",
            "[]",
            "[[]]",
            "{}",
            "\"\"",
            "-1",
            "0",
            "1e308",
            "1e999",
            "4e-324",
            "2147483648",
            "\"x^\"",
            "\"\\ud800\"",
            "\"1/x\"",
            "\"99 digits\"",
            "\"polynomial\"",
            "\u0000",
            "\u00ff\u00fe");

    private static byte[] mutant(SplittableRandom random) {
        String[] tokens = SEEDS.get(random.nextInt(SEEDS.size())).toArray(String[]::new);
        for (int left = random.nextInt(3); left >= 0; left--) {
            int at = random.nextInt(tokens.length);
            List<String> donor = SEEDS.get(random.nextInt(SEEDS.size()));
            // Mostly a name or a value is changed, which keeps the JSON valid and reaches the later checks.
            for (int tries = 0; tries < 3 && "{}[],:".contains(tokens[at]); tries++) {
                at = random.nextInt(tokens.length);
            }
            tokens[at] = switch (random.nextInt(7)) {
                case 0 -> "";
                case 1 -> tokens[at] + "," + tokens[at];
                case 2 -> donor.get(random.nextInt(donor.size()));
                case 3, 4 -> Double.toString(Double.longBitsToDouble(random.nextLong()));
                default -> ODD.get(random.nextInt(ODD.size()));
            };
        }
        byte[] bytes = String.join("", tokens).getBytes(ISO_8859_1);
        if (random.nextInt(8) == 0) {
            bytes[random.nextInt(random.nextBoolean() ? 4 : bytes.length)] =
                    (byte) (random.nextInt(2) * random.nextInt(256));
        }
        return bytes;
    }

    /** Returns how many mutants were still networks. */
    private static int fuzz(int count) throws IOException {
        SplittableRandom random = new SplittableRandom(count);
        int loaded = 0;
        for (int i = 0; i < count; i++) {
            byte[] file = mutant(random);
            SavedNetwork saved;
            try {
                saved = NetworkJson.read(new ByteArrayInputStream(file));
            } catch (IllegalArgumentException refusal) {
                assertThat(refusal.getMessage())
                        .as(() -> new String(file, UTF_8))
                        .isNotBlank()
                        .doesNotContain("Feature");
                continue;
            }
            assertThat(NetworkJson.read(NetworkJson.toJson(saved))).isEqualTo(saved);
            loaded++;
        }
        return loaded;
    }

    @Test
    void mutatedFilesLoadOrAreRefused() throws IOException {
        assertThat(fuzz(3_000)).isBetween(60, 1_500);
    }

    @Test
    @Tag("slow")
    void aMillionMutatedFilesLoadOrAreRefused() throws IOException {
        long start = System.nanoTime();
        int loaded = fuzz(1_000_000);
        assertThat(loaded).isBetween(20_000, 500_000);
        System.out.printf(
                Locale.ROOT,
                "1,000,000 network files: %,d loaded, the rest refused, %.1f s%n",
                loaded,
                (System.nanoTime() - start) / 1e9);
    }

    @Test
    @Tag("slow")
    void filesPastALimitAreRefusedInASmallHeap(@TempDir Path folder) throws IOException, InterruptedException {
        Path huge = folder.resolve("huge.json");
        try (RandomAccessFile sparse = new RandomAccessFile(huge.toFile(), "rw")) {
            sparse.setLength(1_100_000_000);
        }
        String output = ChildJvm.output(List.of("-Xmx256m"), SmallHeap.class, huge.toString());
        System.out.print(output);

        assertThat(output)
                .containsSubsequence(
                        "at most 1 GB",
                        "at most 1,000,000 neurons",
                        "at most 1,000,000 neurons",
                        "at most 64 inputs",
                        "the heap has room for",
                        "the heap has room for",
                        "at most 1,000,000 neurons",
                        "nesting depth",
                        "String value length",
                        "at most 100,000 characters");
    }

    /** Reads files that go on for gigabytes, and prints each refusal with its time. */
    static final class SmallHeap {
        private SmallHeap() {}

        public static void main(String[] args) throws Exception {
            String layer = "{\"activation\":{\"name\":\"relu\"},\"weights\":[" + "[1],".repeat(999)
                    + "[1]],\"biases\":[" + "0,".repeat(999) + "0]},";
            refuse(() -> NetworkJson.read(Path.of(args[0])));
            refuse(() -> endless("{\"weights\":[", "[0.12345678901234567],"));
            refuse(() -> endless("{\"biases\":[", "0.5,"));
            refuse(() -> endless("{\"weights\":[[", "1,"));
            refuse(() -> endless("{\"weights\":[", "[" + "1,".repeat(63) + "1],"));
            refuse(() -> endless(
                    "{\"layers\":[",
                    "{\"activation\":{\"name\":\"elu\",\"alpha\":1},\"weights\":[[1]],\"biases\":[0]},"));
            refuse(() -> endless("{\"layers\":[", layer));
            refuse(() -> endless("{\"unknown\":", "["));
            refuse(() -> endless("{\"target\":\"", "x+"));
            refuse(() -> NetworkJson.read(NetworkJsonTest.DESCRIBED.replace("v*e", "v+".repeat(50_000) + "e")));
        }

        private static SavedNetwork endless(String head, String unit) throws IOException {
            byte[] chunk = unit.repeat(100_000 / unit.length()).getBytes(UTF_8);
            List<InputStream> parts = Stream.concat(
                            Stream.of(head.getBytes(UTF_8)), Collections.nCopies(30_000, chunk).stream())
                    .<InputStream>map(ByteArrayInputStream::new)
                    .toList();
            return NetworkJson.read(new SequenceInputStream(Collections.enumeration(parts)));
        }

        private static void refuse(Callable<SavedNetwork> read) throws Exception {
            long start = System.nanoTime();
            try {
                System.out.println("loaded " + read.call());
            } catch (IllegalArgumentException e) {
                System.out.printf(Locale.ROOT, "%.2f s: %s%n", (System.nanoTime() - start) / 1e9, e.getMessage());
            }
        }
    }
}
