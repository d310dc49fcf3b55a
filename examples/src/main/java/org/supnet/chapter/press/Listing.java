package org.supnet.chapter.press;

import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Java for the reader.
 *
 * @param code the lines between {@code // snippet: name} and {@code // end} in the source of an example
 */
record Listing(String code) {
    private static final List<String> KINDS = List.of("comment", "string", "keyword", "number");
    private static final Pattern TOKEN = Pattern.compile("(//.*)|(\"[^\"]*\")"
            + "|\\b(boolean|double|else|final|for|if|int|long|new|private|return|static|var|void|while)\\b"
            + "|\\b(\\d[\\d_.]*(?:e-?\\d+)?)");

    static Listing cut(Class<?> example, String name) {
        Matcher snippet = Pattern.compile("// snippet: " + Pattern.quote(name) + "\n(.*?)\n *// end\n", Pattern.DOTALL)
                .matcher(Resources.text(example, example.getSimpleName() + ".java"));
        if (!snippet.find()) {
            throw new IllegalArgumentException(example.getSimpleName() + " has no snippet named " + name);
        }
        return new Listing(snippet.group(1).stripIndent() + "\n");
    }

    String html() {
        String escaped = code.replace("&", "&amp;").replace("<", "&lt;");
        return "<pre tabindex=\"0\"><code>" + TOKEN.matcher(escaped).replaceAll(Listing::coloured) + "</code></pre>\n";
    }

    String markdown() {
        return "```java\n" + code + "```\n";
    }

    String latex() {
        return "\\begin{lstlisting}[language=Java]\n" + code + "\\end{lstlisting}\n";
    }

    private static String coloured(MatchResult token) {
        int group = 1;
        while (token.group(group) == null) {
            group++;
        }
        return "<span class=\"" + KINDS.get(group - 1) + "\">$0</span>";
    }
}
