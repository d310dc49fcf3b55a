package org.supnet.internal.expression;

import java.util.Arrays;
import java.util.stream.IntStream;

/** Evaluates a tape in double arithmetic, at one point or a block of points at a time. */
final class Doubles {
    private static final int BLOCK = 256;

    /** The most doubles that a block's intermediate results may take, so that long formulas use short blocks. */
    private static final int WORKSPACE = 1 << 20;

    /** Repeated squaring loses up to an ulp for each factor, so higher powers are left to {@link Math#pow}. */
    private static final int MAX_PRODUCT = 16;

    private final Node[] nodes;

    /** The value of each node without variables, worked out once. */
    private final double[] constants;

    /** The positions of the other nodes. */
    private final int[] varying;

    Doubles(Node[] nodes, boolean[] constant) {
        this.nodes = nodes;
        this.constants = new double[nodes.length];
        this.varying =
                IntStream.range(0, nodes.length).filter(i -> !constant[i]).toArray();
        for (int i = 0; i < nodes.length; i++) {
            if (constant[i]) {
                constants[i] = apply(nodes[i], constants, new double[0]);
            }
        }
    }

    double value(double[] point) {
        double[] v = constants.clone();
        for (int i : varying) {
            v[i] = apply(nodes[i], v, point);
        }
        return v[v.length - 1];
    }

    private static double apply(Node node, double[] v, double[] point) {
        return switch (node.op()) {
            case CONSTANT -> node.constant().value();
            case VARIABLE -> point[(int) node.integer()];
            case ADD -> v[node.a()] + v[node.b()];
            case SUBTRACT -> v[node.a()] - v[node.b()];
            case MULTIPLY -> v[node.a()] * v[node.b()];
            case DIVIDE -> v[node.a()] / v[node.b()];
            case NEGATE -> -v[node.a()];
            case INTEGER_POWER -> integerPower(v[node.a()], node.integer());
            case POWER -> power(v[node.a()], v[node.b()]);
            case MIN -> Math.min(v[node.a()], v[node.b()]);
            case MAX -> Math.max(v[node.a()], v[node.b()]);
            case FUNCTION -> node.function().value(v[node.a()]);
            case IF_LESS -> ifLess(v[node.a()], v[node.b()], v[node.c()], v[node.d()]);
        };
    }

    double[] values(double[][] columns) {
        int count = columns[0].length;
        int block = Math.max(1, Math.min(Math.min(BLOCK, count), WORKSPACE / nodes.length));
        double[][] v = new double[nodes.length][block];
        for (int i = 0; i < nodes.length; i++) {
            Arrays.fill(v[i], constants[i]);
        }
        double[] values = new double[count];
        for (int from = 0; from < count; from += block) {
            int n = Math.min(block, count - from);
            for (int i : varying) {
                if (nodes[i].op() == Op.VARIABLE) {
                    System.arraycopy(columns[(int) nodes[i].integer()], from, v[i], 0, n);
                } else {
                    apply(nodes[i], v, v[i], n);
                }
            }
            System.arraycopy(v[nodes.length - 1], 0, values, from, n);
        }
        return values;
    }

    /** One plain loop for each operation, which the JIT compiler vectorises where it can. */
    private static void apply(Node node, double[][] v, double[] out, int n) {
        double[] a = v[node.a()];
        double[] b = node.op().arity() > 1 ? v[node.b()] : a;
        switch (node.op()) {
            case ADD -> {
                for (int k = 0; k < n; k++) out[k] = a[k] + b[k];
            }
            case SUBTRACT -> {
                for (int k = 0; k < n; k++) out[k] = a[k] - b[k];
            }
            case MULTIPLY -> {
                for (int k = 0; k < n; k++) out[k] = a[k] * b[k];
            }
            case DIVIDE -> {
                for (int k = 0; k < n; k++) out[k] = a[k] / b[k];
            }
            case NEGATE -> {
                for (int k = 0; k < n; k++) out[k] = -a[k];
            }
            case INTEGER_POWER -> {
                for (int k = 0; k < n; k++) out[k] = integerPower(a[k], node.integer());
            }
            case POWER -> {
                for (int k = 0; k < n; k++) out[k] = power(a[k], b[k]);
            }
            case MIN -> {
                for (int k = 0; k < n; k++) out[k] = Math.min(a[k], b[k]);
            }
            case MAX -> {
                for (int k = 0; k < n; k++) out[k] = Math.max(a[k], b[k]);
            }
            case FUNCTION -> {
                for (int k = 0; k < n; k++) out[k] = node.function().value(a[k]);
            }
            case IF_LESS -> {
                for (int k = 0; k < n; k++) out[k] = ifLess(a[k], b[k], v[node.c()][k], v[node.d()][k]);
            }
            case CONSTANT, VARIABLE -> throw new AssertionError(node.op());
        }
    }

    private static double integerPower(double x, long n) {
        if (n == 2) {
            return x * x;
        }
        if (n == 0 || Math.abs(n) > MAX_PRODUCT) {
            return power(x, (double) n);
        }
        double product = 1;
        double square = x;
        for (long rest = Math.abs(n); rest > 0; rest >>= 1) {
            product *= (rest & 1) == 1 ? square : 1;
            square *= square;
        }
        return n > 0 ? product : 1 / product;
    }

    /** Unlike {@link Math#pow}, an undefined base stays undefined under the exponent 0. */
    private static double power(double x, double y) {
        return Double.isNaN(x) ? x : Math.pow(x, y);
    }

    private static double ifLess(double a, double b, double then, double otherwise) {
        return a < b ? then : a >= b ? otherwise : Double.NaN;
    }
}
