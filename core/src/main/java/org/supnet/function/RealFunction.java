package org.supnet.function;

import java.util.Arrays;
import java.util.Objects;
import java.util.function.DoubleUnaryOperator;
import java.util.function.ToDoubleFunction;
import org.supnet.internal.check.Require;

/**
 * A real function of one or more real inputs. It can be sampled; only an {@code Enclosable} can also be proven.
 *
 * <p>The library calls a function of yours from one thread, unless you allow more, and only inside the box given.
 */
public interface RealFunction {
    /** Returns the function of one input that the lambda computes. */
    static RealFunction of(DoubleUnaryOperator function) {
        Objects.requireNonNull(function, "function");
        return of(1, point -> function.applyAsDouble(point[0]));
    }

    /** Returns the function of several inputs that the lambda computes. The lambda may keep or change its argument. */
    static RealFunction of(int inputs, ToDoubleFunction<double[]> function) {
        Require.inputs(inputs);
        Objects.requireNonNull(function, "function");
        return new RealFunction() {
            @Override
            public int inputs() {
                return inputs;
            }

            @Override
            public double value(double[] point) {
                Require.coordinates(point.length, inputs);
                return function.applyAsDouble(point.clone());
            }
        };
    }

    /** Returns the number of inputs. */
    int inputs();

    /** Returns the value at a point, which has one coordinate for each input. */
    double value(double[] point);

    /** Returns the value of a function of one input. */
    default double value(double x) {
        return value(new double[] {x});
    }

    /** Returns the values of a function of one input. */
    default double[] values(double[] xs) {
        return Arrays.stream(xs).map(this::value).toArray();
    }

    /** Returns the values at many points, given as a row for each point. */
    default double[] values(double[][] points) {
        return Arrays.stream(points).mapToDouble(this::value).toArray();
    }
}
