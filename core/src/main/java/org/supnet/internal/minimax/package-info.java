/** Linear best approximation in the maximum norm on finitely many points, with its dual. */
@NullMarked
package org.supnet.internal.minimax;

import org.jspecify.annotations.NullMarked;
