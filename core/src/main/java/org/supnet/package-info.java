/**
 * The front door: {@link org.supnet.Approximator} takes a function, a box and a tolerance, and returns a narrow network
 * with one hidden layer together with a proof of its error.
 */
@NullMarked
package org.supnet;

import org.jspecify.annotations.NullMarked;
