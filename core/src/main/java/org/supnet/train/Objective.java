package org.supnet.train;

import java.util.Arrays;
import org.supnet.internal.backprop.Architecture;
import org.supnet.internal.backprop.Residuals;
import org.supnet.internal.backprop.Rows;
import org.supnet.internal.linalg.Vectors;
import org.supnet.internal.work.Meter;

/** The loss ½·mean(rᵢ²) + ½·Σ decayₖ·θₖ², of the parameters θ. */
final class Objective {
    final Residuals residuals;
    final Rows rows;
    final double[] decay;

    Objective(Residuals residuals, Rows rows, double[] decay) {
        this.residuals = residuals;
        this.rows = rows;
        this.decay = decay;
    }

    /** Returns the loss in which every weight, and no bias, decays alike. */
    static Objective of(Architecture shape, Rows rows, double weightDecay, Meter meter) {
        double[] decay = new double[shape.parameters()];
        for (int l = 0; l < shape.depth(); l++) {
            for (int j = 0; j < shape.width(l); j++) {
                Arrays.fill(decay, shape.weights(l, j), shape.bias(l, j), weightDecay);
            }
        }
        return new Objective(new Residuals(shape, meter), rows, decay);
    }

    Objective on(Rows others) {
        return new Objective(residuals, others, decay);
    }

    Objective withDecay(double[] other) {
        return new Objective(residuals, rows, other);
    }

    Architecture shape() {
        return residuals.shape();
    }

    Meter meter() {
        return residuals.meter();
    }

    double[] residualsAt(double[] parameters) {
        return residuals.at(parameters, rows);
    }

    /** Returns the loss, given the residuals at these parameters. */
    double loss(double[] parameters, double[] residualsThere) {
        return loss(parameters, Vectors.dot(residualsThere, residualsThere));
    }

    /** Returns the loss, and overwrites the gradient with the loss's. */
    double lossAndGradient(double[] parameters, double[] gradient) {
        double squares = residuals.gradient(parameters, rows, gradient);
        completeGradient(parameters, gradient);
        return loss(parameters, squares);
    }

    /** Turns Jᵀr into the gradient of the loss. */
    void completeGradient(double[] parameters, double[] gradient) {
        double share = 1.0 / rows.size();
        for (int k = 0; k < gradient.length; k++) {
            gradient[k] = share * gradient[k] + decay[k] * parameters[k];
        }
    }

    /** An infinite parameter makes this NaN or infinite even if it has no decay, so such a point is never kept. */
    private double loss(double[] parameters, double squares) {
        double penalty = 0;
        for (int k = 0; k < parameters.length; k++) {
            penalty += decay[k] * parameters[k] * parameters[k];
        }
        return (squares / rows.size() + penalty) / 2;
    }
}
