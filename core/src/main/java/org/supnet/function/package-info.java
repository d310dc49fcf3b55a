/** What is approximated, and where. */
@NullMarked
package org.supnet.function;

import org.jspecify.annotations.NullMarked;
