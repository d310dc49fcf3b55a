package org.supnet.train;

import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.supnet.budget.StopReason;
import org.supnet.internal.backprop.Architecture;
import org.supnet.internal.linalg.Vectors;

/** A trained network, in the units of training. */
final class Candidate {
    /** The least error on held-out rows first, and among those without any, the least loss. */
    static final Comparator<Candidate> BEST_FIRST =
            Comparator.comparingDouble(Candidate::error).thenComparingDouble(candidate -> candidate.loss);

    final Architecture shape;
    final double[] parameters;
    final double loss;

    /** The residuals at rows that it was not fitted to, measured or estimated. */
    final double @Nullable [] heldOut;

    final double[] history;
    final StopReason stopReason;

    Candidate(
            Architecture shape,
            double[] parameters,
            double loss,
            double @Nullable [] heldOut,
            double[] history,
            StopReason stopReason) {
        this.shape = shape;
        this.parameters = parameters;
        this.loss = loss;
        this.heldOut = heldOut;
        this.history = history;
        this.stopReason = stopReason;
    }

    /** Returns the mean of shallow networks as one network that has all their neurons. The history is the first's. */
    static Candidate mean(List<Candidate> members) {
        Candidate first = members.get(0);
        int width = members.stream().mapToInt(Candidate::width).sum();
        Architecture shape = Architecture.of(first.shape.fanIn(0), first.shape.activation(0), width);
        double[] parameters = new double[shape.parameters()];
        double[] heldOut = first.heldOut == null ? null : new double[first.heldOut.length];
        double share = 1.0 / members.size();
        int next = 0;
        for (Candidate member : members) {
            int outputs = member.shape.weights(1, 0);
            System.arraycopy(member.parameters, 0, parameters, shape.weights(0, next), outputs);
            for (int j = 0; j < member.width(); j++) {
                parameters[shape.weights(1, 0) + next++] = share * member.parameters[outputs + j];
            }
            parameters[shape.bias(1, 0)] += share * member.parameters[member.shape.bias(1, 0)];
            if (heldOut != null && member.heldOut != null) {
                Vectors.addScaled(heldOut, share, member.heldOut);
            }
        }
        return new Candidate(shape, parameters, first.loss, heldOut, first.history, first.stopReason);
    }

    Candidate stoppedBy(StopReason reason) {
        return new Candidate(shape, parameters, loss, heldOut, history, reason);
    }

    int width() {
        return shape.width(0);
    }

    /** Returns the root mean square of the held-out residuals, or infinity if there are none. */
    double error() {
        return heldOut == null ? Double.POSITIVE_INFINITY : Vectors.norm(heldOut) / Math.sqrt(heldOut.length);
    }
}
