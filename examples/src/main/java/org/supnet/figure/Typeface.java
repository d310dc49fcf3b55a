package org.supnet.figure;

import java.awt.AWTError;
import java.awt.Font;
import java.awt.Shape;
import java.awt.font.FontRenderContext;
import java.awt.font.TextAttribute;
import java.awt.font.TextLayout;
import java.awt.geom.AffineTransform;
import java.awt.geom.Path2D;
import java.text.AttributedString;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** A font at one size, which measures and shapes text. Superscript digits are set as small raised ones. */
final class Typeface {
    static final double RAISED_SIZE = 0.75;
    static final double RAISE = 0.38;

    private static final FontRenderContext CONTEXT = new FontRenderContext(null, true, true);
    private static final Pattern RUN = Pattern.compile("[" + Notation.RAISED + "]+|[^" + Notation.RAISED + "]+");
    private static final Pattern UNPRINTABLE = Pattern.compile("[\\p{Cc}\\p{Cs}\\uFFFE\\uFFFF]");
    private static final int LONGEST = 400;

    private final Font font;

    /** A stretch of text on one baseline. */
    record Run(String text, boolean raised) {}

    private Typeface(Font font) {
        this.font = font;
    }

    static Typeface of(FigureStyle style) {
        try {
            Font installed = style.fontFamilies().stream()
                    .map(family -> new Font(family, Font.PLAIN, 1))
                    .filter(font -> !font.getFamily(Locale.ROOT).equals(Font.DIALOG))
                    .findFirst()
                    .orElse(new Font(Font.SANS_SERIF, Font.PLAIN, 1));
            Typeface typeface = new Typeface(installed.deriveFont((float) style.fontSize()));
            typeface.outline("0");
            return typeface;
        } catch (AWTError e) {
            throw new IllegalStateException(
                    "Java could not reach the display, which figures do not need: run it with -Djava.awt.headless=true",
                    e);
        } catch (RuntimeException | InternalError | LinkageError e) {
            // Which of these Java throws depends on its version and on the piece that is missing.
            throw new IllegalStateException(
                    "figures need fonts, and Java found none: install fontconfig and a font"
                            + " (Debian, Ubuntu: apt install fontconfig fonts-liberation;"
                            + " Fedora: dnf install fontconfig liberation-sans-fonts;"
                            + " Alpine: apk add fontconfig font-liberation)",
                    e);
        }
    }

    Typeface scaled(double factor) {
        return new Typeface(font.deriveFont((float) (size() * factor)));
    }

    Typeface bold() {
        return new Typeface(font.deriveFont(Font.BOLD));
    }

    boolean isBold() {
        return font.isBold();
    }

    double size() {
        return font.getSize2D();
    }

    double leading() {
        return 1.35 * size();
    }

    double width(String text) {
        return runs(text).stream().mapToDouble(run -> layout(run).getAdvance()).sum();
    }

    /** The text, cut short with an ellipsis if it is wider than the room. */
    String fit(String text, double room) {
        return fitting(text, room) == text.length() ? text : text.substring(0, fitting(text, room - size())) + "…";
    }

    /** The text on one line or, broken at a space, on two. */
    List<String> wrap(String text, double room) {
        int end = fitting(text, room);
        if (end == text.length()) {
            return text.isEmpty() ? List.of() : List.of(text);
        }
        int space = text.lastIndexOf(' ', end);
        int cut = space > end / 2 ? space : end;
        return List.of(text.substring(0, cut), fit(text.substring(cut).strip(), room));
    }

    /** The length of the longest start of the text that fits the room. */
    private int fitting(String text, double room) {
        int end = Math.min(text.length(), LONGEST);
        for (double width; end > 0 && (width = width(text.substring(0, end))) > room; ) {
            end = Math.max(0, Math.min(end - 1, (int) (end * room / width) + 1));
        }
        return end;
    }

    static String printable(String text) {
        return UNPRINTABLE.matcher(text).replaceAll(" ");
    }

    static List<Run> runs(String text) {
        List<Run> runs = new ArrayList<>();
        RUN.matcher(printable(text)).results().forEach(match -> {
            String run = match.group();
            boolean raised = Notation.RAISED.indexOf(run.charAt(0)) >= 0;
            for (int i = 0; raised && i < Notation.RAISED.length(); i++) {
                run = run.replace(Notation.RAISED.charAt(i), Notation.LEVEL.charAt(i));
            }
            runs.add(new Run(run, raised));
        });
        return runs;
    }

    /** The glyphs of the text, starting at the origin. */
    Shape outline(String text) {
        Path2D outline = new Path2D.Float();
        double x = 0;
        for (Run run : runs(text)) {
            TextLayout layout = layout(run);
            double y = run.raised() ? -RAISE * size() : 0;
            outline.append(layout.getOutline(AffineTransform.getTranslateInstance(x, y)), false);
            x += layout.getAdvance();
        }
        return outline;
    }

    /** Only Java's logical fonts borrow the glyphs that they lack, so one of those stands in for a missing letter. */
    private TextLayout layout(Run run) {
        Font own = run.raised() ? scaled(RAISED_SIZE).font : font;
        Font fallback = new Font(Font.SANS_SERIF, own.getStyle(), 1).deriveFont(own.getSize2D());
        AttributedString styled = new AttributedString(run.text());
        int at = 0;
        for (int letter : run.text().codePoints().toArray()) {
            int end = at + Character.charCount(letter);
            styled.addAttribute(TextAttribute.FONT, own.canDisplay(letter) ? own : fallback, at, end);
            at = end;
        }
        return new TextLayout(styled.getIterator(), CONTEXT);
    }
}
