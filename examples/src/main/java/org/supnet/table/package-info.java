/** Tables of numbers as people and spreadsheets save them, for the command line. Not a supported API. */
@NullMarked
package org.supnet.table;

import org.jspecify.annotations.NullMarked;
