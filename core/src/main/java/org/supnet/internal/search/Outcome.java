package org.supnet.internal.search;

import org.jspecify.annotations.Nullable;
import org.supnet.budget.StopReason;

/**
 * The end of a search.
 *
 * @param shortfall why the tolerance was missed and what to try, or null if it was met
 */
public record Outcome(
        Report report,
        long calls,
        StopReason stopReason,
        @Nullable String shortfall) {}
