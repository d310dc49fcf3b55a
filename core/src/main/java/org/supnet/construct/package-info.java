/**
 * Networks that are written down rather than trained: bumps, piecewise-linear fits, and the deep networks that separate
 * depth from width.
 */
@NullMarked
package org.supnet.construct;

import org.jspecify.annotations.NullMarked;
