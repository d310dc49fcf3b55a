package org.supnet.train;

/** The units in which a {@link Trainer} works. The network that it returns is always in the samples' own units. */
public enum Scaling {
    /**
     * Centres each input on its median and divides it by twice its mean distance from there, so that evenly spread
     * values fill [−1, 1]. The targets are treated alike, unless the output neuron has an activation. The fit is then
     * equally good in any units.
     */
    AUTOMATIC,
    /** Trains on the numbers as they are, as textbooks do. */
    NONE
}
