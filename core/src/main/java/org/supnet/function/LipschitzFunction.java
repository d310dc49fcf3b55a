package org.supnet.function;

import java.util.Arrays;
import java.util.List;
import org.supnet.internal.check.Lipschitz;
import org.supnet.internal.check.Require;
import org.supnet.interval.Interval;

/** Encloses a function by its value at the box's centre, give or take the constant times the box's radius. */
record LipschitzFunction(RealFunction function, double constant) implements Enclosable, Lipschitz {
    LipschitzFunction {
        Require.nonNegative("the Lipschitz constant", constant);
    }

    @Override
    public int inputs() {
        return function.inputs();
    }

    @Override
    public double value(double[] point) {
        return function.value(point);
    }

    @Override
    public Interval enclose(Box box) {
        Require.sides(box.dimension(), inputs());
        double[] center = box.center();
        double value = value(center);
        if (!Double.isFinite(value)) {
            throw new UndefinedException("the function returned " + value + " at " + Arrays.toString(center), center);
        }
        Interval squaredDistance = Interval.of(0);
        for (int i = 0; i < center.length; i++) {
            Interval offset = Interval.of(box.low(i), box.high(i)).subtract(Interval.of(center[i]));
            squaredDistance = squaredDistance.add(offset.square());
        }
        return Interval.of(value).add(squaredDistance.sqrt().multiply(Interval.of(-constant, constant)));
    }

    @Override
    public List<String> assumptions() {
        return List.of("the function has the Lipschitz constant " + constant);
    }
}
