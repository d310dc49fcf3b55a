package org.supnet.internal.backprop;

/** Rows that can be copied into a block. */
public interface Batch {
    int size();

    /** Copies {@code count} rows to the start of the arrays. There may be more columns than inputs. */
    void load(int from, int count, double[][] columns, double[] targets, double[] factors);
}
