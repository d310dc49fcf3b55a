package org.supnet.train;

import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;
import org.apache.commons.math3.random.SobolSequenceGenerator;
import org.jspecify.annotations.Nullable;
import org.supnet.function.Box;
import org.supnet.function.RealFunction;
import org.supnet.function.UndefinedException;
import org.supnet.internal.check.Require;
import org.supnet.internal.work.Memory;

/**
 * Points, a target value at each, and optionally a weight for each. Every number is finite. Samples are immutable:
 * arrays are copied on the way in and on the way out.
 *
 * <p>The factories that sample a function call it from one thread and only inside the box, and throw
 * {@link UndefinedException} where its value is not finite.
 */
public final class Samples {
    private static final int MAX_SIZE = 1_000_000_000;

    /** A column for each input. These arrays are shared within the package, and never written. */
    final double[][] columns;

    final double[] targets;
    final double @Nullable [] weights;

    private Samples(double[][] columns, double[] targets, double @Nullable [] weights) {
        this.columns = columns;
        this.targets = targets;
        this.weights = weights;
    }

    /** Returns samples of a function of one input. */
    public static Samples of(double[] xs, double[] targets) {
        return ofColumns(new double[][] {xs}, targets);
    }

    /** Returns samples from a row for each point. */
    public static Samples of(double[][] points, double[] targets) {
        requireOneEach("points", points.length, targets.length);
        double[][] columns = allocate(points[0].length, points.length);
        for (int i = 0; i < points.length; i++) {
            Require.coordinates(points[i].length, columns.length);
            for (int j = 0; j < columns.length; j++) {
                columns[j][i] = points[i][j];
            }
        }
        return checked(columns, targets.clone());
    }

    /** Returns samples from a column for each input. */
    public static Samples ofColumns(double[][] columns, double[] targets) {
        Require.inputs(columns.length);
        Arrays.stream(columns).forEach(column -> requireOneEach("points", column.length, targets.length));
        return checked(Arrays.stream(columns).map(double[]::clone).toArray(double[][]::new), targets.clone());
    }

    /** Samples a function on an even grid that includes the corners: {@code perInput} to the power d points in all. */
    public static Samples grid(RealFunction f, Box box, int perInput) {
        return tensor(f, box, perInput, k -> k / (perInput - 1.0));
    }

    /**
     * Samples a function on a grid of Chebyshev extrema, (1 − cos(kπ/(n − 1)))/2 of the way along each range. They crowd
     * toward the ends, where a least-squares fit to an even grid is at its worst.
     */
    public static Samples chebyshev(RealFunction f, Box box, int perInput) {
        return tensor(f, box, perInput, k -> (1 - Math.cos(k / (perInput - 1.0) * Math.PI)) / 2);
    }

    /** Samples a function at the first points of the Sobol sequence, which fill a box of many inputs evenly. */
    public static Samples sobol(RealFunction f, Box box, int count) {
        SobolSequenceGenerator sequence = new SobolSequenceGenerator(box.dimension());
        return sample(f, box, count, i -> sequence.nextVector());
    }

    /** Samples a function at independent, uniformly distributed points. */
    public static Samples random(RealFunction f, Box box, int count, long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        return sample(f, box, count, i -> random.doubles(box.dimension()).toArray());
    }

    /**
     * Returns a copy whose squared errors count with these weights. Only their ratios matter. For measurements, use
     * 1/variance. A sample of weight zero is ignored in training.
     */
    public Samples withWeights(double[] weights) {
        requireOneEach("weights", weights.length, size());
        double[] copy = weights.clone();
        Arrays.stream(copy).forEach(weight -> Require.nonNegative("a weight", weight));
        Require.that(
                Arrays.stream(copy).anyMatch(weight -> weight > 0), "some weight must be positive, but all were 0");
        return new Samples(columns, targets, copy);
    }

    /** Returns the number of samples. */
    public int size() {
        return targets.length;
    }

    /** Returns the number of inputs. */
    public int inputs() {
        return columns.length;
    }

    /** Returns one sample's point. */
    public double[] point(int index) {
        double[] point = new double[inputs()];
        Arrays.setAll(point, j -> columns[j][index]);
        return point;
    }

    /** Returns the points, a row for each. */
    public double[][] points() {
        return points(0, size());
    }

    /** Returns one input's value in every sample. */
    public double[] column(int input) {
        return columns[input].clone();
    }

    /** Returns the target values. */
    public double[] targets() {
        return targets.clone();
    }

    /** Returns the weights, which are all 1 unless some were given. */
    public double[] weights() {
        double[] all = new double[size()];
        Arrays.setAll(all, this::weight);
        return all;
    }

    /** Returns the smallest box that holds every point. */
    public Box box() {
        double[] lows = new double[inputs()];
        double[] highs = new double[inputs()];
        Arrays.setAll(lows, j -> Arrays.stream(columns[j]).min().orElseThrow());
        Arrays.setAll(highs, j -> Arrays.stream(columns[j]).max().orElseThrow());
        return Box.of(lows, highs);
    }

    /** Returns f(x) − y for each sample. */
    public double[] residuals(RealFunction f) {
        int chunk = 1 << 14;
        double[] residuals = new double[size()];
        for (int from = 0; from < size(); from += chunk) {
            double[] values = f.values(points(from, Math.min(chunk, size() - from)));
            for (int i = 0; i < values.length; i++) {
                residuals[from + i] = values[i] - targets[from + i];
            }
        }
        return residuals;
    }

    /** Returns the root of the weighted mean of (f(x) − y)². */
    public double rmse(RealFunction f) {
        return rootMeanSquare(residuals(f));
    }

    double rootMeanSquare(double[] residuals) {
        double largest = largest(residuals);
        if (largest == 0 || !Double.isFinite(largest)) {
            return largest;
        }
        double heaviest = weights == null ? 1 : Arrays.stream(weights).max().orElseThrow();
        double squares = 0;
        double total = 0;
        for (int i = 0; i < size(); i++) {
            double weight = weight(i) / heaviest;
            double share = weight > 0 ? residuals[i] / largest : 0;
            squares += weight * share * share;
            total += weight;
        }
        return largest * Math.sqrt(squares / total);
    }

    /** Returns the largest |f(x) − y| among the samples of positive weight. It says nothing of the points between. */
    public double maxError(RealFunction f) {
        return largest(residuals(f));
    }

    @Override
    public String toString() {
        return size() + " samples in " + box();
    }

    double weight(int index) {
        return weights == null ? 1 : weights[index];
    }

    double largest(double[] residuals) {
        double largest = 0;
        for (int i = 0; i < size(); i++) {
            largest = Math.max(largest, weight(i) > 0 ? Math.abs(residuals[i]) : 0);
        }
        return largest;
    }

    private double[][] points(int from, int count) {
        double[][] points = new double[count][];
        Arrays.setAll(points, i -> point(from + i));
        return points;
    }

    private static Samples tensor(RealFunction f, Box box, int perInput, IntToDoubleFunction fraction) {
        double count = Math.pow(Require.atLeast("the number of points per input", perInput, 2), box.dimension());
        Require.that(count <= MAX_SIZE, "a grid may have at most %s points, but would have had %.3g", MAX_SIZE, count);
        return sample(f, box, (int) Math.round(count), index -> {
            double[] fractions = new double[box.dimension()];
            for (int j = fractions.length - 1, rest = index; j >= 0; j--, rest /= perInput) {
                fractions[j] = fraction.applyAsDouble(rest % perInput);
            }
            return fractions;
        });
    }

    /** Samples f at points of the unit cube, stretched to the box. */
    private static Samples sample(RealFunction f, Box box, int count, IntFunction<double[]> unitPoints) {
        Require.sides(box.dimension(), f.inputs());
        double[][] columns = allocate(box.dimension(), Require.between("the number of samples", count, 1, MAX_SIZE));
        for (int i = 0; i < count; i++) {
            double[] fractions = unitPoints.apply(i);
            for (int j = 0; j < columns.length; j++) {
                columns[j][i] = box.along(j, fractions[j]);
            }
        }
        Samples zero = new Samples(columns, new double[count], null);
        double[] values = zero.residuals(f);
        for (int i = 0; i < count; i++) {
            if (!Double.isFinite(values[i])) {
                double[] point = zero.point(i);
                String where = point.length == 1 ? "x = " + point[0] : Arrays.toString(point);
                throw new UndefinedException(
                        "the function must be finite, but was " + values[i] + " at " + where, point);
            }
        }
        return new Samples(columns, values, null);
    }

    private static double[][] allocate(int inputs, int count) {
        Memory.require(8.0 * (Require.inputs(inputs) + 2) * count, "a set of " + count + " samples");
        return new double[inputs][count];
    }

    private static Samples checked(double[][] columns, double[] targets) {
        for (int j = 0; j < columns.length; j++) {
            requireFinite("input " + j, columns[j]);
        }
        requireFinite("the target", targets);
        return new Samples(columns, targets, null);
    }

    private static void requireFinite(String name, double[] column) {
        for (int i = 0; i < column.length; i++) {
            if (!Double.isFinite(column[i])) {
                Require.finite(name + " of sample " + i, column[i]);
            }
        }
    }

    private static void requireOneEach(String name, int count, int targets) {
        Require.atLeast("the number of samples", targets, 1);
        Require.that(
                count == targets, "there must be as many %s as targets (%s), but there were %s", name, targets, count);
    }
}
