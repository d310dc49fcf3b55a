package org.supnet.internal.proof;

/**
 * What is known of the distance on a region.
 *
 * @param upper a true upper bound, which is infinite unless the region is {@code defined}
 * @param defined whether both functions are shown to be defined on the whole region
 * @param axis the input to split next, or {@link #NONE} if no split can help
 * @param noise if positive, the rounding error at a point of the region, which is all that keeps its bound so high
 */
record Finding(Region region, double upper, boolean defined, int axis, double noise) {
    static final int NONE = -1;

    /** Returns what is known of a region before anything is. */
    static Finding unknown(Region region) {
        return new Finding(region, Double.POSITIVE_INFINITY, false, NONE, 0);
    }

    /** Returns what this says about a part of its region. */
    Finding on(Region part) {
        return new Finding(part, upper, defined, NONE, 0);
    }
}
