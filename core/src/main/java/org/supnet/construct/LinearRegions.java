package org.supnet.construct;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.supnet.budget.Budget;
import org.supnet.budget.StopReason;
import org.supnet.construct.Subdivision.Piece;
import org.supnet.function.Box;
import org.supnet.internal.check.Require;
import org.supnet.internal.work.Meter;
import org.supnet.network.Layer;
import org.supnet.network.Network;

/**
 * The linear regions of a ReLU or leaky ReLU network of one or two inputs, within a box.
 *
 * <p>A <em>cell</em> is a convex set on which every neuron keeps its sign. A <em>region</em> is a largest connected set
 * on which the network is affine, and is a union of cells. Both are found in exact arithmetic, so lines that meet in a
 * point or coincide are counted rightly, and no sliver is missed.
 */
public final class LinearRegions {
    /** A convex cell on which the network is affine. Its numbers are exact ones rounded to doubles. */
    public static final class Cell {
        private final Piece piece;
        private final BigInteger scale;
        private final int inputs;
        private final int region;

        private Cell(Piece piece, BigInteger scale, int inputs, int region) {
            this.piece = piece;
            this.scale = scale;
            this.inputs = inputs;
            this.region = region;
        }

        /** Returns the number of the region that the cell is part of, counting from zero. */
        public int region() {
            return region;
        }

        /** Returns a row for each corner, anticlockwise. With one input these are the low end and the high end. */
        public double[][] vertices() {
            return corners().stream()
                    .map(p -> Arrays.copyOf(
                            new double[] {Projective.quotient(p.a, p.c), Projective.quotient(p.b, p.c)}, inputs))
                    .toArray(double[][]::new);
        }

        /** Returns the network's value at each vertex. */
        public double[] heights() {
            return corners().stream()
                    .mapToDouble(p -> Projective.quotient(piece.output().dot(p), p.c.multiply(scale)))
                    .toArray();
        }

        /** Returns the network's gradient in the cell. */
        public double[] gradient() {
            Projective output = piece.output();
            return Arrays.copyOf(
                    new double[] {Projective.quotient(output.a, scale), Projective.quotient(output.b, scale)}, inputs);
        }

        private List<Projective> corners() {
            List<Projective> corners = piece.polygon().corners();
            return inputs == 2
                    ? corners
                    : corners.stream()
                            .filter(corner -> corner.b.signum() == 0)
                            .sorted(Projective::comparePosition)
                            .toList();
        }
    }

    private final List<Cell> cells;
    private final int count;
    private final StopReason stopReason;

    private LinearRegions(List<Cell> cells, int count, StopReason stopReason) {
        this.cells = cells;
        this.count = count;
        this.stopReason = stopReason;
    }

    /** Finds the regions with the standard budget. */
    public static LinearRegions of(Network network, Box box) {
        return of(network, box, Budget.standard());
    }

    /** Finds the regions. If the budget runs out, the result has the cells found so far but no count. */
    public static LinearRegions of(Network network, Box box, Budget budget) {
        Meter meter = Meter.start(budget);
        Subdivision subdivision = new Subdivision(network, box, meter);
        List<Piece> pieces = subdivision.pieces();
        int[] regions = Adjacency.regions(pieces, meter);
        BigInteger scale = subdivision.scale();
        List<Cell> cells = IntStream.range(0, regions.length)
                .mapToObj(k -> new Cell(pieces.get(k), scale, box.dimension(), regions[k]))
                .toList();
        return new LinearRegions(cells, Arrays.stream(regions).max().orElse(-1) + 1, meter.stopReason());
    }

    /**
     * Returns the number of regions.
     *
     * @throws IllegalStateException if the search stopped early
     */
    public int count() {
        if (stopReason != StopReason.COMPLETED) {
            throw new IllegalStateException(
                    "the count stopped after " + cells.size() + " cells: " + stopReason.description());
        }
        return count;
    }

    /** Returns the cells, one for each pattern of signs that the neurons take on an open set. */
    public List<Cell> cells() {
        return cells;
    }

    /** Returns {@code COMPLETED}, or the limit that stopped the search. */
    public StopReason stopReason() {
        return stopReason;
    }

    /** Returns {@link #upperBound(int, int[])} for the layers of a network that have kinks. */
    public static BigInteger upperBound(Network network) {
        int[] widths = network.layers().stream()
                .filter(layer -> PiecewiseLinear.slopeBelowZero(layer.activation()) != 1)
                .mapToInt(Layer::width)
                .toArray();
        return upperBound(network.inputs(), widths);
    }

    /**
     * Returns a bound on the cells of any network with these hidden layers, for any number of inputs.
     *
     * <p>In d dimensions n hyperplanes make at most C(n,0) + ... + C(n,d) cells (Zaslavsky), which one layer attains.
     * Each later layer cuts each cell again, in the dimension of its image, at most any earlier width. The
     * bound is the product over the layers (Montúfar, 2017).
     */
    public static BigInteger upperBound(int inputs, int[] widths) {
        int dimension = Require.inputs(inputs);
        BigInteger product = BigInteger.ONE;
        for (int width : widths) {
            dimension = Math.min(dimension, Require.atLeast("width", width, 0));
            BigInteger binomial = BigInteger.ONE;
            BigInteger sum = BigInteger.ONE;
            for (int j = 1; j <= dimension; j++) {
                binomial = binomial.multiply(BigInteger.valueOf(width - j + 1L)).divide(BigInteger.valueOf(j));
                sum = sum.add(binomial);
            }
            product = product.multiply(sum);
        }
        return product;
    }
}
