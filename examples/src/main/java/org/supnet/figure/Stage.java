package org.supnet.figure;

import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.function.DoubleFunction;
import org.supnet.figure.Canvas.Anchor;
import org.supnet.figure.Scale.Tick;

/** The unit cube in which a surface stands, in parallel projection, with its floor, far walls and axes. */
final class Stage {
    private static final double HEIGHT = 0.56;
    private static final double ELEVATION = Math.toRadians(30);
    private static final int TICKS = 4;
    private static final Ink WALL = new Ink(0xF5F6F8);
    private static final Ink WALL_GRID = new Ink(0xDADDE3);

    private final Canvas canvas;
    private final double cos;
    private final double sin;
    private final double size;
    private final Point2D centre;

    Stage(Canvas canvas, Rectangle2D area, double degrees) {
        this.canvas = canvas;
        cos = Math.cos(Math.toRadians(degrees));
        sin = Math.sin(Math.toRadians(degrees));
        double em = canvas.type.size();
        double tall = Math.sqrt(2) * Math.sin(ELEVATION) + HEIGHT * Math.cos(ELEVATION);
        size = Math.min((area.getWidth() - 7 * em) / Math.sqrt(2), (area.getHeight() - 1.4 * em) / tall);
        centre = new Point2D.Double(area.getCenterX() + em, area.getCenterY() - 0.7 * em);
    }

    /** The end of the x axis, 0 or 1, that is farther from the eye. */
    int farX() {
        return sin > 0 ? 0 : 1;
    }

    int farY() {
        return cos > 0 ? 1 : 0;
    }

    Path2D path(double[] u, double[] v, double[] w) {
        Path2D path = new Path2D.Double();
        for (int k = 0; k < u.length; k++) {
            Point2D point = project(u[k], v[k], w[k]);
            if (k == 0) {
                path.moveTo(point.getX(), point.getY());
            } else {
                path.lineTo(point.getX(), point.getY());
            }
        }
        path.closePath();
        return path;
    }

    /** Lambert's brightness, from 0 to 1, of a facet with these slopes, lit from above the viewer's left shoulder. */
    double light(double slopeU, double slopeV) {
        double right = HEIGHT * (slopeU * cos + slopeV * sin);
        double away = HEIGHT * (slopeV * cos - slopeU * sin);
        return Math.max(0, (0.48 * right + 0.36 * away + 0.8) / Math.sqrt(1 + right * right + away * away));
    }

    void drawWalls(Scale x, Scale y, Scale z) {
        double farX = farX();
        double farY = farY();
        double[] out = {0, 1, 1, 0};
        double[] up = {0, 0, 1, 1};
        canvas.tile(path(out, up, new double[4]), WALL);
        canvas.tile(path(out, new double[] {farY, farY, farY, farY}, up), WALL);
        canvas.tile(path(new double[] {farX, farX, farX, farX}, out, up), WALL);
        for (Tick tick : x.ticks(TICKS)) {
            double t = tick.fraction();
            gridLine(project(t, 1 - farY, 0), project(t, farY, 0), project(t, farY, 1));
        }
        for (Tick tick : y.ticks(TICKS)) {
            double t = tick.fraction();
            gridLine(project(1 - farX, t, 0), project(farX, t, 0), project(farX, t, 1));
        }
        for (Tick tick : z.ticks(TICKS + 1)) {
            double t = tick.fraction();
            gridLine(project(1 - farX, farY, t), project(farX, farY, t), project(farX, 1 - farY, t));
        }
        drawFloorAxis(x, t -> project(t, 1 - farY, 0));
        drawFloorAxis(y, t -> project(1 - farX, t, 0));
        drawHeightAxis(z, t -> project(cos > 0 ? 0 : 1, sin > 0 ? 0 : 1, t));
    }

    /** An axis along a near edge of the floor, labelled on the side that faces away from the cube. */
    private void drawFloorAxis(Scale scale, DoubleFunction<Point2D> edge) {
        rule(edge.apply(0), edge.apply(1), Ink.GREY);
        Point2D middle = edge.apply(0.5);
        boolean left = middle.getX() < centre.getX();
        double em = (left ? -1 : 1) * canvas.type.size();
        Anchor anchor = left ? Anchor.END : Anchor.START;
        for (Tick tick : scale.ticks(TICKS)) {
            Point2D at = edge.apply(tick.fraction());
            canvas.label(tick.label(), at.getX() + 0.5 * em, at.getY() + 0.8 * Math.abs(em), anchor);
        }
        double x = middle.getX() + em + Math.signum(em) * Frame.widest(scale.ticks(TICKS), canvas.type);
        String label = canvas.type.fit(scale.label(), 0.4 * size);
        canvas.text(label, x, middle.getY() + 2.5 * Math.abs(em), anchor, 0, canvas.type, Ink.BLACK);
    }

    private void drawHeightAxis(Scale scale, DoubleFunction<Point2D> edge) {
        rule(edge.apply(0), edge.apply(1), Ink.GREY);
        Typeface type = canvas.type;
        for (Tick tick : scale.ticks(TICKS + 1)) {
            Point2D at = edge.apply(tick.fraction());
            canvas.label(tick.label(), at.getX() - Frame.GAP, at.getY() - 0.3 * type.size(), Anchor.END);
        }
        Point2D middle = edge.apply(0.5);
        double x = middle.getX() - 2 * Frame.GAP - Frame.widest(scale.ticks(TICKS + 1), type);
        canvas.text(type.fit(scale.label(), 0.7 * size), x, middle.getY(), Anchor.MIDDLE, -90, type, Ink.BLACK);
    }

    private void gridLine(Point2D from, Point2D corner, Point2D to) {
        rule(from, corner, WALL_GRID);
        rule(corner, to, WALL_GRID);
    }

    private void rule(Point2D from, Point2D to, Ink ink) {
        canvas.rule(from.getX(), from.getY(), to.getX(), to.getY(), ink);
    }

    private Point2D project(double u, double v, double w) {
        double right = (u - 0.5) * cos + (v - 0.5) * sin;
        double away = (v - 0.5) * cos - (u - 0.5) * sin;
        double up = away * Math.sin(ELEVATION) + (w - 0.5) * HEIGHT * Math.cos(ELEVATION);
        return new Point2D.Double(centre.getX() + size * right, centre.getY() - size * up);
    }
}
