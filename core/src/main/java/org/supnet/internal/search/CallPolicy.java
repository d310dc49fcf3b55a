package org.supnet.internal.search;

import org.jspecify.annotations.Nullable;
import org.supnet.train.Samples;

/**
 * How the target may be called.
 *
 * @param limit the most calls
 * @param threads how many calls may run at once
 * @param noise the standard deviation of the noise in each value
 * @param held values that the caller already has
 */
public record CallPolicy(
        int limit, int threads, double noise, @Nullable Samples held) {
    /** Any number of calls, one at a time, of a target without noise. */
    public static final CallPolicy FREE = new CallPolicy(Integer.MAX_VALUE, 1, 0, null);

    boolean isLimited() {
        return limit < Integer.MAX_VALUE;
    }
}
