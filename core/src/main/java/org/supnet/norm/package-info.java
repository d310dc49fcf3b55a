/** How far apart two functions are on a box: sampled estimates, and bounds that are proven. */
@NullMarked
package org.supnet.norm;

import org.jspecify.annotations.NullMarked;
