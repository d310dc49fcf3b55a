package org.supnet.internal.fit;

/** An activation σ, evaluated a block at a time. */
@FunctionalInterface
public interface BlockActivation {
    /** Writes σ(z) and σ′(z) for the first {@code count} arguments. */
    void apply(double[] z, double[] values, double[] slopes, int count);
}
