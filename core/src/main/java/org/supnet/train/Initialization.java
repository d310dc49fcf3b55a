package org.supnet.train;

/** How a {@link Trainer} draws the network that it starts from. */
public enum Initialization {
    /**
     * Spreads the first layer over the data: each neuron has a random direction, is centred at its own quantile of the
     * samples along it, and is as steep as the samples are dense there. Further hidden layers follow {@link #XAVIER}, or
     * {@link #HE} if the activation is unbounded. The output weights are small.
     */
    SPREAD,
    /** Normal weights of variance 2/(fan-in + fan-out), and zero biases. */
    XAVIER,
    /** Normal weights of variance 2/fan-in, and zero biases. */
    HE
}
