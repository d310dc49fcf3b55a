/** Running error analysis: how far a computation in floating point can be from the exact one. */
@NullMarked
package org.supnet.internal.rounding;

import org.jspecify.annotations.NullMarked;
