/** Checks of arguments, and what a caller vouches for instead. */
@NullMarked
package org.supnet.internal.check;

import org.jspecify.annotations.NullMarked;
