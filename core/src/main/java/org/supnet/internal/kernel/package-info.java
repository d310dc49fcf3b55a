/** The loops that evaluate activations and networks, each with a bound on its rounding error. */
@NullMarked
package org.supnet.internal.kernel;

import org.jspecify.annotations.NullMarked;
