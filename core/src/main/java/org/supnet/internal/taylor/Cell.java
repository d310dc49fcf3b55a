package org.supnet.internal.taylor;

import java.util.function.Function;
import org.supnet.internal.elementary.Argument;
import org.supnet.internal.elementary.Expansion;
import org.supnet.interval.Interval;

/**
 * A box on which {@link TaylorModel}s hold, in coordinates t with xᵢ = center(i) + radius(i) tᵢ. Every point of the box
 * has |tᵢ| ≤ 1. Radii are rounded up, so tᵢ = ±1 may be just outside the box, where a model promises nothing. Immutable.
 */
public final class Cell {
    private final Argument[] sides;
    private final Monomials monomials;

    private Cell(Argument[] sides, Monomials monomials) {
        this.sides = sides;
        this.monomials = monomials;
    }

    /** Returns the cell between finite corners, for models of this order. An order of 0 is raised to 1. */
    public static Cell of(double[] lows, double[] highs, int order) {
        Argument[] sides = new Argument[lows.length];
        for (int i = 0; i < sides.length; i++) {
            Interval side = Interval.of(lows[i], highs[i]);
            sides[i] = new Argument(side.midpoint(), side.radius(), side, false);
        }
        return new Cell(sides, Monomials.of(sides.length, Math.max(1, order)));
    }

    /** Expands a function of one variable that is given by its model on a cell. */
    public static Expansion expand(Function<Cell, TaylorModel> model, Argument x, int order) {
        Cell line = new Cell(new Argument[] {x}, Monomials.of(1, order));
        return model.apply(line).toExpansion();
    }

    /** Returns the cell without its boundary, so that a jump on the boundary is not seen. A flat side stays as it is. */
    public Cell open() {
        Argument[] inner = new Argument[sides.length];
        for (int i = 0; i < inner.length; i++) {
            inner[i] = new Argument(center(i), radius(i), side(i), !side(i).isPoint());
        }
        return new Cell(inner, monomials);
    }

    /** Returns the number of inputs. */
    public int dimension() {
        return sides.length;
    }

    /** Returns the monomials of this cell's models. */
    public Monomials monomials() {
        return monomials;
    }

    /** Returns the middle of side i. */
    public double center(int i) {
        return sides[i].center();
    }

    /** Returns half the length of side i, rounded up. */
    public double radius(int i) {
        return sides[i].radius();
    }

    /** Returns the values of input i. */
    public Interval side(int i) {
        return sides[i].range();
    }

    boolean isOpen(int i) {
        return sides[i].open();
    }

    /** Returns the model of input i. */
    public TaylorModel variable(int i) {
        double[] coefficients = new double[monomials.size()];
        coefficients[0] = center(i);
        coefficients[1 + i] = radius(i);
        return TaylorModel.of(this, new Polynomial(monomials, coefficients, 0), side(i), isOpen(i), Shares.NONE);
    }

    /** Returns the model of a function of which only the range is known. That may be unbounded, or not defined. */
    public TaylorModel constant(Interval range) {
        return TaylorModel.of(this, Polynomial.constant(monomials, range), range, false, Shares.NONE);
    }
}
