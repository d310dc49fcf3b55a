package org.supnet.figure;

import java.awt.Shape;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.supnet.figure.Series.Kind;

/** A series with the ink, dash and marker that its chart gave it, ready to draw. */
record Pen(Series series, Ink ink, Dash dash, int marker) {
    private static final double BAND_OPACITY = 0.22;
    private static final List<Dash> DASHES = List.of(Dash.SOLID, Dash.DASH_DOT, Dash.DOTTED, Dash.DASHED);

    /** More markers than this are see-through, so that their density shows. */
    private static final int CROWD = 150;

    /** Markers always differ in shape and, in grey, lines differ in dash, so that colour is never the only clue. */
    static List<Pen> assign(List<Series> all, FigureStyle style) {
        List<Pen> pens = new ArrayList<>();
        int inks = 0;
        int markers = 0;
        int lines = 0;
        for (Series series : all) {
            Series.Look look = series.look;
            boolean needsDash =
                    style.isGreyscale() && series.kind == Kind.LINE && look.dash() == Dash.SOLID && look.listed();
            Dash dash = needsDash ? DASHES.get(lines++ % DASHES.size()) : look.dash();
            Ink ink = Objects.requireNonNullElse(look.ink(), Ink.cycle(inks));
            inks += look.ink() == null ? 1 : 0;
            pens.add(new Pen(series, ink, dash, series.hasMarkers() && look.listed() ? markers++ : 0));
        }
        return pens;
    }

    void draw(Canvas canvas, Frame frame) {
        double[] x = Arrays.stream(series.x).map(frame::x).toArray();
        double[] y = Arrays.stream(series.y).map(frame::y).toArray();
        Rectangle2D area = frame.area();
        switch (series.kind) {
            case LINE, MARKED_LINE -> line(canvas, Polyline.through(x, y));
            case POINTS -> {}
            case BAND ->
                band(canvas, x, y, Arrays.stream(series.upper).map(frame::y).toArray());
            case REGION -> {
                Path2D outline = Polyline.through(x, y);
                canvas.fill(outline, ink, 1);
                canvas.stroke(outline, Ink.PAPER, 0.6, Dash.SOLID);
            }
            case STEMS -> {
                double base = Double.isNaN(frame.y(0)) ? area.getMaxY() : frame.y(0);
                for (int i = 0; i < x.length; i++) {
                    segment(canvas, x[i], base, x[i], y[i]);
                }
            }
            case HORIZONTAL -> Arrays.stream(y).forEach(at -> segment(canvas, area.getMinX(), at, area.getMaxX(), at));
            case VERTICAL -> Arrays.stream(x).forEach(at -> segment(canvas, at, area.getMinY(), at, area.getMaxY()));
        }
        for (int i = 0; series.hasMarkers() && i < x.length; i++) {
            mark(canvas, x[i], y[i]);
        }
    }

    /** The sample that stands for the series in a legend. */
    void drawKey(Canvas canvas, double left, double right, double y) {
        switch (series.kind) {
            case BAND, REGION ->
                canvas.fill(
                        new Rectangle2D.Double(left, y - 5, right - left, 10),
                        ink,
                        series.kind == Kind.BAND ? BAND_OPACITY : 1);
            case POINTS, STEMS -> {}
            default -> segment(canvas, left + 1, y, right - 1, y);
        }
        if (series.hasMarkers()) {
            mark(canvas, (left + right) / 2, y);
        }
    }

    private void segment(Canvas canvas, double x1, double y1, double x2, double y2) {
        if (!Double.isNaN(x1 + y1 + x2 + y2)) {
            line(canvas, new Line2D.Double(x1, y1, x2, y2));
        }
    }

    private void line(Canvas canvas, Shape shape) {
        canvas.stroke(shape, ink, series.look.width(), dash);
    }

    /** Each unbroken stretch is filled on its own, out along the lower edge and back along the upper. */
    private void band(Canvas canvas, double[] x, double[] lower, double[] upper) {
        for (int start = 0, end = 0; start < x.length; start = ++end) {
            while (end < x.length && !Double.isNaN(x[end] + lower[end] + upper[end])) {
                end++;
            }
            int count = end - start;
            double[] across = new double[2 * count];
            double[] up = new double[2 * count];
            for (int i = 0; i < count; i++) {
                across[i] = x[start + i];
                across[2 * count - 1 - i] = x[start + i];
                up[i] = lower[start + i];
                up[2 * count - 1 - i] = upper[start + i];
            }
            if (count > 1) {
                canvas.fill(Polyline.through(across, up), ink, BAND_OPACITY);
            }
        }
    }

    private void mark(Canvas canvas, double x, double y) {
        if (Double.isNaN(x + y)) {
            return;
        }
        double r = 1 + 1.1 * series.look.width();
        Shape shape = switch (marker % 5) {
            case 0 -> new Ellipse2D.Double(x - r, y - r, 2 * r, 2 * r);
            case 1 -> polygon(x, y, 1.25 * r, 4, 0.5);
            case 2 -> polygon(x, y, 1.4 * r, 3, 0);
            case 3 -> polygon(x, y, 1.3 * r, 4, 0);
            default -> polygon(x, y, 1.4 * r, 3, 0.5);
        };
        canvas.fill(shape, ink, series.x.length > CROWD ? 0.45 : 1);
    }

    private static Shape polygon(double x, double y, double radius, int corners, double turn) {
        double[] across = new double[corners];
        double[] up = new double[corners];
        Arrays.setAll(across, i -> x + radius * Math.sin(2 * Math.PI * (i + turn) / corners));
        Arrays.setAll(up, i -> y - radius * Math.cos(2 * Math.PI * (i + turn) / corners));
        return Polyline.through(across, up);
    }
}
