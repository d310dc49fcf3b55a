package org.supnet.function;

/** A function has no finite value at a point of its box, or could not be proven to have one near that point. */
public final class UndefinedException extends IllegalArgumentException {
    private static final long serialVersionUID = 1;

    private final double[] point;

    /** Creates an exception whose message names the cause and the point. */
    public UndefinedException(String message, double[] point) {
        super(message);
        this.point = point.clone();
    }

    /** Returns the point at or near which the function fails. */
    public double[] point() {
        return point.clone();
    }
}
