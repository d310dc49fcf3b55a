/** The search for a narrow network within a tolerance: sample, grow, prune, check and prove. */
@NullMarked
package org.supnet.internal.search;

import org.jspecify.annotations.NullMarked;
