package org.supnet.internal.proof;

import org.supnet.budget.StopReason;

/** What a proof found: the distance is at least the height of {@code worst} there, and nowhere above {@code upper}. */
public record Bounds(Peak worst, double upper, boolean tight, StopReason stopReason) {}
