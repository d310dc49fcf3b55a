package org.supnet.budget;

/** Why a long call returned. Whatever the reason, the call returns the best result that it had. */
public enum StopReason {
    /** The job was done. */
    COMPLETED("it finished"),
    /** The given number of iterations ran. */
    ITERATION_LIMIT("it reached the iteration limit"),
    /** Further steps no longer improved the result. */
    NO_PROGRESS("it made no more progress"),
    /** The error on the validation samples no longer improved. */
    EARLY_STOPPING("the validation error stopped improving"),
    /** The loss grew without bound. */
    DIVERGED("it diverged"),
    /** The {@linkplain Budget#withWork work} was used up. */
    WORK_LIMIT("it reached the work limit"),
    /** The {@linkplain Budget#withTime time} was used up. */
    TIME_LIMIT("it reached the time limit"),
    /** The target was called as often as allowed. */
    CALL_LIMIT("it reached the limit on calls of the target"),
    /** The calling thread was interrupted. Its interrupt flag stays set. */
    INTERRUPTED("it was interrupted");

    private final String description;

    StopReason(String description) {
        this.description = description;
    }

    /** Returns a clause for a message, such as "it reached the time limit". */
    public String description() {
        return description;
    }
}
