/** Checks of arguments. */
@NullMarked
package org.supnet.internal.check;

import org.jspecify.annotations.NullMarked;
