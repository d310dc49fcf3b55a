package org.supnet.figure;

import java.awt.geom.Rectangle2D;
import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import org.supnet.function.Box;
import org.supnet.function.RealFunction;

/** A panel that shows the graph of a function of two inputs as a lit surface in three dimensions. */
public final class Surface extends Panel {
    private final Grid grid;
    private final Grid range;
    private final List<Axis> axes;
    private final double degrees;

    private Surface(String title, Grid grid, Grid range, List<Axis> axes, double degrees) {
        super(title);
        this.grid = grid;
        this.range = range;
        this.axes = axes;
        this.degrees = degrees;
    }

    /** Returns the surface through the function's values on a grid with so many points a side; 49 is smooth enough. */
    public static Surface of(String title, RealFunction f, Box box, int side) {
        Grid grid = new Grid(f, box, side);
        return new Surface(title, grid, grid, List.of(Axis.linear("x"), Axis.linear("y"), Axis.linear("")), 35);
    }

    /** Returns a copy with these labels. */
    public Surface withLabels(String x, String y, String height) {
        return new Surface(title, grid, range, List.of(Axis.linear(x), Axis.linear(y), Axis.linear(height)), degrees);
    }

    /** Returns a copy whose height axis and colours also cover another surface, so that the two can be compared. */
    public Surface toScaleWith(Surface other) {
        return new Surface(title, grid, other.grid, axes, degrees);
    }

    /** Returns a copy seen from so many degrees around the vertical axis. The default is 35. */
    public Surface seenFrom(double degrees) {
        if (!Double.isFinite(degrees)) {
            throw new IllegalArgumentException("degrees must be finite, but was " + degrees);
        }
        return new Surface(title, grid, range, axes, degrees);
    }

    @Override
    Margins margins(FigureStyle style, Typeface type, double width) {
        return new Margins(0, 0);
    }

    @Override
    void paint(Canvas canvas, Rectangle2D area, Margins margins) {
        Scale x = Scale.of(axes.get(0), Arrays.stream(grid.x), 0);
        Scale y = Scale.of(axes.get(1), Arrays.stream(grid.y), 0);
        Scale z = Scale.of(axes.get(2), DoubleStream.concat(grid.values(), range.values()), 0.02);
        Stage stage = new Stage(canvas, area, degrees);
        stage.drawWalls(x, y, z);
        int cells = grid.side() - 1;
        // On a height field, drawing the cells from the far corner to the near one hides exactly what is hidden.
        for (int a = 0; a < cells; a++) {
            for (int b = 0; b < cells; b++) {
                drawCell(
                        canvas, stage, z, stage.farX() == 0 ? a : cells - 1 - a, stage.farY() == 0 ? b : cells - 1 - b);
            }
        }
    }

    private void drawCell(Canvas canvas, Stage stage, Scale z, int i, int j) {
        double step = 1.0 / (grid.side() - 1);
        double[] u = {i * step, (i + 1) * step, (i + 1) * step, i * step};
        double[] v = {j * step, j * step, (j + 1) * step, (j + 1) * step};
        double[] w = {grid.at(i, j), grid.at(i + 1, j), grid.at(i + 1, j + 1), grid.at(i, j + 1)};
        Arrays.setAll(w, k -> z.fraction(w[k]));
        double height = (w[0] + w[1] + w[2] + w[3]) / 4;
        if (!Double.isNaN(height)) {
            double light =
                    stage.light((w[1] + w[2] - w[0] - w[3]) / (2 * step), (w[2] + w[3] - w[0] - w[1]) / (2 * step));
            Ink lit = Ink.ramp(height).mix(Ink.BLACK, 0.42 * (1 - light)).lighter(0.18 * Math.pow(light, 12));
            canvas.tile(stage.path(u, v, w), lit);
        }
    }

    @Override
    void tabulate(Rows rows) {
        grid.tabulate(axes.get(2).label, rows);
    }
}
