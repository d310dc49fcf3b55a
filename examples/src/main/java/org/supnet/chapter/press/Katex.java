package org.supnet.chapter.press;

import java.io.IOException;
import java.io.StringReader;
import java.util.Base64;
import java.util.Properties;
import java.util.regex.Pattern;

/** KaTeX with its fonts and licence, as elements that a page can carry within itself. */
final class Katex {
    private static final Pattern FONT_FILES = Pattern.compile("src:url\\((fonts/[\\w-]+\\.woff2)\\)[^;}]*");

    private Katex() {}

    static String elements() throws IOException {
        Properties jar = new Properties();
        jar.load(new StringReader(Resources.text(Katex.class, "/META-INF/maven/org.webjars.npm/katex/pom.properties")));
        String home = "/META-INF/resources/webjars/katex/" + jar.getProperty("version") + "/";
        String style = FONT_FILES
                .matcher(Resources.text(Katex.class, home + "dist/katex.min.css"))
                .replaceAll(font -> "src:url(data:font/woff2;base64,"
                        + Base64.getEncoder()
                                .encodeToString(Resources.bytes(Katex.class, home + "dist/" + font.group(1)))
                        + ")");
        return "<!-- KaTeX\n" + Resources.text(Katex.class, home + "LICENSE") + "-->\n<style>" + style
                + "</style>\n<script>" + Resources.text(Katex.class, home + "dist/katex.min.js") + "</script>\n";
    }
}
