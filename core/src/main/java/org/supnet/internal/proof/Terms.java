package org.supnet.internal.proof;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import org.supnet.internal.taylor.Monomials;

/** Tables over the monomials t^α of one order, for the loops that bound and subdivide polynomials. */
final class Terms {
    private static final Map<Integer, Terms> CACHE = new ConcurrentHashMap<>();

    final Monomials monomials;
    final int inputs;
    final int order;

    /** The exponent αⱼ, by input and term. */
    final int[][] exponent;

    /** The term t^α / tⱼ, by input and term, where αⱼ is positive. */
    final int[][] lowered;

    /** The term tⱼ², by input, if the order has it. */
    final int[] square;

    /** For each term, the least value of t^α on the cube: 0 if every exponent is even, and otherwise −1. */
    final double[] least;

    /** The binomial coefficients C(m, i) / 2^m, which are exact. */
    final double[][] halves;

    private Terms(int inputs, int order) {
        this.monomials = Monomials.of(inputs, order);
        this.inputs = inputs;
        this.order = order;
        int size = monomials.size();
        this.exponent = new int[inputs][size];
        this.lowered = new int[inputs][size];
        this.square = new int[inputs];
        this.least = new double[size];
        Map<List<Integer>, Integer> index = new HashMap<>();
        for (int term = 0; term < size; term++) {
            index.put(powers(term, -1), term);
            for (int j = 0; j < inputs; j++) {
                int power = monomials.exponent(term, j);
                exponent[j][term] = power;
                lowered[j][term] = power == 0 ? 0 : index.getOrDefault(powers(term, j), 0);
                square[j] = power == 2 && monomials.degree(term) == 2 ? term : square[j];
                least[term] = power % 2 == 1 ? -1 : least[term];
            }
        }
        this.halves = new double[order + 1][order + 2];
        halves[0][0] = 1;
        for (int m = 1; m <= order; m++) {
            double[] above = halves[m - 1];
            Arrays.setAll(halves[m], i -> (above[i] + (i > 0 ? above[i - 1] : 0)) / 2);
        }
    }

    static Terms of(int inputs, int order) {
        return CACHE.computeIfAbsent(100 * inputs + order, key -> new Terms(inputs, order));
    }

    int size() {
        return monomials.size();
    }

    /** Returns about the work of adding a model, or a tanh neuron, to a sum. */
    long sumWork() {
        return 120 + 20L * (inputs + order) + 4L * size();
    }

    /** Returns about the work of multiplying two models, which have C(2d + n, n) pairs of terms within the order. */
    long productWork() {
        long pairs = 1;
        for (int k = 1; k <= order; k++) {
            pairs = pairs * (2L * inputs + k) / k;
        }
        return 100 + pairs + 6L * size();
    }

    /** Returns about the work of expanding a function of one variable in interval arithmetic. */
    long seriesWork() {
        return 300 + 15L * order * order;
    }

    /** Returns about the work of applying such a function to a model. Most arguments are sparse or affine. */
    long curveWork() {
        return seriesWork() + order * productWork() / 4;
    }

    /** Returns the number of terms up to and including a degree. */
    int count(int degree) {
        return monomials.start(degree + 1);
    }

    private List<Integer> powers(int term, int loweredInput) {
        return IntStream.range(0, inputs)
                .mapToObj(j -> monomials.exponent(term, j) - (j == loweredInput ? 1 : 0))
                .toList();
    }
}
