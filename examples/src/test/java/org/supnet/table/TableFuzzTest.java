package org.supnet.table;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Whatever the bytes, the reader gives full columns of finite numbers or a refusal of its own. */
class TableFuzzTest {
    private static final List<String> SEEDS = TableTest.savedForms().toList();
    private static final String[] PIECES = {
        ",",
        ";",
        "\t",
        "\n",
        "\r",
        "\"",
        " ",
        ".",
        "-",
        "+",
        "e",
        "E9",
        "0",
        "7",
        "1,250",
        "1.250",
        "1e999",
        "NaN",
        "x",
        "\u2212",
        "\ufeff",
        "\u0000",
        "\ud83d",
        "１",
        "0x1p3",
        "\n1,2\n",
        "9".repeat(40)
    };

    @Test
    void aSliceOfInputs() throws IOException {
        survive(3_000);
    }

    @Test
    @Tag("slow")
    void aMillionInputs() throws IOException {
        long start = System.nanoTime();
        int read = survive(1_000_000);
        System.out.printf(
                Locale.ROOT,
                "table reader: %d of 1000000 read, the rest refused, %.1f s%n",
                read,
                (System.nanoTime() - start) / 1e9);
    }

    private static int survive(int count) throws IOException {
        SplittableRandom random = new SplittableRandom(1);
        int read = 0;
        for (int i = 0; i < count; i++) {
            read += isRead(input(random)) ? 1 : 0;
        }
        assertThat(read).isBetween(count / 20, count - count / 20);
        return read;
    }

    private static boolean isRead(byte[] bytes) throws IOException {
        try {
            Table table = TableReader.read(new ByteArrayInputStream(bytes), bytes.length);
            for (double[] column : table.numbers(table.columns(), null)) {
                assertThat(Arrays.stream(column).filter(Double::isFinite).count())
                        .isEqualTo(table.rows());
            }
            return true;
        } catch (IllegalArgumentException refusal) {
            // A subclass, such as NumberFormatException, would be some library's complaint and not ours.
            if (refusal.getClass() != IllegalArgumentException.class
                    || !refusal.getMessage().matches("(?s)(row|the table) .*")) {
                throw new AssertionError(Arrays.toString(bytes), refusal);
            }
            return false;
        }
    }

    private static byte[] input(SplittableRandom random) {
        boolean generated = random.nextInt(4) == 0;
        StringBuilder text = new StringBuilder(generated ? "" : SEEDS.get(random.nextInt(SEEDS.size())));
        for (int edits = 1 + random.nextInt(generated ? 30 : 3); edits > 0; edits--) {
            int at = random.nextInt(text.length() + 1);
            text.replace(at, at + (generated ? 0 : random.nextInt(3)), PIECES[random.nextInt(PIECES.length)]);
        }
        byte[] bytes = text.toString().getBytes(UTF_8);
        if (random.nextInt(8) == 0) {
            bytes[random.nextInt(bytes.length)] = (byte) random.nextInt();
        }
        return bytes;
    }
}
