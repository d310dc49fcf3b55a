package org.supnet.internal.check;

/** A function whose enclosures follow from its values and a Lipschitz constant, so that known values can serve them. */
public interface Lipschitz {
    double constant();
}
