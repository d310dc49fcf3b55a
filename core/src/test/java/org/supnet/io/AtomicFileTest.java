package org.supnet.io;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.supnet.ChildJvm;

class AtomicFileTest {
    private static final byte[] NEW = "new".getBytes(UTF_8);

    @TempDir
    Path folder;

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void replacesWhatALinkPointsToAndKeepsItsPermissions() throws IOException {
        Path file = Files.writeString(folder.resolve("net.json"), "old and longer");
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-------"));
        Path link = Files.createSymbolicLink(folder.resolve("link.json"), file);
        AtomicFile.write(link, NEW);
        assertThat(file).hasContent("new");
        assertThat(link).isSymbolicLink();
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
                .isEqualTo("rw-------");
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("net.json", "link.json");
    }

    @Test
    void writesOnAnInterruptedThread() throws IOException {
        Thread.currentThread().interrupt();
        try {
            AtomicFile.write(folder.resolve("net.json"), NEW);
        } finally {
            assertThat(Thread.interrupted()).isTrue();
        }
        assertThat(folder.resolve("net.json")).hasContent("new");
    }

    @Test
    @Tag("slow")
    void aKillLeavesOneVersionWhole() throws IOException, InterruptedException {
        Path file = folder.resolve("net.json");
        for (int delay = 0; delay < 60; delay += 7) {
            Process writer = ChildJvm.start(List.of(), Rewriter.class, file.toString());
            assertThat(writer.getInputStream().read()).isNotNegative();
            Thread.sleep(delay);
            writer.destroyForcibly().waitFor();
            byte[] left = Files.readAllBytes(file);
            assertThat(left).isEqualTo(Rewriter.version(left[0]));
        }
    }

    /** Replaces a file again and again, and prints a line after each time. */
    static final class Rewriter {
        private Rewriter() {}

        public static void main(String[] args) throws IOException {
            for (int i = 0; i < 10_000; i++) {
                AtomicFile.write(Path.of(args[0]), version((byte) i));
                System.out.println();
            }
        }

        static byte[] version(byte number) {
            byte[] contents = new byte[8_000_000];
            Arrays.fill(contents, number);
            return contents;
        }
    }

    @Test
    void namesTheFileThatCannotBeWritten() {
        assertThatIOException()
                .isThrownBy(() -> AtomicFile.write(folder.resolve("missing/net.json"), NEW))
                .withMessageContainingAll("net.json", "folder does not exist");
        assertThatIOException().isThrownBy(() -> AtomicFile.write(folder, NEW)).withMessageContaining("is a folder");
    }
}
