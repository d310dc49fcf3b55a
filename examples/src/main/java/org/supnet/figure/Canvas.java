package org.supnet.figure;

import java.awt.Shape;
import java.awt.geom.Line2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;

/** The few marks that every figure is made of. Each file format supplies them. */
abstract class Canvas {
    final FigureStyle style;
    final Typeface type;

    /** Which part of a text stands at its position. */
    enum Anchor {
        START,
        MIDDLE,
        END
    }

    Canvas(FigureStyle style, Typeface type) {
        this.style = style;
        this.type = type;
    }

    abstract void stroke(Shape shape, Ink ink, double width, Dash dash);

    abstract void fill(Shape shape, Ink ink, double opacity);

    /** Fills a shape and its outline, so that no seam shows between neighbours. */
    abstract void tile(Shape shape, Ink ink);

    /** Writes text whose baseline passes through (x, y), turned about that point by so many degrees clockwise. */
    abstract void text(String text, double x, double y, Anchor anchor, int degrees, Typeface face, Ink ink);

    abstract void image(BufferedImage image, Rectangle2D area);

    abstract void clipped(Rectangle2D area, Runnable drawing);

    /** Writes an ordinary label, centred on the height y. */
    final void label(String text, double x, double y, Anchor anchor) {
        text(text, x, y + 0.35 * type.size(), anchor, 0, type, Ink.CAPTION);
    }

    final void rule(double x1, double y1, double x2, double y2, Ink ink) {
        stroke(new Line2D.Double(x1, y1, x2, y2), ink, 0.8, Dash.SOLID);
    }
}
