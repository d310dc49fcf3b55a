/** Spends a budget: counts work, shares it between threads and checks memory. */
@NullMarked
package org.supnet.internal.work;

import org.jspecify.annotations.NullMarked;
