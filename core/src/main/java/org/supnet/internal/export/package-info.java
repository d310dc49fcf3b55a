/** Writes networks as source code and as typeset mathematics. */
@NullMarked
package org.supnet.internal.export;

import org.jspecify.annotations.NullMarked;
