package org.supnet.internal.kernel;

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

    /**
     * Returns an array of at least n doubles that, with its header, fills whole cache lines. Arrays that are made one
     * after another are then aligned alike, and a loop that aligns one aligns them all.
     */
    static double[] column(int n) {
        return new double[(n + 7) / 8 * 8 + 6];
    }
}
