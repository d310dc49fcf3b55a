package org.supnet.construct;

import java.util.stream.DoubleStream;
import org.jspecify.annotations.Nullable;
import org.supnet.budget.Budget;
import org.supnet.function.Box;
import org.supnet.function.RealFunction;
import org.supnet.internal.check.Require;
import org.supnet.internal.work.Meter;
import org.supnet.network.Activation;
import org.supnet.network.ShallowNetwork;
import org.supnet.norm.Tolerance;

/**
 * A piecewise-constant fit in one input, which is what a network of step neurons computes. Each cell is as long as it
 * can be and stands halfway up the target's range on it. At an edge the value is the mean of its two sides.
 */
public final class Staircase {
    private final double[] edges;
    private final double[] heights;

    private Staircase(double[] edges, double[] heights) {
        this.edges = edges;
        this.heights = heights;
    }

    /** Returns the fit with the fewest steps within an absolute tolerance. */
    public static Construction<Staircase> fewestSteps(RealFunction f, Box box, double tolerance) {
        return fewestSteps(f, box, Tolerance.absolute(tolerance), Budget.standard());
    }

    /** Returns the fit with the fewest steps within a tolerance, of which it keeps about 0.1% in hand. */
    public static Construction<Staircase> fewestSteps(RealFunction f, Box box, Tolerance tolerance, Budget budget) {
        return new TubeFit<>(family(steps()), f, box, budget).within(tolerance);
    }

    /** Returns the best fit with at most this many steps, each of which is a neuron. */
    public static Construction<Staircase> bestOfWidth(RealFunction f, Box box, int width) {
        return bestOfWidth(f, box, width, Budget.standard());
    }

    /** Returns the best fit with at most this many steps, within a budget. */
    public static Construction<Staircase> bestOfWidth(RealFunction f, Box box, int width, Budget budget) {
        return new TubeFit<>(family(steps()), f, box, budget)
                .ofSize(Require.between("width", width, 0, Require.MAX_NEURONS));
    }

    private static BumpBasis steps() {
        return BumpBasis.kind(Activation.STEP);
    }

    /** Returns the staircases, as networks of this kind of bump. */
    static TubeFit.Family<Staircase> family(BumpBasis kind) {
        return new TubeFit.Family<>(
                Staircase::through, stairs -> stairs.heights.length - 1, stairs -> stairs.toNetwork(kind), false);
    }

    /** Extends each cell until the highest point of the floor so far meets the lowest point of the ceiling. */
    private static @Nullable Staircase through(Tube tube, double scale, int mostSteps, Meter meter) {
        Climb climb = new Climb(tube, scale);
        for (int i = 1; i < tube.size(); i++) {
            while (!climb.reaches(i)) {
                if (climb.steps > mostSteps || (climb.steps % 256 == 0 && Targets.exhausts(meter, 256 * 20))) {
                    return null;
                }
            }
            if (i % 256 == 0 && Targets.exhausts(meter, 256 * 10)) {
                return null;
            }
        }
        return climb.steps > mostSteps ? null : climb.finish();
    }

    private static final class Climb {
        private final Tube tube;
        private final double scale;
        private final DoubleStream.Builder edges = DoubleStream.builder();
        private final DoubleStream.Builder heights = DoubleStream.builder();
        private double lastEdge;
        private double lowest;
        private double highest;
        private int steps;

        Climb(Tube tube, double scale) {
            this.tube = tube;
            this.scale = scale;
            lastEdge = tube.x(0);
            edges.add(lastEdge);
            open(tube.y(0), tube.halfWidth(0, scale));
        }

        /** Extends the cell to sample i, or ends it on the way there and returns false. */
        boolean reaches(int i) {
            double floor = tube.y(i) - tube.halfWidth(i, scale);
            double ceiling = tube.y(i) + tube.halfWidth(i, scale);
            if (floor <= highest && ceiling >= lowest) {
                lowest = Math.max(lowest, floor);
                highest = Math.min(highest, ceiling);
                return true;
            }
            if (tube.jumpsTo(i)) {
                jump(i);
                return true;
            }
            double sign = floor > highest ? 1 : -1;
            double height = sign > 0 ? highest : lowest;
            double from = tube.y(i - 1) - sign * tube.halfWidth(i - 1, scale);
            double fraction = (height - from) / ((sign > 0 ? floor : ceiling) - from);
            double halfWidth = (1 - fraction) * tube.halfWidth(i - 1, scale) + fraction * tube.halfWidth(i, scale);
            close(tube.x(i - 1) + fraction * (tube.x(i) - tube.x(i - 1)), height);
            open(height + sign * halfWidth, halfWidth);
            return false;
        }

        /** Puts the edge on the sample that is halfway up the jump, if there is one, as step(0) = ½ is. */
        private void jump(int i) {
            double rise = Math.abs(tube.y(i) - tube.y(i - 1));
            boolean begun = i > 1 && tube.jumpsTo(i - 1) && Math.abs(tube.y(i - 1) - tube.y(i - 2)) > rise / 2;
            if (tube.x(i - 1) != lastEdge) {
                close(tube.x(begun ? i - 1 : i), lowest / 2 + highest / 2);
            }
            open(tube.y(i), tube.halfWidth(i, scale));
        }

        private void open(double y, double halfWidth) {
            lowest = y - halfWidth;
            highest = y + halfWidth;
        }

        /** A cell that rounds to nothing is left out, but counted, so that a tube too thin to follow is given up. */
        private void close(double edge, double height) {
            steps++;
            if (edge > lastEdge) {
                lastEdge = Math.min(edge, tube.x(tube.size() - 1));
                edges.add(lastEdge);
                heights.add(height);
            }
        }

        Staircase finish() {
            close(tube.x(tube.size() - 1), lowest / 2 + highest / 2);
            return new Staircase(edges.build().toArray(), heights.build().toArray());
        }
    }

    /** Returns the edges of the cells, both ends included. */
    public double[] edges() {
        return edges.clone();
    }

    /** Returns the height of each cell. */
    public double[] heights() {
        return heights.clone();
    }

    /** Returns the network with a step neuron of weight 1 at each inner edge. */
    public ShallowNetwork toNetwork() {
        return toNetwork(steps());
    }

    private ShallowNetwork toNetwork(BumpBasis kind) {
        return kind.withEdges(edges).sum(heights);
    }

    @Override
    public String toString() {
        return heights.length + " level pieces on " + Box.of(edges[0], edges[heights.length]);
    }
}
