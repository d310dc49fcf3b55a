package org.supnet.figure;

import java.awt.geom.Rectangle2D;

/** One titled picture in a {@link Figure}. */
public abstract sealed class Panel permits Chart, Surface {
    final String title;

    /** Takes the numbers behind a panel, a point at a time. What a point lacks is NaN. */
    interface Rows {
        void add(String series, double x, double y, double z);
    }

    /** The room that a panel needs beside and above its data. Neighbours share the larger, so that they line up. */
    record Margins(double left, double top) {
        Margins max(Margins other) {
            return new Margins(Math.max(left, other.left), Math.max(top, other.top));
        }
    }

    Panel(String title) {
        this.title = title;
    }

    abstract Margins margins(FigureStyle style, Typeface type, double width);

    /** Draws everything but the title in the area, with margins at least as large as those asked for. */
    abstract void paint(Canvas canvas, Rectangle2D area, Margins margins);

    abstract void tabulate(Rows rows);
}
