package org.supnet.internal.proof;

import java.util.Arrays;
import org.supnet.function.Box;
import org.supnet.function.Enclosable;
import org.supnet.internal.taylor.Cell;
import org.supnet.internal.taylor.TaylorModel;

/** A function that offers nothing but its enclosures, so that its models are constants. */
record Opaque(Enclosable function) implements Restriction {
    @Override
    public TaylorModel model(Cell cell) {
        double[] lows = new double[cell.dimension()];
        double[] highs = new double[lows.length];
        Arrays.setAll(lows, i -> cell.side(i).lower());
        Arrays.setAll(highs, i -> cell.side(i).upper());
        return cell.constant(function.enclose(Box.of(lows, highs)));
    }

    @Override
    public long work(Terms terms) {
        return 300;
    }

    @Override
    public int order(int wanted) {
        return function instanceof Zero ? wanted : 2;
    }
}
