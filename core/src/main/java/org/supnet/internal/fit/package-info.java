/** Nonlinear fitting: Levenberg-Marquardt, variable projection for one hidden layer, and the minimax finish. */
@NullMarked
package org.supnet.internal.fit;

import org.jspecify.annotations.NullMarked;
