package org.supnet.internal.proof;

import java.util.Arrays;
import org.supnet.internal.floating.Directed;
import org.supnet.internal.taylor.Cell;
import org.supnet.internal.taylor.TaylorSum;
import org.supnet.interval.Interval;

/**
 * A sum of affine functions under construction. Each coefficient is a double plus a small interval, which collects the
 * exact rounding error of every addition, so a long sum is no wider than its terms together.
 */
final class Affine {
    /** The constant comes first, then the slope along each input. */
    private final double[] heads;

    private final Interval[] tails;

    Affine(int inputs) {
        this(new double[inputs + 1], new Interval[inputs + 1]);
        Arrays.fill(tails, Interval.ZERO);
    }

    private Affine(double[] heads, Interval[] tails) {
        this.heads = heads;
        this.tails = tails;
    }

    Affine copy() {
        return new Affine(heads.clone(), tails.clone());
    }

    void add(Interval constant) {
        add(0, constant);
    }

    /** Adds factor · (w·x + b). */
    void add(Interval factor, double[] w, double b) {
        add(0, factor.multiply(b));
        for (int i = 0; i < w.length; i++) {
            add(1 + i, factor.multiply(w[i]));
        }
    }

    private void add(int k, Interval term) {
        double middle = term.midpoint();
        double sum = heads[k] + middle;
        if (Double.isFinite(sum)) {
            tails[k] = tails[k].add(term.add(-middle).add(Directed.sumError(heads[k], middle, sum)));
            heads[k] = sum;
        } else {
            tails[k] = tails[k].add(term);
        }
    }

    /** Starts a sum of Taylor models with this function. */
    TaylorSum on(Cell cell) {
        TaylorSum sum = new TaylorSum(cell).add(heads[0]);
        Interval tail = tails[0];
        for (int i = 0; i < cell.dimension(); i++) {
            if (heads[1 + i] != 0) {
                sum.add(heads[1 + i], cell.variable(i));
            }
            tail = tail.add(tails[1 + i].multiply(cell.side(i)));
        }
        return tail.magnitude() == 0 ? sum : sum.add(1, cell.constant(tail));
    }

    long bytes() {
        return 64 + 48L * heads.length;
    }
}
