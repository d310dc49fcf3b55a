package org.supnet.figure;

import java.awt.geom.Rectangle2D;
import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.supnet.function.Box;
import org.supnet.function.RealFunction;

/** A panel with two axes, on which series are drawn in the order they were added. */
public final class Chart extends Panel {
    private static final int HEAT_MAP_SIDE = 161;
    private static final double SPARE = 0.05;

    private final Axis x;
    private final Axis y;
    private final List<Series> series;
    private final @Nullable HeatMap heatMap;

    private Chart(String title, Axis x, Axis y, List<Series> series, @Nullable HeatMap heatMap) {
        super(title);
        this.x = x;
        this.y = y;
        this.series = series;
        this.heatMap = heatMap;
    }

    /** Returns an empty chart. */
    public static Chart of(String title, Axis x, Axis y) {
        return new Chart(title, x, y, List.of(), null);
    }

    /** Returns an empty chart with linear axes. */
    public static Chart of(String title, String xLabel, String yLabel) {
        return of(title, Axis.linear(xLabel), Axis.linear(yLabel));
    }

    /** Returns a chart that shows a function of two inputs as colours. */
    public static Chart heatMap(String title, String xLabel, String yLabel, String label, RealFunction f, Box box) {
        HeatMap map = new HeatMap(label, new Grid(f, box, HEAT_MAP_SIDE));
        return new Chart(title, Axis.linear(xLabel), Axis.linear(yLabel), List.of(), map);
    }

    /** Returns a copy with more series on top. */
    public Chart with(Series... more) {
        return with(List.of(more));
    }

    /** Returns a copy with more series on top. */
    public Chart with(List<Series> more) {
        return new Chart(
                title, x, y, Stream.concat(series.stream(), more.stream()).toList(), heatMap);
    }

    @Override
    Margins margins(FigureStyle style, Typeface type, double width) {
        double ticks = Frame.widest(up().ticks(Frame.VERTICAL_TICKS), type);
        return new Margins(
                1.6 * type.size() + Math.max(ticks, 2 * type.size()) + Frame.GAP,
                new Legend(Pen.assign(series, style), type, width).height());
    }

    @Override
    void paint(Canvas canvas, Rectangle2D area, Margins margins) {
        Typeface type = canvas.type;
        double top = margins.top() + 0.7 * type.size();
        double overhang = Frame.widest(across().ticks(Frame.HORIZONTAL_TICKS), type) / 2 - Frame.GAP;
        double right = heatMap == null ? Math.max(Frame.GAP, overhang) : Frame.GAP + heatMap.margin(type);
        Rectangle2D inner = new Rectangle2D.Double(
                area.getX() + margins.left(),
                area.getY() + top,
                Math.max(1, area.getWidth() - margins.left() - right),
                Math.max(1, area.getHeight() - top - 3 * type.size()));
        Frame frame = new Frame(inner, across(), up());
        frame.draw(canvas, area.getX());
        if (heatMap != null) {
            heatMap.draw(canvas, inner);
        }
        List<Pen> pens = Pen.assign(series, canvas.style);
        new Legend(pens, type, area.getWidth()).draw(canvas, area.getX(), area.getY());
        Rectangle2D visible =
                new Rectangle2D.Double(inner.getX() - 4, inner.getY() - 4, inner.getWidth() + 8, inner.getHeight() + 8);
        canvas.clipped(visible, () -> pens.forEach(pen -> pen.draw(canvas, frame)));
    }

    @Override
    void tabulate(Rows rows) {
        if (heatMap != null) {
            heatMap.grid.tabulate(heatMap.label, rows);
        }
        for (Series one : series) {
            for (int i = 0; i < one.x.length; i++) {
                rows.add(one.label, one.x[i], one.y[i], i < one.upper.length ? one.upper[i] : Double.NaN);
            }
        }
    }

    private Scale across() {
        if (heatMap != null) {
            return Scale.of(x, Arrays.stream(heatMap.grid.x), 0);
        }
        DoubleStream values = series.stream().flatMapToDouble(one -> Arrays.stream(one.x));
        boolean hasCurves =
                series.stream().anyMatch(one -> one.kind == Series.Kind.LINE && one.look.dash() == Dash.SOLID);
        return Scale.of(x, values, hasCurves ? 0 : SPARE);
    }

    private Scale up() {
        return heatMap != null
                ? Scale.of(y, Arrays.stream(heatMap.grid.y), 0)
                : Scale.of(y, series.stream().flatMapToDouble(Series::heights), SPARE);
    }
}
