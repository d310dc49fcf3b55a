package org.supnet.figure;

import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.util.stream.DoubleStream;
import org.supnet.figure.Canvas.Anchor;
import org.supnet.figure.Scale.Tick;

/** A grid shown as colours, with a bar that explains them. Values of both signs are white at zero. */
final class HeatMap {
    private static final int TICKS = 6;
    private static final double BAR = 10;
    private static final int BAR_STEPS = 64;

    final String label;
    final Grid grid;
    private final boolean signed;
    private final Scale scale;

    HeatMap(String label, Grid grid) {
        this.label = label;
        this.grid = grid;
        signed = grid.values().anyMatch(v -> v < 0) && grid.values().anyMatch(v -> v > 0);
        DoubleStream range =
                signed ? DoubleStream.concat(grid.values(), grid.values().map(v -> -v)) : grid.values();
        scale = Scale.of(Axis.linear(label), range, 0);
    }

    /** The room that the bar needs on the right. */
    double margin(Typeface type) {
        return BAR + 2 * Frame.GAP + Frame.widest(scale.ticks(TICKS), type) + type.size();
    }

    void draw(Canvas canvas, Rectangle2D area) {
        int side = grid.side();
        BufferedImage map = new BufferedImage(side, side, BufferedImage.TYPE_INT_RGB);
        for (int i = 0; i < side; i++) {
            for (int j = 0; j < side; j++) {
                map.setRGB(i, side - 1 - j, rgb(scale.fraction(grid.at(i, j)), canvas.style));
            }
        }
        canvas.image(map, area);
        drawBar(canvas, new Rectangle2D.Double(area.getMaxX() + 8, area.getY(), BAR, area.getHeight()));
    }

    private void drawBar(Canvas canvas, Rectangle2D area) {
        BufferedImage bar = new BufferedImage(1, BAR_STEPS, BufferedImage.TYPE_INT_RGB);
        for (int step = 0; step < BAR_STEPS; step++) {
            bar.setRGB(0, step, rgb(1 - (step + 0.5) / BAR_STEPS, canvas.style));
        }
        canvas.image(bar, area);
        for (Tick tick : scale.ticks(TICKS)) {
            double y = area.getMaxY() - tick.fraction() * area.getHeight();
            canvas.label(tick.label(), area.getMaxX() + 4, y, Anchor.START);
        }
        Typeface type = canvas.type;
        String name = type.fit(scale.label(), area.getHeight());
        canvas.text(name, area.getX() + margin(type), area.getCenterY(), Anchor.MIDDLE, -90, type, Ink.BLACK);
    }

    /** In grey the two ends of a diverging ramp would look alike. */
    private int rgb(double fraction, FigureStyle style) {
        Ink ink = signed && !style.isGreyscale() ? Ink.diverging(fraction) : Ink.ramp(fraction);
        return (Double.isNaN(fraction) ? Ink.GREY : ink).color(style, 1).getRGB();
    }
}
