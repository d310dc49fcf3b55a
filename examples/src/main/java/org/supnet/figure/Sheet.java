package org.supnet.figure;

import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.stream.IntStream;
import org.supnet.figure.Canvas.Anchor;
import org.supnet.figure.Panel.Margins;

/** Panels laid out in rows under a title. */
final class Sheet {
    private static final double PADDING = 10;

    private final String title;
    private final List<Panel> panels;
    private final int columns;
    private final FigureStyle style;
    private final Typeface type;

    Sheet(String title, List<Panel> panels, int columns, FigureStyle style) {
        this.title = title;
        this.panels = panels;
        this.columns = Math.min(columns, panels.size());
        this.style = style;
        this.type = Typeface.of(style);
    }

    FigureStyle style() {
        return style;
    }

    Typeface type() {
        return type;
    }

    int columns() {
        return columns;
    }

    int width() {
        return columns * style.panelWidth();
    }

    int height() {
        return (int) Math.ceil(cell(panels.size() - 1).getMaxY());
    }

    void paint(Canvas canvas) {
        canvas.fill(new Rectangle2D.Double(0, 0, width(), height()), Ink.PAPER, 1);
        write(canvas, titleLines(), titleFace(), PADDING, PADDING);
        for (int i = 0; i < panels.size(); i++) {
            paint(canvas, i);
        }
    }

    String svg(String description) {
        return SvgCanvas.element(this, new Rectangle2D.Double(0, 0, width(), height()), description, this::paint);
    }

    /** Each panel as a drawing of its own, so that a page can rearrange them to fit its width. */
    List<String> panelsAsSvg() {
        return IntStream.range(0, panels.size())
                .mapToObj(i -> SvgCanvas.element(this, cell(i), panels.get(i).title, canvas -> paint(canvas, i)))
                .toList();
    }

    private void paint(Canvas canvas, int index) {
        Rectangle2D cell = cell(index);
        Panel panel = panels.get(index);
        write(canvas, heading(panel), headingFace(), cell.getX() + PADDING, cell.getY() + PADDING);
        double top = PADDING + headingHeight(panel);
        Margins shared = new Margins(0, 0);
        int first = index - index % columns;
        for (Panel other : panels.subList(first, Math.min(panels.size(), first + columns))) {
            double above =
                    headingHeight(other) + other.margins(style, type, room()).top();
            shared = shared.max(new Margins(0, above - headingHeight(panel)));
        }
        for (int i = index % columns; i < panels.size(); i += columns) {
            shared = shared.max(
                    new Margins(panels.get(i).margins(style, type, room()).left(), 0));
        }
        panel.paint(
                canvas,
                new Rectangle2D.Double(
                        cell.getX() + PADDING, cell.getY() + top, room(), cell.getHeight() - top - PADDING / 2),
                shared);
    }

    private Rectangle2D cell(int index) {
        double top = title.isEmpty()
                ? 0
                : Math.ceil(PADDING + titleLines().size() * titleFace().leading());
        int row = index / columns;
        return new Rectangle2D.Double(
                (double) (index % columns) * style.panelWidth(),
                top + (double) row * style.panelHeight(),
                style.panelWidth(),
                style.panelHeight());
    }

    private static void write(Canvas canvas, List<String> lines, Typeface face, double left, double top) {
        for (int i = 0; i < lines.size(); i++) {
            canvas.text(lines.get(i), left, top + face.size() + i * face.leading(), Anchor.START, 0, face, Ink.BLACK);
        }
    }

    private double room() {
        return style.panelWidth() - 2 * PADDING;
    }

    private List<String> titleLines() {
        return titleFace().wrap(title, width() - 2 * PADDING);
    }

    private Typeface titleFace() {
        return type.bold().scaled(1.35);
    }

    private List<String> heading(Panel panel) {
        return headingFace().wrap(panel.title, room());
    }

    private Typeface headingFace() {
        return type.bold().scaled(1.08);
    }

    private double headingHeight(Panel panel) {
        return heading(panel).size() * headingFace().leading() + 2;
    }
}
