/** The squared error of a network on rows of data, and its derivatives in the weights, for any depth. */
@NullMarked
package org.supnet.internal.backprop;

import org.jspecify.annotations.NullMarked;
