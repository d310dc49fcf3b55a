package org.supnet.construct;

import java.util.stream.DoubleStream;
import org.jspecify.annotations.Nullable;
import org.supnet.internal.work.Meter;

/**
 * The path with the fewest links through a tube, in time linear in its samples (Imai and Iri, 1986).
 *
 * <p>A link is extended for as long as some line fits. The last line that does is the steepest towards one wall: it
 * grazes that wall and then leaves through the other. The stretch between those two points is a window that every path
 * must cross, and no path gets further with as many links. The next link may be any line through the window, which is
 * to say any line that clears the grazed wall from the contact on and the other wall from the exit on.
 */
final class MinimumLink {
    /** The end at which the path must be level, which saves a ReLU network one neuron. */
    enum Level {
        NEITHER,
        LEFT,
        RIGHT
    }

    private record Line(double x, double y, double slope) {
        double at(double position) {
            return y + slope * (position - x);
        }
    }

    private record Window(Line line, double from, double to) {}

    private final Tube tube;
    private final double scale;
    private final Level level;
    private final Wall ceiling = new Wall(1);
    private final Wall floor = new Wall(-1);
    private final DoubleStream.Builder xs = DoubleStream.builder();
    private final DoubleStream.Builder ys = DoubleStream.builder();
    private double lastX = Double.NEGATIVE_INFINITY;
    private int links;
    private @Nullable Window window;

    private MinimumLink(Tube tube, double scale, Level level) {
        this.tube = tube;
        this.scale = scale;
        this.level = level;
    }

    /** Returns the path through the scaled tube, or null if it needs too many links or the meter runs out. */
    static @Nullable PiecewiseLinear through(Tube tube, double scale, Level level, int mostLinks, Meter meter) {
        MinimumLink path = new MinimumLink(tube, scale, level);
        path.start();
        for (int i = 1; i < tube.size(); i++) {
            path.pass(i);
            if (path.links >= mostLinks || (i % 256 == 0 && Targets.exhausts(meter, 256 * 30))) {
                return null;
            }
        }
        return path.finish();
    }

    /** A path that is level on the right is found as one that is level on the left of the mirrored tube. */
    private int sample(int i) {
        return level == Level.RIGHT ? tube.size() - 1 - i : i;
    }

    private double x(int i) {
        return level == Level.RIGHT ? -tube.x(sample(i)) : tube.x(i);
    }

    private double height(Wall wall, int i) {
        return wall.sign * tube.y(sample(i)) + tube.halfWidth(sample(i), scale);
    }

    private boolean mustBeLevel() {
        return level != Level.NEITHER && links == 0;
    }

    private void start() {
        for (Wall wall : new Wall[] {ceiling, floor}) {
            wall.restart(x(0), height(wall, 0));
            wall.setLine(x(0), height(wall, 0), mustBeLevel() ? 0 : Double.POSITIVE_INFINITY);
        }
    }

    private void pass(int i) {
        double x = x(i);
        double top = height(ceiling, i);
        double bottom = height(floor, i);
        if (ceiling.reach(x) < -bottom) {
            turn(ceiling, floor, i);
        } else if (floor.reach(x) < -top) {
            turn(floor, ceiling, i);
        }
        narrow(ceiling, floor, x, top);
        narrow(floor, ceiling, x, bottom);
        ceiling.add(x, top);
        floor.add(x, bottom);
    }

    /** Lowers a wall's steepest line to clear a new point, by pivoting it on the opposite wall. */
    private void narrow(Wall wall, Wall opposite, double x, double y) {
        if (y < wall.reach(x)) {
            wall.setLine(x, y, mustBeLevel() ? 0 : -opposite.tangentFrom(x, -y));
        }
    }

    /** Ends the link whose steepest line towards the grazed wall leaves through the opposite one before sample i. */
    private void turn(Wall grazed, Wall opposite, int i) {
        double inside = Math.max(0, grazed.reach(x(i - 1)) + height(opposite, i - 1));
        double outside = -height(opposite, i) - grazed.reach(x(i));
        double exit = Math.min(Math.nextDown(x(i)), x(i - 1) + inside / (inside + outside) * (x(i) - x(i - 1)));
        double y = grazed.reach(exit);
        Line line = new Line(exit, grazed.sign * y, grazed.sign * grazed.slope());
        join(line);
        window = new Window(line, grazed.contact(), exit);
        links++;
        opposite.restart(exit, -y);
        opposite.setLine(exit, -y, -grazed.slope());
        grazed.setLine(exit, y, Double.POSITIVE_INFINITY);
    }

    /** Adds the vertex where a link starts: where its line crosses the last window. */
    private void join(Line line) {
        if (window == null) {
            vertex(x(0), line.at(x(0)));
            return;
        }
        Line last = window.line();
        double before = Math.abs(line.at(window.from()) - last.at(window.from()));
        double after = Math.abs(line.at(window.to()) - last.at(window.to()));
        double x = window.to() - (after > 0 ? after / (before + after) * (window.to() - window.from()) : 0);
        // x is rounded. Taking y from the flatter line moves the steeper one sideways, not the flatter one up.
        boolean flatter = Math.abs(line.slope()) < Math.abs(last.slope());
        vertex(x, flatter ? line.at(x) : last.at(x));
    }

    private void vertex(double x, double y) {
        if (x > lastX) {
            lastX = x;
            xs.add(x);
            ys.add(y);
        }
    }

    /** The lines that fit are a convex set, so the last link takes the mean of the two steepest. */
    private PiecewiseLinear finish() {
        double end = x(tube.size() - 1);
        Line line =
                new Line(end, ceiling.reach(end) / 2 - floor.reach(end) / 2, ceiling.slope() / 2 - floor.slope() / 2);
        join(line);
        vertex(end, line.y());
        PiecewiseLinear path =
                new PiecewiseLinear(xs.build().toArray(), ys.build().toArray());
        return level == Level.RIGHT ? path.mirrored() : path;
    }
}
