/** Operations on single doubles whose rounding error is known: directed, error-free, or bounded in ulps. */
@NullMarked
package org.supnet.internal.floating;

import org.jspecify.annotations.NullMarked;
