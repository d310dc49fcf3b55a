package org.supnet.internal.fit;

import java.util.Optional;
import org.supnet.internal.fit.LeastSquares.Tangent;
import org.supnet.internal.linalg.Triangular;
import org.supnet.internal.linalg.Vectors;
import org.supnet.internal.work.Meter;

/**
 * Levenberg-Marquardt, one step at a time, so that callers keep their own stopping rules.
 *
 * <p>The good fits of a network lie along narrow, curved valleys, which a straight step soon leaves. A step that
 * disappoints is therefore bent back: the damped problem is solved again from the residuals at its end, with the
 * factorisation already made. The first such correction is geodesic acceleration (Transtrum and Sethna, 2012) with a
 * finite difference as long as the step.
 *
 * @param <P> the type of the problem's points
 */
public final class LevenbergMarquardt<P extends LeastSquares<P>> {
    private static final int MOST_CORRECTIONS = 5;
    private static final int MOST_REJECTIONS = 10;

    /** The share of the predicted decrease that makes a step good. */
    private static final double GOOD = 0.7;

    private final Meter meter;
    private P current;
    private double damping = Double.NaN;

    public LevenbergMarquardt(P start, Meter meter) {
        this.meter = meter;
        this.current = start;
    }

    /** Returns the best point so far. */
    public P current() {
        return current;
    }

    /** Goes on from a point of a slightly changed problem, with the damping learned so far. */
    public void continueFrom(P point) {
        current = point;
    }

    /** Lowers the cost. Returns false, with nothing changed, at a minimum or when the meter is exhausted. */
    public boolean step() {
        double cost = current.cost();
        if (meter.exhausted() || !(cost > 0 && cost < Double.POSITIVE_INFINITY)) {
            return false;
        }
        Tangent<P> tangent = current.tangent();
        DampedSystem system = tangent.system();
        double[] gradient = tangent.gradient();
        damping = Math.max(system.leastDamping(), Double.isNaN(damping) ? cost : damping);
        for (int rejected = 0; rejected < MOST_REJECTIONS && !meter.exhausted(); rejected++) {
            Optional<Triangular> factor = system.factor(damping, meter);
            if (factor.isPresent()) {
                double[] step = descent(factor.get(), gradient);
                double predicted = damping * Vectors.dot(step, step) - Vectors.dot(gradient, step);
                if (!(predicted > 1e-14 * cost)) {
                    break;
                }
                P trial = bend(tangent, factor.get(), step, cost - GOOD * predicted);
                double gain = (cost - trial.cost()) / predicted;
                if (gain > 0) {
                    damping *= gain > GOOD ? 0.25 : gain > 0.25 ? 1 : 2;
                    current = trial;
                    return true;
                }
            }
            damping *= 4 << rejected;
        }
        damping = Double.NaN;
        return false;
    }

    /** Returns the end of the step, corrected until its cost is good enough or stops falling. */
    private P bend(Tangent<P> tangent, Triangular factor, double[] step, double goodCost) {
        double length = Vectors.norm(step);
        P best = tangent.at(step);
        for (int k = 0; k < MOST_CORRECTIONS && best.cost() > goodCost && !meter.exhausted(); k++) {
            double[] gradient = tangent.gradientAt(best).orElse(null);
            if (gradient == null) {
                break;
            }
            Vectors.addScaled(gradient, damping, step);
            double[] correction = descent(factor, gradient);
            if (!(Vectors.norm(correction) < length)) {
                break;
            }
            Vectors.addScaled(step, 1, correction);
            P bent = tangent.at(step);
            if (!(bent.cost() < best.cost())) {
                break;
            }
            best = bent;
        }
        return best;
    }

    private static double[] descent(Triangular factor, double[] gradient) {
        double[] step = factor.solveNormal(gradient);
        Vectors.scale(step, -1);
        return step;
    }
}
