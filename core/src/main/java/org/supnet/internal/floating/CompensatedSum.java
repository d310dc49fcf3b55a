package org.supnet.internal.floating;

import static org.supnet.internal.floating.Roundoff.UNIT;

/** A sum of products in twice the working precision, whose error does not grow with the number of terms. Mutable. */
public final class CompensatedSum {
    private double high;
    private double low;
    private double error;

    /** Adds x. */
    public void add(double x) {
        double sum = high + x;
        addLow(Directed.sumError(high, x, sum));
        high = sum;
    }

    /** Adds a × b. */
    public void addProduct(double a, double b) {
        double product = a * b;
        add(product);
        if (Directed.isModerate(a) && Directed.isModerate(b)) {
            addLow(Directed.productError(a, b, product));
        } else {
            error += UNIT * Math.abs(product);
        }
    }

    private void addLow(double x) {
        low += x;
        error += UNIT * Math.abs(low);
    }

    /** Returns the sum, rounded. */
    public double value() {
        return high + low;
    }

    /** Returns the most that {@link #value} is off by, still to be passed through {@link Roundoff#inflate}. */
    public double error() {
        return error + Math.abs(Directed.sumError(high, low, value()));
    }
}
