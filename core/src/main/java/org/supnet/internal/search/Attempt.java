package org.supnet.internal.search;

import java.util.Optional;
import org.supnet.budget.StopReason;

/**
 * What one method made of a job.
 *
 * @param obstacle what the method saw in the target that no network can follow, and what to try
 */
record Attempt(Report report, StopReason stopReason, Optional<String> obstacle) {}
