package org.supnet.internal.taylor;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * The monomials in some variables up to a total degree, numbered by degree: 0 is the constant, and 1 to d are the
 * variables. With one variable the number is the power. Immutable.
 */
public final class Monomials {
    private static final Map<List<Integer>, Monomials> CACHE = new ConcurrentHashMap<>();

    private final int dimension;
    private final int order;
    private final int[] start;
    private final int[][] exponents;

    /** Monomial i is monomial parent[i] times variable last[i], the last variable that occurs in it. */
    final int[] parent;

    final int[] last;
    final int[] degree;

    /** The multinomial coefficient of monomial i over that of its parent. */
    final double[] growth;

    /** Whether monomial i is a square, and so never negative. */
    final boolean[] even;

    /** The number of the product of monomials i and j, for each j that keeps it within the order. */
    final int[][] product;

    /** The most pairs of monomials that have the same product. */
    final int mostPairs;

    private Monomials(int dimension, int order) {
        this.dimension = dimension;
        this.order = order;
        start = new int[order + 2];
        long count = 1;
        for (int k = 0; k <= order; k++) {
            start[k + 1] = Math.toIntExact(count);
            count = count * (dimension + k + 1) / (k + 1);
        }
        int size = start[order + 1];
        exponents = new int[size][dimension];
        parent = new int[size];
        last = new int[size];
        degree = new int[size];
        growth = new double[size];
        even = new boolean[size];
        product = products(enumerate());
        mostPairs = Arrays.stream(exponents)
                .mapToInt(powers -> Arrays.stream(powers).reduce(1, (divisors, power) -> divisors * (power + 1)))
                .max()
                .orElseThrow();
    }

    /** Returns the monomials in this many variables up to this degree. */
    public static Monomials of(int dimension, int order) {
        return CACHE.computeIfAbsent(List.of(dimension, order), key -> new Monomials(dimension, order));
    }

    /** Lists the monomials, and returns for each one below the top degree its product with each variable. */
    private int[][] enumerate() {
        int[][] times = new int[start[order]][dimension];
        int next = 1;
        for (int i = 0; i < times.length; i++) {
            for (int v = last[i]; v < dimension; v++, next++) {
                times[i][v] = next;
                parent[next] = i;
                last[next] = v;
                degree[next] = degree[i] + 1;
                exponents[next] = exponents[i].clone();
                exponents[next][v]++;
                growth[next] = (double) degree[next] / exponents[next][v];
                even[next] = Arrays.stream(exponents[next]).allMatch(power -> power % 2 == 0);
            }
        }
        for (int i = 0; i < times.length; i++) {
            for (int v = 0; v < last[i]; v++) {
                times[i][v] = times[times[parent[i]][v]][last[i]];
            }
        }
        return times;
    }

    private int[][] products(int[][] times) {
        int[][] table = new int[size()][];
        for (int i = 0; i < table.length; i++) {
            table[i] = new int[start[order - degree[i] + 1]];
            for (int j = 0; j < table[i].length; j++) {
                table[i][j] = i == 0 ? j : times[table[parent[i]][j]][last[i]];
            }
        }
        return table;
    }

    /** Returns the number of variables. */
    public int dimension() {
        return dimension;
    }

    /** Returns the highest degree. */
    public int order() {
        return order;
    }

    /** Returns the number of monomials. */
    public int size() {
        return parent.length;
    }

    /** Returns the number of the first monomial of a degree, which may be one above the order. */
    public int start(int degree) {
        return start[degree];
    }

    /** Returns the total degree of monomial i. */
    public int degree(int i) {
        return degree[i];
    }

    /** Returns the power of a variable in monomial i. */
    public int exponent(int i, int variable) {
        return exponents[i][variable];
    }
}
