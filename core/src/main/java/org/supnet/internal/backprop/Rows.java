package org.supnet.internal.backprop;

import java.util.Arrays;

/** Data to fit. The residual of row i is factorᵢ·(N(xᵢ) − yᵢ). Nobody changes the arrays. */
public final class Rows {
    private final double[][] inputs;
    private final double[] targets;
    private final double[] factors;

    /** Creates rows from a column for each input. */
    public Rows(double[][] inputs, double[] targets, double[] factors) {
        this.inputs = inputs;
        this.targets = targets;
        this.factors = factors;
    }

    public int size() {
        return targets.length;
    }

    public double[][] inputs() {
        return inputs;
    }

    public double[] targets() {
        return targets;
    }

    public double[] factors() {
        return factors;
    }

    /** Returns the distance from the least target to the greatest. */
    public double spread() {
        return Arrays.stream(targets).max().orElseThrow()
                - Arrays.stream(targets).min().orElseThrow();
    }

    public Rows withFactors(double[] others) {
        return new Rows(inputs, targets, others);
    }

    /** Returns a copy of the rows with these numbers, which may repeat. */
    public Rows select(int[] rows) {
        double[][] columns = new double[inputs.length][];
        Arrays.setAll(columns, k -> select(inputs[k], rows));
        return new Rows(columns, select(targets, rows), select(factors, rows));
    }

    private static double[] select(double[] column, int[] rows) {
        double[] selected = new double[rows.length];
        for (int i = 0; i < rows.length; i++) {
            selected[i] = column[rows[i]];
        }
        return selected;
    }
}
