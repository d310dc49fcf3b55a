package org.supnet.internal.work;

import org.supnet.internal.check.Require;

/** Refuses work that cannot fit in the heap, before it starts. */
public final class Memory {
    private Memory() {}

    /** Returns the bytes that one job may plan on: three quarters of the heap, leaving the collector room. */
    public static double limit() {
        return 0.75 * (double) Runtime.getRuntime().maxMemory();
    }

    /** Throws unless the job that {@code what} names fits. */
    public static void require(double bytes, String what) {
        Require.that(
                bytes <= limit(),
                "%s needs about %.0f MB, but the heap has room for %.0f MB; ask for less, or raise java's -Xmx",
                what,
                bytes / 1e6,
                limit() / 1e6);
    }
}
