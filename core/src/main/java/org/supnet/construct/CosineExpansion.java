package org.supnet.construct;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.commons.math3.util.ArithmeticUtils;
import org.supnet.function.Box;
import org.supnet.function.RealFunction;
import org.supnet.internal.check.Require;
import org.supnet.network.Activation;
import org.supnet.network.ShallowNetwork;

/**
 * A function on a box as a sum of ridge functions, and from it a network with one hidden layer.
 *
 * <p>Map the box to angles θ in [0, π]ᵈ and expand f in the products of cos(kᵢθᵢ). Each product is a mean of cosines
 * cos(k·θ), and the terms whose k are multiples of one direction p add up to a function of the one variable p·θ. A
 * {@link BumpBasis} builds that. The expansion interpolates f on a grid, and for a Lipschitz f its error is O(logᵈ K /
 * K) at degree K. The network tends to the expansion as its width grows.
 */
public final class CosineExpansion implements RealFunction {
    private static final int MAX_DEGREE = 128;
    private static final int MAX_TERMS = 200_000;

    /** The function Σ aₘ cos(mt) of t = p·θ. */
    @SuppressWarnings("ArrayRecordComponent") // never compared
    private record Ridge(int[] direction, double[] amplitudes) {
        double value(double t) {
            // Clenshaw's recurrence.
            double cosine = Math.cos(t);
            double next = 0;
            double afterNext = 0;
            for (int m = amplitudes.length - 1; m >= 1; m--) {
                double term = amplitudes[m] + 2 * cosine * next - afterNext;
                afterNext = next;
                next = term;
            }
            return cosine * next - afterNext;
        }

        Box range() {
            return Box.of(
                    Math.PI * Arrays.stream(direction).filter(p -> p < 0).sum(),
                    Math.PI * Arrays.stream(direction).filter(p -> p > 0).sum());
        }

        /** With variation V, n bumps err by about V/n. The sum of these is least when n is in proportion to √V. */
        double share() {
            double slope = IntStream.range(0, amplitudes.length)
                    .mapToDouble(m -> m * Math.abs(amplitudes[m]))
                    .sum();
            return Math.sqrt(slope * range().width(0));
        }
    }

    private final Box box;
    private final double constant;
    private final List<Ridge> ridges;

    private CosineExpansion(Box box, double constant, List<Ridge> ridges) {
        this.box = box;
        this.constant = constant;
        this.ridges = ridges;
    }

    /** Expands f up to this degree K in each input. K is at most 128, and (2K + 1)ᵈ at most 200,000. */
    public static CosineExpansion of(RealFunction f, Box box, int degree) {
        Targets.requireVolume(f, box);
        int n = Require.between("degree", degree, 0, MAX_DEGREE) + 1;
        Require.that(
                Math.pow(2 * n - 1, box.dimension()) <= MAX_TERMS,
                "degree %s in %s inputs has more than the limit of %s terms",
                degree,
                box.dimension(),
                MAX_TERMS);
        int[] sizes = IntStream.range(0, box.dimension()).map(i -> n).toArray();
        double[][] centers = IntStream.range(0, box.dimension())
                .mapToObj(i ->
                        BumpBasis.uniform(Box.of(box.low(i), box.high(i)), n).nodes())
                .toArray(double[][]::new);
        double[] means = Grid.transform(Targets.values(f, Grid.points(centers)), sizes, CosineExpansion::cosineMeans);
        double noise = 16 * Math.ulp(Arrays.stream(means).map(Math::abs).max().orElse(0));
        Map<List<Integer>, Ridge> ridges = new LinkedHashMap<>();
        for (int k = 1; k < means.length; k++) {
            if (Math.abs(means[k]) > noise) {
                // In exponentials, the mean is the coefficient of every ±k, and opposite ones pair into a cosine.
                for (int[] frequency : signedUpToNegation(Grid.index(k, sizes))) {
                    addCosine(ridges, frequency, 2 * means[k], degree);
                }
            }
        }
        return new CosineExpansion(box, means[0], List.copyOf(ridges.values()));
    }

    /** Returns the mean of the values times cos kθ, for each k, where they lie at the centres of equal cells. */
    private static double[] cosineMeans(double[] values) {
        int n = values.length;
        double[] means = new double[n];
        for (int k = 0; k < n; k++) {
            for (int j = 0; j < n; j++) {
                means[k] += values[j] * Math.cos(Math.PI * (k * (2 * j + 1) % (4 * n)) / (2 * n)) / n;
            }
        }
        return means;
    }

    private static List<int[]> signedUpToNegation(int[] frequency) {
        List<int[]> signed = new ArrayList<>(List.of(frequency));
        IntStream.range(0, frequency.length)
                .filter(i -> frequency[i] != 0)
                .skip(1)
                .forEach(i -> {
                    for (int[] earlier : List.copyOf(signed)) {
                        int[] flipped = earlier.clone();
                        flipped[i] = -flipped[i];
                        signed.add(flipped);
                    }
                });
        return signed;
    }

    private static void addCosine(Map<List<Integer>, Ridge> ridges, int[] frequency, double amplitude, int degree) {
        int multiple = Arrays.stream(frequency).reduce(0, ArithmeticUtils::gcd);
        int[] direction = Arrays.stream(frequency).map(k -> k / multiple).toArray();
        int longest = Arrays.stream(direction).map(Math::abs).max().orElseThrow();
        Ridge ridge = ridges.computeIfAbsent(
                Arrays.stream(direction).boxed().toList(),
                key -> new Ridge(direction, new double[degree / longest + 1]));
        ridge.amplitudes()[multiple] += amplitude;
    }

    /** Returns a row w for each ridge, which is a function of w·x. */
    public double[][] directions() {
        return ridges.stream().map(ridge -> gradient(ridge, 1)).toArray(double[][]::new);
    }

    private double[] gradient(Ridge ridge, double factor) {
        double[] gradient = new double[inputs()];
        Arrays.setAll(gradient, i -> factor * ridge.direction()[i] * Math.PI / box.width(i));
        return gradient;
    }

    private double angle(Ridge ridge, double[] point) {
        double angle = 0;
        for (int i = 0; i < point.length; i++) {
            angle += ridge.direction()[i] * Math.PI * (point[i] - box.low(i)) / box.width(i);
        }
        return angle;
    }

    @Override
    public int inputs() {
        return box.dimension();
    }

    @Override
    public double value(double[] point) {
        Require.coordinates(point.length, inputs());
        return constant
                + ridges.stream()
                        .mapToDouble(ridge -> ridge.value(angle(ridge, point)))
                        .sum();
    }

    /**
     * Builds each ridge from bumps, and gives more of the neurons to the ridges that vary more.
     *
     * @param activation any sigmoidal activation, ReLU or leaky ReLU
     * @param width the most neurons in all
     */
    public ShallowNetwork toNetwork(Activation activation, int width) {
        Require.between("width", width, 1, Require.MAX_NEURONS - 1);
        BumpBasis kind = BumpBasis.kind(activation);
        Neurons neurons = new Neurons(activation, inputs());
        neurons.addConstant(constant);
        double remainingShares = ridges.stream().mapToDouble(Ridge::share).sum();
        int remaining = width;
        for (Ridge ridge : ridges) {
            int count = (int) Math.round(remaining * ridge.share() / Math.max(remainingShares, ridge.share()));
            remaining -= count;
            remainingShares -= ridge.share();
            if (count > 0) {
                int cells = activation.isSigmoidal() ? count + 1 : count;
                BumpBasis bumps =
                        kind.withEdges(BumpBasis.uniform(ridge.range(), cells).edges());
                addAlong(neurons, ridge, bumps.approximate(RealFunction.of(ridge::value)));
            }
        }
        return neurons.toNetwork();
    }

    private void addAlong(Neurons neurons, Ridge ridge, ShallowNetwork profile) {
        double[][] weights = profile.weights();
        double[] biases = profile.biases();
        double[] outputWeights = profile.outputWeights();
        double atOrigin = angle(ridge, new double[inputs()]);
        for (int j = 0; j < biases.length; j++) {
            neurons.add(gradient(ridge, weights[j][0]), biases[j] + weights[j][0] * atOrigin, outputWeights[j]);
        }
        neurons.addConstant(profile.outputBias());
    }
}
