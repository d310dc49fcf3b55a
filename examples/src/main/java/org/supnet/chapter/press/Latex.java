package org.supnet.chapter.press;

import java.text.Normalizer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.commonmark.node.AbstractVisitor;
import org.commonmark.node.Code;
import org.commonmark.node.Emphasis;
import org.commonmark.node.Node;
import org.commonmark.node.SoftLineBreak;
import org.commonmark.node.StrongEmphasis;
import org.commonmark.node.Text;

/** Translates a caption or a table's cell from Markdown to LaTeX. */
final class Latex extends AbstractVisitor {
    private static final Pattern RAISED = Pattern.compile("[⁰¹²³⁴⁵⁶⁷⁸⁹⁻]+");

    private final StringBuilder latex = new StringBuilder();

    private Latex() {}

    static String of(String markdown) {
        Latex visitor = new Latex();
        Markdown.parse(markdown).accept(visitor);
        return visitor.latex.toString();
    }

    @Override
    public void visit(Text text) {
        latex.append(escape(text.getLiteral()));
    }

    @Override
    public void visit(Code span) {
        latex.append(Markdown.isFormula(span) ? span.getLiteral() : "\\texttt{" + escape(span.getLiteral()) + "}");
    }

    @Override
    public void visit(SoftLineBreak lineBreak) {
        latex.append('\n');
    }

    @Override
    public void visit(Emphasis emphasis) {
        command("emph", emphasis);
    }

    @Override
    public void visit(StrongEmphasis emphasis) {
        command("textbf", emphasis);
    }

    private void command(String name, Node argument) {
        latex.append('\\').append(name).append('{');
        visitChildren(argument);
        latex.append('}');
    }

    private static String escape(String text) {
        return RAISED.matcher(text.replaceAll("[#$%&_{}]", "\\\\$0"))
                .replaceAll(power -> Matcher.quoteReplacement(
                        "\\textsuperscript{" + Normalizer.normalize(power.group(), Normalizer.Form.NFKC) + "}"))
                .replace("×", "$\\times$")
                .replace("−", "$-$");
    }
}
