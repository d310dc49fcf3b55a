/** Saving, loading and exporting networks. */
@NullMarked
package org.supnet.io;

import org.jspecify.annotations.NullMarked;
