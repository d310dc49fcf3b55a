/** Limits on long calls, and the reasons why a call stops. */
@NullMarked
package org.supnet.budget;

import org.jspecify.annotations.NullMarked;
