package org.supnet.internal.expression;

import java.math.BigDecimal;
import java.util.function.IntFunction;
import org.supnet.internal.elementary.Series;
import org.supnet.internal.taylor.Cell;
import org.supnet.internal.taylor.TaylorModel;
import org.supnet.interval.Interval;

/**
 * A value z of a pivot at which a quotient is 0/0. Division fails there and cancels badly nearby, so the quotient is
 * replaced by its Taylor polynomial about z.
 *
 * <p>When the quotient depends on nothing but the pivot, as sin(r)/r does, one polynomial that is exact to rounding is
 * made in advance for a whole neighbourhood: the patch. Otherwise one is made for each cell on which division fails.
 */
final class Singularity {
    /** At a quarter of the radius of convergence, terms of this degree are near rounding level. */
    private static final int PATCH_DEGREE = 26;

    /** The highest order of a zero that is sure to be cancelled. */
    private static final int SPARE_ORDERS = 12;

    private static final int MOST_HALVINGS = 40;

    private final Slice quotient;
    private final int pivot;
    private final double z;
    private final Interval[] patch;
    private final double radius;

    private Singularity(Slice quotient, int pivot, double z, Interval[] patch, double radius) {
        this.quotient = quotient;
        this.pivot = pivot;
        this.z = z;
        this.patch = patch;
        this.radius = radius;
    }

    static Singularity withoutPatch(Slice quotient, int pivot, double z) {
        return new Singularity(quotient, pivot, z, new Interval[0], 0);
    }

    /** Halves the neighbourhood until the remainder is below rounding level. There is no patch at a true pole. */
    static Singularity withPatch(Slice quotient, int pivot, double z, IntFunction<Interval> constants) {
        int order = PATCH_DEGREE + SPARE_ORDERS;
        Series at = quotient.at(z, order, constants);
        double radius = firstRadius(at);
        for (int i = 0; i < MOST_HALVINGS && at.order() > 0 && radius > 0; i++, radius /= 2) {
            Interval near = Interval.of(-radius, radius).add(z);
            Interval[] c = quotient.around(z, near, order, constants).coefficients(PATCH_DEGREE);
            if (isSharp(c, radius)) {
                return new Singularity(quotient, pivot, z, c, radius);
            }
        }
        return withoutPatch(quotient, pivot, z);
    }

    /** The radius at which each later term is at most a quarter of the leading one per degree, so nothing cancels. */
    private static double firstRadius(Series at) {
        int leading = 0;
        while (leading < at.order() && at.coefficient(leading).contains(0)) {
            leading++;
        }
        double radius = Double.POSITIVE_INFINITY;
        for (int k = leading + 1; k <= at.order(); k++) {
            double ratio =
                    at.coefficient(leading).magnitude() / at.coefficient(k).magnitude();
            radius = Math.min(radius, Math.exp(Math.log(ratio) / (k - leading)) / 4);
        }
        return Double.isFinite(radius) ? radius : 1;
    }

    private static boolean isSharp(Interval[] c, double radius) {
        double largest = 0;
        double power = 1;
        for (int k = 0; k < c.length - 1; k++, power *= radius) {
            largest = Math.max(largest, c[k].magnitude() * power);
        }
        Interval last = c[c.length - 1];
        return last.isDefined() && Double.isFinite(largest) && last.width() * power <= 0x1p-54 * largest;
    }

    int pivot() {
        return pivot;
    }

    /** Returns whether the patch holds at all these values of the pivot. */
    boolean covers(Interval x) {
        return radius > 0 && x.isDefined() && x.add(-z).magnitude() <= radius;
    }

    /** Returns the quotient's model from that of a pivot which the patch covers. */
    TaylorModel patch(TaylorModel x) {
        return horner(patch, x);
    }

    /** Returns the quotient's model from an expansion made for this cell. */
    TaylorModel expand(TaylorModel x, IntFunction<Interval> parameters) {
        int degree = x.cell().monomials().order() + 1;
        Slice.Taylor series = quotient.around(z, x.range(), degree + SPARE_ORDERS, parameters);
        return horner(series.coefficients(degree), x).within(series.over().value());
    }

    private TaylorModel horner(Interval[] c, TaylorModel x) {
        Cell cell = x.cell();
        TaylorModel h = x.subtract(cell.constant(Interval.of(z)));
        TaylorModel sum = cell.constant(c[c.length - 1]);
        for (int k = c.length - 2; k >= 0; k--) {
            sum = sum.multiply(h).add(cell.constant(c[k]));
        }
        return sum;
    }

    /** Writes if(|x − z| &lt; radius, patch, otherwise), for evaluation in doubles. */
    int write(Tape tape, int x, int otherwise) {
        if (radius == 0) {
            return otherwise;
        }
        int h = tape.subtract(x, number(tape, z));
        int sum = tape.constant(Constant.within(patch[patch.length - 1]));
        for (int k = patch.length - 2; k >= 0; k--) {
            sum = tape.add(tape.multiply(sum, h), tape.constant(Constant.within(patch[k])));
        }
        return tape.ifLess(tape.max(h, tape.negate(h)), number(tape, radius), sum, otherwise);
    }

    private static int number(Tape tape, double x) {
        return tape.constant(Constant.of(BigDecimal.valueOf(x)));
    }
}
