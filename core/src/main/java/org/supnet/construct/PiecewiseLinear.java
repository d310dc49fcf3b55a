package org.supnet.construct;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.supnet.budget.Budget;
import org.supnet.construct.LinearRegions.Cell;
import org.supnet.construct.MinimumLink.Level;
import org.supnet.construct.TubeFit.Family;
import org.supnet.function.Box;
import org.supnet.function.RealFunction;
import org.supnet.internal.check.Require;
import org.supnet.internal.work.Meter;
import org.supnet.network.Activation;
import org.supnet.network.Network;
import org.supnet.network.ShallowNetwork;
import org.supnet.norm.Tolerance;

/**
 * A continuous piecewise-linear function of one input, which is what a ReLU network computes. Immutable.
 *
 * <p>The fits are optimal, not interpolants: breakpoints are free in both position and height. Each is a minimum-link
 * path through the tube around the target, and its error is that of {@link #toNetwork()}.
 */
public final class PiecewiseLinear implements RealFunction {
    private static final Family<PiecewiseLinear> BY_PIECES = new Family<>(
            (tube, scale, pieces, meter) -> MinimumLink.through(tube, scale, Level.NEITHER, pieces, meter),
            PiecewiseLinear::pieces,
            PiecewiseLinear::toNetwork,
            true);

    private static final Family<PiecewiseLinear> BY_NEURONS =
            new Family<>(PiecewiseLinear::narrowest, PiecewiseLinear::neurons, PiecewiseLinear::toNetwork, true);

    private static final Activation LEAKY = Activation.leakyRelu(0.5);

    private final double[] xs;
    private final double[] ys;

    PiecewiseLinear(double[] xs, double[] ys) {
        this.xs = xs;
        this.ys = ys;
    }

    /** Returns the function through these points. The breakpoints increase, and include both ends. */
    public static PiecewiseLinear of(double[] breakpoints, double[] heights) {
        double[] ys = heights.clone();
        Targets.requireHeights(ys, breakpoints.length);
        return new PiecewiseLinear(Targets.increasing("breakpoints", breakpoints), ys);
    }

    /** Returns the pieces of a ReLU or leaky ReLU network of any depth on a range, one for each linear region. */
    public static PiecewiseLinear from(Network network, Box box) {
        return from(network, box, Budget.standard());
    }

    /**
     * Returns the pieces of a network, within a budget.
     *
     * @throws IllegalStateException if the budget runs out first
     */
    public static PiecewiseLinear from(Network network, Box box, Budget budget) {
        Targets.requireRange(box);
        LinearRegions regions = LinearRegions.of(network, box, budget);
        double[][] points = new double[regions.count() + 1][];
        List<Cell> cells = regions.cells();
        for (Cell cell : cells) {
            // Each region is named by its left end, and the box's right end comes last.
            double[][] ends = cell.vertices();
            if (points[cell.region()] == null || ends[0][0] < points[cell.region()][0]) {
                points[cell.region()] = new double[] {ends[0][0], cell.heights()[0]};
            }
            if (ends[1][0] == box.high(0)) {
                points[points.length - 1] = new double[] {ends[1][0], cell.heights()[1]};
            }
        }
        Arrays.sort(points, Comparator.comparingDouble(point -> point[0]));
        int[] distinct = IntStream.range(0, points.length)
                .filter(i -> i == 0 || points[i][0] > points[i - 1][0])
                .toArray();
        return of(
                Arrays.stream(distinct).mapToDouble(i -> points[i][0]).toArray(),
                Arrays.stream(distinct).mapToDouble(i -> points[i][1]).toArray());
    }

    /** Returns the fit with the fewest pieces within an absolute tolerance. */
    public static Construction<PiecewiseLinear> fewestPieces(RealFunction f, Box box, double tolerance) {
        return fewestPieces(f, box, Tolerance.absolute(tolerance), Budget.standard());
    }

    /**
     * Returns the fit with the fewest pieces within a tolerance. About 0.1% of the tolerance is kept in hand for the
     * proof, so a near tie costs one piece more; beyond 5,000 pieces that share grows, to 5% at most.
     */
    public static Construction<PiecewiseLinear> fewestPieces(
            RealFunction f, Box box, Tolerance tolerance, Budget budget) {
        return new TubeFit<>(BY_PIECES, f, box, budget).within(tolerance);
    }

    /** Returns the fit for the narrowest ReLU network: as many neurons as the fewest pieces, or one fewer. */
    public static Construction<PiecewiseLinear> fewestNeurons(
            RealFunction f, Box box, Tolerance tolerance, Budget budget) {
        return new TubeFit<>(BY_NEURONS, f, box, budget).within(tolerance);
    }

    /** Returns the fit with the least error that has at most this many pieces. */
    public static Construction<PiecewiseLinear> bestOfPieces(RealFunction f, Box box, int pieces) {
        return bestOfPieces(f, box, pieces, Budget.standard());
    }

    /** Returns the fit with the least error that has at most this many pieces, within a budget. */
    public static Construction<PiecewiseLinear> bestOfPieces(RealFunction f, Box box, int pieces, Budget budget) {
        return new TubeFit<>(BY_PIECES, f, box, budget)
                .ofSize(Require.between("pieces", pieces, 1, Require.MAX_NEURONS));
    }

    /** Returns the best fit for this many ReLU neurons: as many pieces, or one more if an end piece is level. */
    public static Construction<PiecewiseLinear> bestOfWidth(RealFunction f, Box box, int width) {
        return bestOfWidth(f, box, width, Budget.standard());
    }

    /** Returns the best fit for this many ReLU neurons, within a budget. Leaky ReLU needs {@link #bestOfPieces}. */
    public static Construction<PiecewiseLinear> bestOfWidth(RealFunction f, Box box, int width, Budget budget) {
        return new TubeFit<>(BY_NEURONS, f, box, budget)
                .ofSize(Require.between("width", width, 1, Require.MAX_NEURONS));
    }

    /** Returns the fits as networks of a hinge. Only ReLU itself gains from a level piece. */
    static Family<PiecewiseLinear> family(Activation hinge) {
        Family<PiecewiseLinear> base = slopeBelowZero(hinge) == 0 ? BY_NEURONS : BY_PIECES;
        return new Family<>(base.threader(), base.size(), path -> path.toNetwork(hinge), true);
    }

    private static @Nullable PiecewiseLinear narrowest(Tube tube, double scale, int neurons, Meter meter) {
        for (Level level : Level.values()) {
            PiecewiseLinear path = MinimumLink.through(tube, scale, level, neurons + 1, meter);
            if (path == null ? level == Level.NEITHER : path.neurons() <= neurons) {
                return path;
            }
        }
        return null;
    }

    /** Returns the number of pieces. */
    public int pieces() {
        return xs.length - 1;
    }

    /** Returns where the pieces start and end: one more than the pieces, in increasing order. */
    public double[] breakpoints() {
        return xs.clone();
    }

    /** Returns the value at each breakpoint. */
    public double[] heights() {
        return ys.clone();
    }

    /** Returns the slope of each piece. */
    public double[] slopes() {
        return IntStream.range(0, pieces()).mapToDouble(this::slope).toArray();
    }

    private double slope(int piece) {
        return (ys[piece + 1] - ys[piece]) / (xs[piece + 1] - xs[piece]);
    }

    @Override
    public int inputs() {
        return 1;
    }

    @Override
    public double value(double[] point) {
        Require.coordinates(point.length, 1);
        return value(point[0]);
    }

    /** Returns the value at x. The end pieces continue beyond the ends. */
    @Override
    public double value(double x) {
        return interpolate(xs, ys, x);
    }

    static double interpolate(double[] xs, double[] ys, double x) {
        int found = Arrays.binarySearch(xs, x);
        if (found >= 0) {
            return ys[found];
        }
        int i = Math.max(0, Math.min(xs.length - 2, -found - 2));
        return ys[i] + (x - xs[i]) / (xs[i + 1] - xs[i]) * (ys[i + 1] - ys[i]);
    }

    /** Returns the ReLU network that equals this function between its ends, up to the rounding of the slopes. */
    public ShallowNetwork toNetwork() {
        return toNetwork(Activation.RELU);
    }

    /**
     * Returns the network with a ReLU or leaky ReLU neuron for each kink, and one for the slope of the flattest piece.
     * ReLU does without that one if the piece is level. The kinks face away from that piece, so that a steep end does
     * not have to be cancelled all along the range.
     */
    public ShallowNetwork toNetwork(Activation hinge) {
        Require.that(isHinge(hinge), "activation must be relu or a leaky relu, but was %s", hinge.name());
        Require.that(
                Arrays.stream(slopes()).allMatch(Double::isFinite),
                "a slope overflows a double; scale the function down");
        double leak = slopeBelowZero(hinge);
        int base = flattest();
        double slope = slope(base);
        Neurons neurons = new Neurons(hinge, 1);
        neurons.addConstant(ys[base] + slope * (xs[0] - xs[base]));
        for (int j = 1; j < pieces(); j++) {
            // relu(z) = (σ(z) - leak z) / (1 - leak), and the linear parts go to the last neuron.
            double direction = j <= base ? -1 : 1;
            double weight = (slope(j) - slope(j - 1)) / (1 - leak);
            neurons.add(new double[] {direction}, -direction * xs[j], weight);
            slope -= leak * weight * direction;
            neurons.addConstant(-leak * weight * direction * (xs[0] - xs[j]));
        }
        neurons.add(new double[] {1}, -xs[0], slope);
        return neurons.toNetwork();
    }

    private int flattest() {
        int flattest = 0;
        for (int piece = 1; piece < pieces(); piece++) {
            flattest = Math.abs(slope(piece)) < Math.abs(slope(flattest)) ? piece : flattest;
        }
        return flattest;
    }

    private int neurons() {
        return slope(flattest()) == 0 ? pieces() - 1 : pieces();
    }

    PiecewiseLinear mirrored() {
        int last = pieces();
        return new PiecewiseLinear(
                IntStream.rangeClosed(0, last)
                        .mapToDouble(i -> 0 - xs[last - i])
                        .toArray(),
                IntStream.rangeClosed(0, last).mapToDouble(i -> ys[last - i]).toArray());
    }

    /** Returns whether an activation is ReLU or a leaky ReLU with a kink. */
    static boolean isHinge(Activation activation) {
        return isLinearOnEachSide(activation) && activation.value(-1) != -1;
    }

    private static boolean isLinearOnEachSide(Activation activation) {
        return Stream.of(Activation.RELU, LEAKY, Activation.IDENTITY)
                .anyMatch(kind -> kind.name().equals(activation.name()));
    }

    static double slopeBelowZero(Activation activation) {
        Require.that(
                isLinearOnEachSide(activation),
                "every activation must be relu, a leaky relu or the identity, but one was %s",
                activation.name());
        return 0 - activation.value(-1);
    }

    @Override
    public String toString() {
        return pieces() + " linear pieces on " + Box.of(xs[0], xs[pieces()]);
    }
}
