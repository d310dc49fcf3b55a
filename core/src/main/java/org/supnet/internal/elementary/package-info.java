/** The table of elementary functions, and their Taylor coefficients over intervals. */
@NullMarked
package org.supnet.internal.elementary;

import org.jspecify.annotations.NullMarked;
