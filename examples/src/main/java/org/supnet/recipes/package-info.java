/** Worked examples to read, run and adapt. Each is a whole program. */
@NullMarked
package org.supnet.recipes;

import org.jspecify.annotations.NullMarked;
