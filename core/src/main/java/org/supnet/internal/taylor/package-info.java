/** Taylor models: polynomials in several variables with a proven remainder. */
@NullMarked
package org.supnet.internal.taylor;

import org.jspecify.annotations.NullMarked;
