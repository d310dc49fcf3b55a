package org.supnet.train;

import java.util.SplittableRandom;
import org.supnet.internal.backprop.Batch;
import org.supnet.internal.linalg.Vectors;
import org.supnet.internal.work.Meter;

/** Gradient descent and Adam. An iteration is an epoch, and its loss is the mean over its batches. */
final class FirstOrder implements Optimizer {
    /** A learning rate that falls from one value to another along half a cosine. */
    record Schedule(double initial, double last) {
        double at(double progress) {
            return last + (initial - last) * (1 + Math.cos(Math.PI * progress)) / 2;
        }
    }

    /** Moves the parameters against a gradient. */
    interface Rule {
        Rule DESCENT = (parameters, gradient, rate) -> Vectors.addScaled(parameters, -rate, gradient);

        void move(double[] parameters, double[] gradient, double rate);
    }

    /** Kingma and Ba's rule, with their constants. */
    static final class Adam implements Rule {
        private static final double BETA1 = 0.9;
        private static final double BETA2 = 0.999;
        private static final double EPSILON = 1e-8;

        /** Keeps the moments of a dead neuron from decaying into subnormal numbers, which are slow. */
        private static final double TINY = 1e-100;

        private final double[] mean;
        private final double[] square;
        private long steps;

        Adam(int parameters) {
            this.mean = new double[parameters];
            this.square = new double[parameters];
        }

        @Override
        public void move(double[] parameters, double[] gradient, double rate) {
            steps++;
            double stride = rate / (1 - Math.pow(BETA1, (double) steps));
            double unbias = 1 / (1 - Math.pow(BETA2, (double) steps));
            for (int k = 0; k < mean.length; k++) {
                mean[k] = BETA1 * mean[k] + (1 - BETA1) * gradient[k] + TINY - TINY;
            }
            for (int k = 0; k < mean.length; k++) {
                square[k] = BETA2 * square[k] + (1 - BETA2) * gradient[k] * gradient[k] + TINY;
            }
            for (int k = 0; k < mean.length; k++) {
                parameters[k] -= stride * mean[k] / (Math.sqrt(unbias * square[k]) + EPSILON);
            }
        }
    }

    private final Objective objective;
    private final Meter meter;
    private final Rule rule;
    private final Schedule schedule;
    private final Batches batches;
    private final double plannedSteps;
    private final double[] parameters;
    private final double[] lastGood;
    private final double[] gradient;
    private long steps;
    private double loss;

    FirstOrder(Objective objective, double[] start, Rule rule, Schedule schedule, Batches batches, int epochs) {
        this.objective = objective;
        this.meter = objective.meter();
        this.rule = rule;
        this.schedule = schedule;
        this.batches = batches;
        this.plannedSteps = (double) epochs * batches.perEpoch();
        this.parameters = start.clone();
        this.lastGood = start.clone();
        this.gradient = new double[start.length];
        this.loss = objective.lossAndGradient(parameters, batches.next(), gradient);
    }

    /**
     * Returns a rate at which gradient descent is stable at the start: the mean of ‖∂N/∂θ‖² is the trace of the
     * Gauss-Newton Hessian, so it bounds the largest eigenvalue, and rates below 2 over that eigenvalue converge.
     */
    static Schedule stableRate(Objective objective, double[] start, SplittableRandom random) {
        Batch some = Batches.some(objective.rows, 256, random);
        double[] trace = {Vectors.maxAbs(objective.decay, start.length)};
        objective.residuals.jacobian(start, some, (columns, from) -> {
            for (double[] column : columns) {
                trace[0] += Vectors.dot(column, column) / some.size();
            }
        });
        double rate = trace[0] > 0 ? 1 / trace[0] : 1;
        return new Schedule(rate, rate);
    }

    /** Each gradient is taken one move ahead, so that with a full batch the loss is exactly that of the parameters. */
    @Override
    public boolean step() {
        double sum = 0;
        int done = 0;
        while (done < batches.perEpoch() && Double.isFinite(sum) && !meter.exhausted()) {
            System.arraycopy(parameters, 0, lastGood, 0, parameters.length);
            rule.move(parameters, gradient, schedule.at(progress()));
            double batchLoss = objective.lossAndGradient(parameters, batches.next(), gradient);
            if (meter.cancelled()) {
                System.arraycopy(lastGood, 0, parameters, 0, parameters.length);
                break;
            }
            sum += batchLoss;
            done++;
            steps++;
        }
        loss = done > 0 ? sum / done : loss;
        return done > 0;
    }

    /** The rate reaches its last value when the epochs or the work run out, whichever comes first. */
    private double progress() {
        return Math.max(steps / plannedSteps, meter.spent() / (meter.spent() + (double) meter.remaining()));
    }

    @Override
    public double[] parameters() {
        return parameters;
    }

    @Override
    public double loss() {
        return loss;
    }

    @Override
    public boolean descends() {
        return false;
    }
}
