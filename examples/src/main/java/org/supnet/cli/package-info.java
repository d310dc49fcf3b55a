/** The command line. It parses, calls the library and prints, and holds no mathematics. */
@NullMarked
package org.supnet.cli;

import org.jspecify.annotations.NullMarked;
