package org.supnet.norm;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.supnet.function.Box;
import org.supnet.function.Formula;
import org.supnet.internal.check.Require;
import org.supnet.interval.Interval;

/**
 * The polynomials up to a total degree, as products of the Chebyshev polynomials of a box's ranges.
 *
 * <p>These come from T(a + b) = 2 T(a) T(b) - T(a - b) with a and b as equal as can be. That widens enclosures by about
 * the square of the degree, where the usual recurrence widens them exponentially.
 */
final class PolynomialSpan implements Span<Formula> {
    private static final int MAX_TERMS = 1000;

    private final Box box;
    private final int degree;
    private final List<int[]> terms = new ArrayList<>();

    PolynomialSpan(Box box, int degree) {
        this.box = box;
        this.degree = Require.between("degree", degree, 0, MAX_TERMS - 1);
        addTerms(new int[box.dimension()], 0, degree);
    }

    private void addTerms(int[] orders, int input, int left) {
        if (input == orders.length) {
            terms.add(orders.clone());
            Require.that(
                    terms.size() <= MAX_TERMS,
                    "degree %s in %s inputs has more than the limit of %s terms",
                    degree,
                    orders.length,
                    MAX_TERMS);
            return;
        }
        for (int order = 0; order <= (varies(input) ? left : 0); order++) {
            orders[input] = order;
            addTerms(orders, input + 1, left - order);
        }
    }

    private boolean varies(int input) {
        return box.low(input) < box.high(input);
    }

    private double radius(int input) {
        return Math.max(Double.MIN_VALUE, box.high(input) / 2 - box.low(input) / 2);
    }

    @Override
    public int size() {
        return terms.size();
    }

    @Override
    public double[] values(double[] point) {
        return Arrays.stream(enclose(point)).mapToDouble(Interval::midpoint).toArray();
    }

    @Override
    public Interval[] enclose(double[] point) {
        Interval[] products = new Interval[size()];
        Arrays.fill(products, Interval.ONE);
        for (int i = 0; i < point.length; i++) {
            Interval[] chebyshev = chebyshev(i, point[i]);
            for (int j = 0; j < products.length; j++) {
                int order = terms.get(j)[i];
                products[j] = order == 0 ? products[j] : products[j].multiply(chebyshev[order]);
            }
        }
        return products;
    }

    private Interval[] chebyshev(int input, double x) {
        Interval[] t = new Interval[degree + 2];
        t[0] = Interval.ONE;
        t[1] = Interval.of(x).add(-box.along(input, 0.5)).divide(radius(input));
        for (int k = 2; k <= degree; k++) {
            t[k] = t[k / 2].multiply(t[k - k / 2]).multiply(2).subtract(t[k % 2]);
        }
        return t;
    }

    @Override
    public Formula combine(double[] coefficients) {
        StringBuilder text = new StringBuilder();
        IntStream.range(0, box.dimension()).filter(this::varies).forEach(i -> define(i, text));
        text.append(coefficients[0]);
        for (int j = 1; j < coefficients.length; j++) {
            text.append(" + ").append(coefficients[j]);
            for (int i = 0; i < box.dimension(); i++) {
                text.append(terms.get(j)[i] == 0 ? "" : "*" + name(i, terms.get(j)[i]));
            }
        }
        return Formula.parse(text.toString(), box.dimension());
    }

    private void define(int input, StringBuilder text) {
        String variable = box.dimension() <= 3 ? "xyz".substring(input, input + 1) : "x" + (input + 1);
        BigDecimal center = new BigDecimal(box.along(input, 0.5));
        text.append(String.format(Locale.ROOT, "%s = (%s - %s)/%s; ", name(input, 1), variable, center, radius(input)));
        for (int k = 2; k <= degree; k++) {
            text.append(String.format(
                    Locale.ROOT,
                    "%s = 2*%s*%s - %s; ",
                    name(input, k),
                    name(input, k / 2),
                    name(input, k - k / 2),
                    name(input, k % 2)));
        }
    }

    private static String name(int input, int order) {
        return order == 0 ? "1" : "t" + input + "_" + order;
    }
}
