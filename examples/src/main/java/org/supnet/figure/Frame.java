package org.supnet.figure;

import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import org.supnet.figure.Canvas.Anchor;
import org.supnet.figure.Scale.Tick;

/** The area of a chart that holds its data, with a scale along each side. */
record Frame(Rectangle2D area, Scale across, Scale up) {
    static final int HORIZONTAL_TICKS = 8;
    static final int VERTICAL_TICKS = 7;
    static final double GAP = 6;

    double x(double value) {
        return area.getMinX() + across.fraction(value) * area.getWidth();
    }

    double y(double value) {
        return area.getMaxY() - up.fraction(value) * area.getHeight();
    }

    static double widest(List<Tick> ticks, Typeface type) {
        return ticks.stream()
                .mapToDouble(tick -> type.width(tick.label()))
                .max()
                .orElse(0);
    }

    /** Draws the grid, the ticks and the labels; the vertical label stands against the panel's left edge. */
    void draw(Canvas canvas, double leftEdge) {
        Typeface type = canvas.type;
        for (Tick tick : up.ticks(VERTICAL_TICKS)) {
            double y = area.getMaxY() - tick.fraction() * area.getHeight();
            canvas.rule(area.getMinX(), y, area.getMaxX(), y, Ink.GRID);
            canvas.label(tick.label(), area.getMinX() - GAP, y, Anchor.END);
        }
        for (Tick tick : horizontalTicks(type)) {
            double x = area.getMinX() + tick.fraction() * area.getWidth();
            canvas.rule(x, area.getMinY(), x, area.getMaxY(), Ink.GRID);
            canvas.rule(x, area.getMaxY(), x, area.getMaxY() + 3, Ink.GREY);
            canvas.label(tick.label(), x, area.getMaxY() + type.size(), Anchor.MIDDLE);
        }
        canvas.rule(area.getMinX(), area.getMaxY(), area.getMaxX(), area.getMaxY(), Ink.GREY);
        String below = type.fit(across.label(), area.getWidth());
        canvas.text(below, area.getCenterX(), area.getMaxY() + 2.7 * type.size(), Anchor.MIDDLE, 0, type, Ink.BLACK);
        String beside = type.fit(up.label(), area.getHeight() + 2 * type.size());
        canvas.text(beside, leftEdge + type.size(), area.getCenterY(), Anchor.MIDDLE, -90, type, Ink.BLACK);
    }

    /** As many ticks as leave a clear space between their labels. */
    private List<Tick> horizontalTicks(Typeface type) {
        int most = HORIZONTAL_TICKS;
        while (most > 2 && most * (widest(across.ticks(most), type) + type.size()) > area.getWidth()) {
            most--;
        }
        List<Tick> clear = new ArrayList<>();
        double taken = Double.NEGATIVE_INFINITY;
        for (Tick tick : across.ticks(most)) {
            double centre = tick.fraction() * area.getWidth();
            double half = (type.width(tick.label()) + GAP) / 2;
            if (centre - half >= taken) {
                clear.add(tick);
                taken = centre + half;
            }
        }
        return clear;
    }
}
