/**
 * Networks fitted to samples. A {@link org.supnet.train.Trainer} takes {@link org.supnet.train.Samples} and returns a
 * {@link org.supnet.train.TrainingResult}. Nothing here is proven: a trained network is known to be good only at the
 * samples.
 */
@NullMarked
package org.supnet.train;

import org.jspecify.annotations.NullMarked;
