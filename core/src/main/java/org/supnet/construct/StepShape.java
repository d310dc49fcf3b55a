package org.supnet.construct;

import java.util.function.DoublePredicate;
import org.supnet.network.Activation;

/** A sigmoidal activation, scaled and shifted into a step S with S(-∞) = 0, S(0) = ½ and S(∞) = 1. */
final class StepShape {
    /** At the default sharpness, the tails of all the steps but the nearest add up to this fraction of one jump. */
    static final double SPILL = 0.02;

    /** Tails are tabulated from 2^-OCTAVES to 2^OCTAVES. */
    private static final int OCTAVES = 60;

    private static final int PER_OCTAVE = 4;

    private final Activation activation;
    private final double low;
    private final double rise;
    private final double center;
    private final double[] tailsBeyond = new double[2 * OCTAVES * PER_OCTAVE + 2];
    private final double overshoot;
    private final double reach;

    StepShape(Activation activation) {
        this.activation = activation;
        low = limit(-1);
        rise = limit(1) - low;
        double middle = (activation.value(0) - low) / rise;
        double side = Math.signum(0.5 - middle);
        center = side == 0 ? 0 : side * least(z -> side * ((activation.value(side * z) - low) / rise - 0.5) >= 0);
        double outside = 0;
        for (int k = tailsBeyond.length - 2; k >= 0; k--) {
            double z = Math.pow(2, (double) k / PER_OCTAVE - OCTAVES);
            tailsBeyond[k] = Math.max(tailsBeyond[k + 1], distanceFromLimits(z));
            outside = Math.max(outside, Math.max(Math.abs(value(z) - 0.75), Math.abs(value(-z) - 0.25)) - 0.25);
        }
        overshoot = outside;
        reach = least(halfCell -> spill(halfCell) <= 0.999 * SPILL);
    }

    /** Returns the furthest value that can be computed: a formula such as e^z / (1 + e^z) overflows. */
    private double limit(double sign) {
        double z = Math.scalb(sign, OCTAVES);
        while (Math.abs(z) > 1 && !Double.isFinite(activation.value(z))) {
            z /= 2;
        }
        return activation.value(z);
    }

    /** Returns the least positive z, by bisection, for a condition that holds from some z on. */
    private static double least(DoublePredicate condition) {
        double high = Math.scalb(1.0, -OCTAVES);
        while (high < Math.scalb(1.0, OCTAVES) && !condition.test(high)) {
            high *= 2;
        }
        for (double step = high / 4; step > 1e-15 * high; step /= 2) {
            high -= condition.test(high - step) ? step : 0;
        }
        return high;
    }

    private double value(double z) {
        double value = (activation.value(z + center) - low) / rise;
        return Double.isFinite(value) ? value : z > 0 ? 1 : 0;
    }

    private double distanceFromLimits(double z) {
        return Math.max(Math.abs(1 - value(z)), Math.abs(value(-z)));
    }

    /** Returns how far S is from its limits beyond ±z. This is exact if S is monotone, and sampled if not. */
    double tail(double z) {
        double index = Math.ceil((Math.log(z) / Math.log(2) + OCTAVES) * PER_OCTAVE);
        return Math.max(distanceFromLimits(z), tailsBeyond[(int) Math.max(0, Math.min(tailsBeyond.length - 1, index))]);
    }

    /** Adds the tails of evenly spaced steps on both sides, in blocks of 1, 2, 4, ... that take their nearest's. */
    private double spill(double halfCell) {
        double sum = 0;
        for (int block = 1; block <= 1 << 20; block *= 2) {
            sum += block * (tail((2 * block - 1) * halfCell) + tail(2 * block * halfCell));
        }
        return sum;
    }

    /** Returns the z that half a cell must span to keep the tails within {@link #SPILL}: 3.9 for the sigmoid. */
    double reach() {
        return reach;
    }

    /** Returns the z beyond which the tail is no more than this. */
    double reach(double tail) {
        return least(z -> tail(z) <= tail);
    }

    /** Returns how far S strays from [0, ½] on the left and [½, 1] on the right: zero if it is monotone. */
    double overshoot() {
        return overshoot;
    }

    /** Returns the bias that makes a neuron's step happen where its weighted input is this. */
    double bias(double threshold) {
        return center - threshold;
    }

    /** Returns the output weight for a step of this height. */
    double outputWeight(double height) {
        return height / rise;
    }

    /** Returns what a step of this height adds to the output bias. */
    double outputBias(double height) {
        return -low * (height / rise);
    }
}
