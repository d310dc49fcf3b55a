package org.supnet.internal.taylor;

import static org.supnet.internal.floating.Roundoff.UNIT;

import org.supnet.internal.elementary.Argument;
import org.supnet.internal.floating.CompensatedSum;
import org.supnet.internal.floating.Directed;
import org.supnet.internal.floating.Roundoff;
import org.supnet.interval.Interval;

/** The argument of a neuron: a function within an error of center + Σ slopeᵢ tᵢ on a cell. */
final class Ridge {
    final double center;
    final double[] slopes;
    final double error;
    final Interval range;
    final Shares blame;

    /** At least the error and all the slopes together; infinite after an overflow. */
    final double radius;

    private final boolean open;

    Ridge(double center, double[] slopes, double error, Interval range, boolean open, Shares blame) {
        this.center = center;
        this.slopes = slopes;
        this.error = error;
        this.range = range;
        this.open = open;
        this.blame = blame;
        double sum = error;
        for (double slope : slopes) {
            sum += Math.abs(slope);
        }
        this.radius = Roundoff.inflate(sum);
    }

    /** Returns w·x + b. Its centre is summed in twice the precision, so cancellation against b costs nothing. */
    static Ridge of(Cell cell, double[] w, double b) {
        CompensatedSum center = new CompensatedSum();
        center.add(b);
        double[] slopes = new double[w.length];
        double error = 0;
        double low = b;
        double high = b;
        boolean open = false;
        for (int i = 0; i < w.length; i++) {
            center.addProduct(w[i], cell.center(i));
            slopes[i] = w[i] * cell.radius(i);
            error += UNIT * Math.abs(slopes[i]);
            Interval side = cell.side(i);
            low = Directed.addDown(low, Directed.multiplyDown(w[i], w[i] < 0 ? side.upper() : side.lower()));
            high = Directed.addUp(high, Directed.multiplyUp(w[i], w[i] < 0 ? side.lower() : side.upper()));
            open |= w[i] != 0 && cell.isOpen(i);
        }
        error = Roundoff.inflate(error + center.error());
        return new Ridge(center.value(), slopes, error, Interval.of(low, high), open, Shares.NONE);
    }

    boolean isFinite() {
        return Double.isFinite(center) && Double.isFinite(radius);
    }

    Argument argument() {
        return new Argument(center, radius, range, open);
    }

    /** Which inputs move the argument. */
    Shares variation() {
        if (slopes.length == 1) {
            return Shares.NONE;
        }
        double[] amounts = new double[slopes.length];
        for (int i = 0; i < amounts.length; i++) {
            amounts[i] = Math.abs(slopes[i]);
        }
        return Shares.of(amounts).plus(error, blame);
    }
}
