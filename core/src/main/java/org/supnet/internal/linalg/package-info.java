/** Dense least-squares algebra. A matrix is an array of columns of equal length. */
@NullMarked
package org.supnet.internal.linalg;

import org.jspecify.annotations.NullMarked;
