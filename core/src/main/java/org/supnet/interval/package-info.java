/** Arithmetic with guaranteed bounds. */
@NullMarked
package org.supnet.interval;

import org.jspecify.annotations.NullMarked;
