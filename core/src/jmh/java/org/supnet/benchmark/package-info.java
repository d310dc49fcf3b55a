/** The library's side of the comparisons that benchmarks/run makes. */
@NullMarked
package org.supnet.benchmark;

import org.jspecify.annotations.NullMarked;
