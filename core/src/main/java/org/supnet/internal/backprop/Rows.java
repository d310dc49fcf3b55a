package org.supnet.internal.backprop;

import java.util.Arrays;

/** Data to fit. The residual of row i is factorᵢ·(N(xᵢ) − yᵢ). Nobody changes the arrays. */
public final class Rows implements Batch {
    private final double[][] inputs;
    private final double[] targets;
    private final double[] factors;

    /** Creates rows from a column for each input. */
    public Rows(double[][] inputs, double[] targets, double[] factors) {
        this.inputs = inputs;
        this.targets = targets;
        this.factors = factors;
    }

    @Override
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

    @Override
    public void load(int from, int count, double[][] columns, double[] intoTargets, double[] intoFactors) {
        for (int k = 0; k < inputs.length; k++) {
            System.arraycopy(inputs[k], from, columns[k], 0, count);
        }
        System.arraycopy(targets, from, intoTargets, 0, count);
        System.arraycopy(factors, from, intoFactors, 0, count);
    }

    /** Returns a copy of the rows with these numbers, which may repeat. */
    public Rows select(int[] rows) {
        Rows copy = new Rows(new double[inputs.length][rows.length], new double[rows.length], new double[rows.length]);
        view(rows).load(0, rows.length, copy.inputs, copy.targets, copy.factors);
        return copy;
    }

    /** Returns the rows with these numbers, to be fetched by whichever thread needs them. */
    public Batch view(int[] rows) {
        return new Batch() {
            @Override
            public int size() {
                return rows.length;
            }

            @Override
            public void load(int from, int count, double[][] columns, double[] intoTargets, double[] intoFactors) {
                for (int k = 0; k < inputs.length; k++) {
                    gather(inputs[k], rows, from, count, columns[k]);
                }
                gather(targets, rows, from, count, intoTargets);
                gather(factors, rows, from, count, intoFactors);
            }
        };
    }

    private static void gather(double[] column, int[] rows, int from, int count, double[] into) {
        for (int i = 0; i < count; i++) {
            into[i] = column[rows[from + i]];
        }
    }
}
