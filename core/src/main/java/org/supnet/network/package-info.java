/** Activations, and the shallow and deep networks that are made of them. */
@NullMarked
package org.supnet.network;

import org.jspecify.annotations.NullMarked;
