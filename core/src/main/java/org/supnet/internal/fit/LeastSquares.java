package org.supnet.internal.fit;

import java.util.Optional;

/**
 * One point of a nonlinear least-squares problem with residuals r. An implementation charges its own work to the meter.
 *
 * @param <P> the implementing type
 */
public interface LeastSquares<P extends LeastSquares<P>> {
    /** Returns ‖r‖². A point where it is NaN is never accepted. */
    double cost();

    /** Returns the problem's first-order model at this point. */
    Tangent<P> tangent();

    /**
     * Local coordinates around a point, in which the residuals have the Jacobian J. Damping treats all coordinates
     * alike, so scale them to make equal steps equally bold.
     *
     * @param <P> the type of the points
     */
    interface Tangent<P> {
        /** Returns the equations for a step, from J or from JᵀJ. */
        DampedSystem system();

        /** Returns Jᵀr. */
        double[] gradient();

        /** Returns Jᵀ times the residuals at another point, if J is still at hand. Steps can then be bent. */
        default Optional<double[]> gradientAt(P point) {
            return Optional.empty();
        }

        /** Returns the point at these coordinates. The array is the caller's, and may change later. */
        P at(double[] step);
    }
}
