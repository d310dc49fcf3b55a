/** The search for the largest distance between two functions, and the branch and bound that proves it. */
@NullMarked
package org.supnet.internal.proof;

import org.jspecify.annotations.NullMarked;
