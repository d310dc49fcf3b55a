package org.supnet.chapter.press;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.supnet.figure.Figure;

/**
 * Sets the book, a section at a time.
 *
 * <p>A section's text is Markdown whose first line is its heading. It calls for results by {@code {{name}}}, and by
 * blocks from a line {@code ::: kind name} to a line {@code :::}. A {@code figure} block holds its caption and, after
 * a blank line, its alternative text. A {@code table} holds its caption, and {@code code} nothing. A {@code theorem} or
 * {@code erratum} is named by its heading.
 */
public final class Press {
    private static final Pattern BLOCK = Pattern.compile("^::: (\\w+) (.+)\\n((?s:.*?))^:::$", Pattern.MULTILINE);

    private final Folder folder;
    private final StringBuilder body = new StringBuilder();
    private final List<String> contents = new ArrayList<>();
    private final List<String> errata = new ArrayList<>();
    private int figures;
    private int tables;

    /** Prepares the folder, and fails at once if it cannot be written or there are no fonts. */
    public Press(Path folder) throws IOException {
        this.folder = new Folder(folder);
    }

    /** Sets the text that lies beside an example, with the results of its run, and writes its figures and parts. */
    public void add(String id, Class<?> example, Results results) throws IOException {
        String[] text = results.fill(Resources.text(example, example.getSimpleName() + ".md"))
                .split("\n", 2);
        open(id, Markdown.inlineHtml(text[0].replaceFirst("^#+ ", "")));
        int done = 0;
        for (Matcher block = BLOCK.matcher(text[1]); block.find(); done = block.end()) {
            body.append(Markdown.html(text[1].substring(done, block.start())));
            String name = block.group(2);
            String content = block.group(3).strip();
            body.append(
                    switch (block.group(1)) {
                        case "figure" -> figure(name, results.figure(name), content.split("\n\n", 2));
                        case "table" -> table(name, results.table(name), content);
                        case "code" -> listing(name, example);
                        case "theorem" -> aside("class=\"theorem\"", name, content);
                        case "erratum" -> erratum(name, content);
                        default -> throw new IllegalArgumentException("unknown block: " + block.group(1));
                    });
        }
        body.append(Markdown.html(text[1].substring(done))).append("</section>\n");
    }

    /** Adds the list of errata, writes the page and returns its path. */
    public Path finish() throws IOException {
        if (!errata.isEmpty()) {
            open("errata", "Errata");
            body.append("<p>Where the original chapter is wrong or misleading. Each item leads to its evidence.</p>\n");
            body.append("<ol>\n").append(String.join("", errata)).append("</ol>\n</section>\n");
        }
        String head = Katex.elements() + "<style>\n" + Resources.text(Press.class, "book.css") + "</style>";
        String page = Resources.text(Press.class, "book.html");
        folder.write("index.html", page.formatted(head, String.join("", contents), body));
        return folder.page();
    }

    private void open(String id, String heading) {
        contents.add(link(id, heading));
        body.append(String.format("<section id=\"%s\">\n<h2>%s</h2>\n", id, heading));
    }

    private String figure(String name, Figure undescribed, String[] captionAndAlternative) throws IOException {
        String caption = captionAndAlternative[0];
        Figure figure = undescribed.withDescription(captionAndAlternative[1].replace('\n', ' '));
        folder.addFigure(name, figure, caption);
        String links = download("figures", name, "svg")
                + download("figures", name, "png")
                + download("figures", name, "pdf")
                + download("data", name, "csv")
                + (figure.isInteractive() ? download("embed", name, "html") : "");
        return captioned(name, figure.toHtml(), "Figure " + ++figures, caption, links);
    }

    private String table(String name, Table table, String caption) throws IOException {
        folder.addTable(name, table, caption);
        String html = "<div class=\"table\" tabindex=\"0\">\n" + Markdown.html(table.markdown()) + "</div>\n";
        return captioned(name, html, "Table " + ++tables, caption, download("data", name, "csv"));
    }

    private String listing(String name, Class<?> example) throws IOException {
        Listing listing = Listing.cut(example, name);
        folder.addListing(name, listing);
        return String.format(
                "<div class=\"listing\"><p>%s.java</p>\n%s</div>\n", example.getSimpleName(), listing.html());
    }

    private String erratum(String heading, String content) {
        String id = "erratum-" + (errata.size() + 1);
        errata.add(link(id, Markdown.inlineHtml(heading)));
        return aside("class=\"erratum\" id=\"" + id + "\"", "Erratum " + errata.size() + ". " + heading, content);
    }

    private static String aside(String attributes, String heading, String content) {
        return String.format(
                "<aside %s>\n<p class=\"heading\">%s</p>\n%s</aside>\n",
                attributes, Markdown.inlineHtml(heading), Markdown.html(content));
    }

    private static String captioned(String name, String html, String number, String caption, String links) {
        return String.format(
                "<figure id=\"%s\">\n%s<figcaption><b>%s.</b> %s <span class=\"files\">%s</span></figcaption>\n</figure>\n",
                name, html, number, Markdown.inlineHtml(caption), links);
    }

    private static String download(String folder, String name, String ending) {
        return String.format("<a href=\"%s/%s.%s\">%s</a> ", folder, name, ending, ending.toUpperCase(Locale.ROOT));
    }

    private static String link(String id, String html) {
        return String.format("<li><a href=\"#%s\">%s</a></li>\n", id, html);
    }
}
