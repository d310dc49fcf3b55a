package org.supnet.internal.taylor;

/** How an amount divides among the inputs. It only guides the choice of a side to split: no bound rests on it. */
final class Shares {
    /** Nothing to divide, or only one input to give it to. */
    static final Shares NONE = new Shares(new double[0], 0);

    /** Stands for an infinite amount, and leaves room to add many of them. */
    private static final double HUGE = 1e290;

    private final double[] amounts;
    private final double total;

    private Shares(double[] amounts, double total) {
        this.amounts = amounts;
        this.total = total;
    }

    /** Takes over an array of amounts that are not negative. */
    static Shares of(double[] amounts) {
        double total = 0;
        for (int i = 0; i < amounts.length; i++) {
            amounts[i] = capped(amounts[i]);
            total += amounts[i];
        }
        return amounts.length > 1 && total > 0 ? new Shares(amounts, total) : NONE;
    }

    /** Returns these shares and a further amount, which is divided as the other shares are. */
    Shares plus(double amount, Shares other) {
        if (other.total == 0 || amount == 0) {
            return this;
        }
        double[] sum = total == 0 ? new double[other.amounts.length] : amounts.clone();
        for (int i = 0; i < sum.length; i++) {
            sum[i] += capped(amount) * other.fraction(i);
        }
        return of(sum);
    }

    double fraction(int input) {
        return total == 0 ? 0 : amounts[input] / total;
    }

    private static double capped(double amount) {
        return amount < HUGE ? amount : HUGE;
    }
}
