package org.supnet.internal.kernel;

import static org.supnet.internal.kernel.Columns.column;

/** Working arrays for one thread, small enough to stay in the first-level cache. */
final class Scratch {
    /** The most points in a block. */
    static final int BLOCK = 512;

    private static final ThreadLocal<Scratch> SHARED = ThreadLocal.withInitial(Scratch::new);

    /** For the caller of a kernel. */
    final double[] arguments = column(BLOCK);

    final double[] values = column(BLOCK);
    final double[] slopes = column(BLOCK);

    /** For the kernel. */
    final double[] offsets = column(BLOCK);

    final double[] first = column(BLOCK);
    final double[] second = column(BLOCK);

    /** Kernels call no code of the user's, so a thread never needs two at once. */
    static Scratch ofThisThread() {
        return SHARED.get();
    }
}
