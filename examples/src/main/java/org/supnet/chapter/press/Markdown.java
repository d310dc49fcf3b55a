package org.supnet.chapter.press;

import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.commonmark.Extension;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.node.Code;
import org.commonmark.node.Node;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.NodeRenderer;
import org.commonmark.renderer.html.HtmlRenderer;
import org.commonmark.renderer.html.HtmlWriter;

/** Markdown with TeX between dollar signs. Formulas pass through the parser as code spans, which it leaves alone. */
final class Markdown {
    private static final Pattern FORMULA = Pattern.compile("\\$\\$[^$]+\\$\\$|\\$[^$]+\\$");
    private static final List<Extension> TABLES = List.of(TablesExtension.create());
    private static final Parser PARSER = Parser.builder().extensions(TABLES).build();
    private static final HtmlRenderer HTML = HtmlRenderer.builder()
            .extensions(TABLES)
            .escapeHtml(true)
            .nodeRendererFactory(context -> new Spans(context.getWriter()))
            .build();

    private Markdown() {}

    static Node parse(String text) {
        return PARSER.parse(FORMULA.matcher(text).replaceAll("`$0`"));
    }

    static String html(String text) {
        return HTML.render(parse(text.replaceAll("(?<=\\p{L}{2})'", "’")));
    }

    /** The HTML of one paragraph, without the tags around it. */
    static String inlineHtml(String text) {
        return html(text).replaceAll("^<p>|</p>\n$", "");
    }

    static boolean isFormula(Code span) {
        return span.getLiteral().startsWith("$");
    }

    private record Spans(HtmlWriter html) implements NodeRenderer {
        @Override
        public Set<Class<? extends Node>> getNodeTypes() {
            return Set.of(Code.class);
        }

        @Override
        public void render(Node node) {
            Code span = (Code) node;
            String text = span.getLiteral();
            html.raw(
                    !isFormula(span)
                            ? "<code>"
                            : text.startsWith("$$") ? "<span class=\"math display\">" : "<span class=\"math\">");
            html.text(isFormula(span) ? text.replace("$", "") : text);
            html.raw(isFormula(span) ? "</span>" : "</code>");
        }
    }
}
