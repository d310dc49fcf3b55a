package org.supnet;

/** No network that the search found is within the tolerance. The message says why, and what to try. */
public final class ToleranceNotMetException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final transient Approximation best;

    ToleranceNotMetException(String message, Approximation best) {
        super(message);
        this.best = best;
    }

    /** Returns the best approximation found, with its true error. It is not kept when the exception is serialised. */
    public Approximation best() {
        return best;
    }
}
