package org.supnet.manual;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Keeps the manual true: its Java is code that the build runs, and its links lead somewhere. */
class SnippetsTest {
    private static final Pattern SNIPPET = Pattern.compile("// snippet:[^\n]*\n(.*?)// end", Pattern.DOTALL);
    private static final Pattern FENCE = Pattern.compile("```java\\R(.*?)```", Pattern.DOTALL);
    private static final Pattern LINK = Pattern.compile("]\\((?!https?:)([^)#]+)[^)]*\\)");

    @Test
    void everyJavaBlockIsASnippetOfATest() throws IOException {
        List<String> snippets = new ArrayList<>();
        for (Path source : files("src/test/java/org/supnet/manual", ".java")) {
            snippets.addAll(matches(SNIPPET, Files.readString(source)));
        }
        List<String> squeezed = snippets.stream().map(SnippetsTest::squeeze).toList();
        for (Path page : pages()) {
            assertThat(matches(FENCE, Files.readString(page)))
                    .as("Java in %s that no test runs", page)
                    .filteredOn(block -> !squeezed.contains(squeeze(block)))
                    .isEmpty();
        }
    }

    @Test
    void everyLinkLeadsToAFile() throws IOException {
        for (Path page : pages()) {
            String prose = Files.readString(page).replaceAll("(?s)(```+).*?\\1", "");
            assertThat(matches(LINK, prose))
                    .allSatisfy(link -> assertThat(page.resolveSibling(link)).exists());
        }
    }

    private static List<Path> pages() throws IOException {
        return Stream.concat(Stream.of(Path.of("../README.md")), files("../docs", ".md").stream())
                .toList();
    }

    private static List<Path> files(String folder, String ending) throws IOException {
        try (Stream<Path> files = Files.list(Path.of(folder))) {
            return files.filter(file -> file.toString().endsWith(ending)).toList();
        }
    }

    private static List<String> matches(Pattern pattern, String text) {
        return pattern.matcher(text).results().map(match -> match.group(1)).toList();
    }

    /** Removes white space, which the formatter and a page may lay out differently. */
    private static String squeeze(String code) {
        return code.replaceAll("\\s+", "");
    }
}
