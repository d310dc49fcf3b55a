package org.supnet.figure;

import java.awt.Shape;
import java.awt.geom.Ellipse2D;
import java.awt.geom.PathIterator;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.util.Arrays;
import java.util.Base64;
import java.util.HexFormat;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** Writes compact SVG with real text. It uses no ids, so any number of drawings can stand in one page. */
final class SvgCanvas extends Canvas {
    private final StringBuilder svg = new StringBuilder();

    private SvgCanvas(FigureStyle style, Typeface type) {
        super(style, type);
    }

    /** The SVG element that shows one area of a drawing on a sheet. */
    static String element(Sheet sheet, Rectangle2D area, String description, Consumer<Canvas> drawing) {
        SvgCanvas canvas = new SvgCanvas(sheet.style(), sheet.type());
        String families = sheet.style().fontFamilies().stream()
                .map(family -> family.replaceAll("[^\\p{L}\\p{N} _-]", ""))
                .collect(Collectors.joining(", ", "", ", sans-serif"));
        canvas.open("svg").set("xmlns", "http://www.w3.org/2000/svg").set("viewBox", viewBox(area));
        canvas.set("width", area.getWidth()).set("height", area.getHeight()).set("role", "img");
        canvas.set("aria-label", description)
                .set("font-family", families)
                .set("font-size", sheet.type().size());
        canvas.set("stroke-linecap", "round")
                .set("stroke-linejoin", "round")
                .svg
                .append(">\n");
        drawing.accept(canvas);
        return canvas.svg.append("</svg>\n").toString();
    }

    @Override
    void stroke(Shape shape, Ink ink, double width, Dash dash) {
        path(shape).set("fill", "none").set("stroke", hex(ink)).set("stroke-width", width);
        if (dash != Dash.SOLID) {
            set("stroke-dasharray", numbers(dash.lengths(width)));
        }
        svg.append("/>\n");
    }

    @Override
    void fill(Shape shape, Ink ink, double opacity) {
        if (shape instanceof Ellipse2D dot) {
            open("circle")
                    .set("cx", dot.getCenterX())
                    .set("cy", dot.getCenterY())
                    .set("r", dot.getWidth() / 2);
        } else {
            path(shape);
        }
        set("fill", hex(ink));
        if (opacity < 1) {
            set("fill-opacity", Double.toString(opacity));
        }
        svg.append("/>\n");
    }

    @Override
    void tile(Shape shape, Ink ink) {
        path(shape).set("fill", hex(ink)).set("stroke", hex(ink)).svg.append("/>\n");
    }

    @Override
    void text(String text, double x, double y, Anchor anchor, int degrees, Typeface face, Ink ink) {
        open("text").set("x", x).set("y", y).set("fill", hex(ink));
        set("text-anchor", anchor.name().toLowerCase(Locale.ROOT));
        if (face.size() != type.size()) {
            set("font-size", face.size());
        }
        if (face.isBold()) {
            set("font-weight", "bold");
        }
        if (degrees != 0) {
            set("transform", "rotate(" + numbers(degrees, x, y) + ")");
        }
        svg.append('>');
        double baseline = 0;
        for (Typeface.Run run : Typeface.runs(text)) {
            double shift = (run.raised() ? -Typeface.RAISE * face.size() : 0) - baseline;
            baseline += shift;
            if (shift == 0) {
                svg.append(Markup.escape(run.text()));
            } else {
                open("tspan")
                        .set("dy", shift)
                        .set("font-size", face.size() * (run.raised() ? Typeface.RAISED_SIZE : 1));
                svg.append('>').append(Markup.escape(run.text())).append("</tspan>");
            }
        }
        svg.append("</text>\n");
    }

    @Override
    void image(BufferedImage image, Rectangle2D area) {
        open("image").place(area).set("preserveAspectRatio", "none");
        set("href", "data:image/png;base64," + Base64.getEncoder().encodeToString(AwtCanvas.png(image)));
        svg.append("/>\n");
    }

    @Override
    void clipped(Rectangle2D area, Runnable drawing) {
        open("svg").place(area).set("viewBox", viewBox(area)).svg.append(">\n");
        drawing.run();
        svg.append("</svg>\n");
    }

    private SvgCanvas path(Shape shape) {
        open("path").svg.append(" d=\"");
        double[] point = new double[6];
        for (PathIterator steps = shape.getPathIterator(null); !steps.isDone(); steps.next()) {
            switch (steps.currentSegment(point)) {
                case PathIterator.SEG_MOVETO -> svg.append('M').append(numbers(point[0], point[1]));
                case PathIterator.SEG_LINETO -> svg.append('L').append(numbers(point[0], point[1]));
                case PathIterator.SEG_QUADTO -> svg.append('Q').append(numbers(Arrays.copyOf(point, 4)));
                case PathIterator.SEG_CUBICTO -> svg.append('C').append(numbers(point));
                default -> svg.append('Z');
            }
        }
        svg.append('"');
        return this;
    }

    private SvgCanvas open(String element) {
        svg.append('<').append(element);
        return this;
    }

    private SvgCanvas place(Rectangle2D area) {
        return set("x", area.getX())
                .set("y", area.getY())
                .set("width", area.getWidth())
                .set("height", area.getHeight());
    }

    private SvgCanvas set(String attribute, double value) {
        return set(attribute, numbers(value));
    }

    private SvgCanvas set(String attribute, String value) {
        svg.append(' ')
                .append(attribute)
                .append("=\"")
                .append(Markup.escape(value))
                .append('"');
        return this;
    }

    private String hex(Ink ink) {
        return "#" + HexFormat.of().toHexDigits(ink.color(style, 1).getRGB()).substring(2);
    }

    private static String viewBox(Rectangle2D area) {
        return numbers(area.getX(), area.getY(), area.getWidth(), area.getHeight());
    }

    /** Lengths to a tenth of a pixel. */
    private static String numbers(double... values) {
        StringBuilder text = new StringBuilder();
        for (double value : values) {
            long tenths = Math.round(10 * Math.abs(value));
            text.append(text.isEmpty() ? "" : " ").append(value < 0 ? "-" : "").append(tenths / 10);
            if (tenths % 10 != 0) {
                text.append('.').append(tenths % 10);
            }
        }
        return text.toString();
    }
}
