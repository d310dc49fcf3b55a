package org.supnet.chapter;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.supnet.figure.Notation;

class BookTest {
    private static final List<String> ONE = List.of("ex19.1");

    @TempDir
    Path folder;

    @Test
    void oneExerciseRunsAloneAndPrintsItsOwnCodeAndNumbers() throws IOException {
        List<String> progress = new ArrayList<>();
        Path page = Book.write(folder, ONE, progress::add);
        String error = Notation.above(Book.EXAMPLES
                .get(Book.ids().indexOf("ex19.1"))
                .results()
                .table("gaussian_errors")
                .column("proven error")[0]);

        assertThat(progress).containsExactly("ex19.1 (1 of 1)");
        assertThat(Files.readString(page))
                .contains("Exercise 19.1", ">" + error + "<", "bumps.errorBound(lipschitz)")
                .doesNotContain("Exercise 19.2", "{{lipschitz}}");
        assertThat(read("embed/gaussian-code.md")).startsWith("```java\nBumpBasis bumps =");
        assertThat(read("embed/gaussian_errors-table.md")).contains("| 5 | ", " | " + error + " | ");
        assertThat(read("embed/gaussian_errors-table.tex")).contains(" & " + error + " & ", "$e^{-x^2}$");
        assertThat(read("embed/gaussian_bumps-figure.tex")).contains("{gaussian_bumps}", "\\label{fig:gaussian_bumps}");
        assertThat(read("data/gaussian_errors.csv"))
                .startsWith("bumps,bound in advance,")
                .hasLineCount(5);
    }

    @Test
    void everyLocaleGivesTheSameBytes() throws IOException {
        Book.write(folder.resolve("first"), ONE, step -> {});
        Locale usual = Locale.getDefault();
        try {
            for (String tag : List.of("tr-TR", "ar-EG")) {
                Locale.setDefault(Locale.forLanguageTag(tag));
                Book.write(folder.resolve(tag), ONE, step -> {});
                assertSameFiles(folder.resolve("first"), folder.resolve(tag));
            }
        } finally {
            Locale.setDefault(usual);
        }
    }

    @Test
    void anUnknownSectionIsRefusedBeforeAnythingIsWritten() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Book.write(folder, List.of("19.7"), step -> {}))
                .withMessageContainingAll("19.6", "ex19.5", "19.7");
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void anInterruptedRunPrintsNoResults() {
        try {
            assertThatThrownBy(() -> Book.write(
                            folder,
                            List.of("19.1"),
                            step -> Thread.currentThread().interrupt()))
                    .isInstanceOf(InterruptedIOException.class);
        } finally {
            Thread.interrupted();
        }
        assertThat(folder.resolve("index.html")).doesNotExist();
    }

    private String read(String file) throws IOException {
        return Files.readString(folder.resolve(file));
    }

    private static void assertSameFiles(Path expected, Path actual) throws IOException {
        try (Stream<Path> files = Files.walk(expected)) {
            assertThat(files.filter(Files::isRegularFile))
                    .hasSizeGreaterThan(8)
                    .allSatisfy(file -> assertThat(actual.resolve(expected.relativize(file)))
                            .hasSameBinaryContentAs(file));
        }
    }
}
