/**
 * Networks fitted to samples. A {@code Trainer} takes {@code Samples} and returns a
 * {@code TrainingResult}. Nothing here is proven: a trained network is known to be good only at the
 * samples.
 */
@NullMarked
package org.supnet.train;

import org.jspecify.annotations.NullMarked;
