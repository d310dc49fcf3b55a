package org.supnet.train;

import java.util.Arrays;
import org.supnet.internal.backprop.Architecture;
import org.supnet.internal.backprop.Batch;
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
        return loss(parameters, Vectors.dot(residualsThere, residualsThere) / residualsThere.length);
    }

    /** Returns the loss on a batch of the rows, and overwrites the gradient with that loss's. */
    double lossAndGradient(double[] parameters, Batch batch, double[] gradient) {
        double squares = residuals.gradient(parameters, batch, gradient);
        completeGradient(parameters, batch.size(), gradient);
        return loss(parameters, squares / batch.size());
    }

    /** Turns Jᵀr over so many rows into the gradient of the loss. */
    void completeGradient(double[] parameters, int size, double[] gradient) {
        double share = 1.0 / size;
        for (int k = 0; k < gradient.length; k++) {
            gradient[k] = share * gradient[k] + decay[k] * parameters[k];
        }
    }

    /** An infinite parameter makes this NaN or infinite even if it has no decay, so such a point is never kept. */
    private double loss(double[] parameters, double meanSquare) {
        double penalty = 0;
        for (int k = 0; k < parameters.length; k++) {
            penalty += decay[k] * parameters[k] * parameters[k];
        }
        return (meanSquare + penalty) / 2;
    }
}
