package org.supnet.internal.kernel;

/** A kernel's working arrays, small enough to stay in the first-level cache. */
final class Scratch {
    /** The most points in a block. */
    static final int BLOCK = 512;

    /** The number of columns that it takes. */
    static final int COLUMNS = 6;

    private static final ThreadLocal<Scratch> SHARED =
            ThreadLocal.withInitial(() -> new Scratch(Columns.columns(COLUMNS, BLOCK)));

    /** For the caller of a kernel. */
    final double[] arguments;

    final double[] values;
    final double[] slopes;

    /** For the kernel. */
    final double[] offsets;

    final double[] first;
    final double[] second;

    Scratch(double[][] columns) {
        arguments = columns[0];
        values = columns[1];
        slopes = columns[2];
        offsets = columns[3];
        first = columns[4];
        second = columns[5];
    }

    /** Kernels call no code of the user's, so a thread never needs two at once. */
    static Scratch ofThisThread() {
        return SHARED.get();
    }
}
