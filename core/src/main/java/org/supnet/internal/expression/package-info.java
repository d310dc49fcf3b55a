/** Formulas as flat tapes of operations: reading, printing, differentiating and evaluating them. */
@NullMarked
package org.supnet.internal.expression;

import org.jspecify.annotations.NullMarked;
