package org.supnet.train;

import java.util.ArrayList;
import java.util.List;
import org.supnet.internal.linalg.Vectors;

/** Limited-memory BFGS, with a line search for the weak Wolfe conditions, which also suits networks with kinks. */
final class Lbfgs implements Optimizer {
    private static final int MEMORY = 20;
    private static final int MOST_TRIALS = 40;
    private static final double SUFFICIENT_DECREASE = 1e-4;
    private static final double CURVATURE = 0.9;

    private final Objective objective;
    private final List<Secant> secants = new ArrayList<>();
    private Point current;

    Lbfgs(Objective objective, double[] start) {
        this.objective = objective;
        this.current = new Point(start.clone());
    }

    @Override
    public boolean step() {
        Point next = search(direction());
        if (next == current && !secants.isEmpty()) {
            secants.clear();
            next = search(direction());
        }
        if (next == current) {
            return false;
        }
        Secant secant = new Secant(current, next);
        if (secant.curvature > 0) {
            secants.add(secant);
        }
        if (secants.size() > MEMORY) {
            secants.remove(0);
        }
        current = next;
        return true;
    }

    /** The two-loop recursion for −H·gradient. With no secants, a step of at most unit length down the gradient. */
    private double[] direction() {
        double[] q = current.gradient.clone();
        double[] alpha = new double[secants.size()];
        for (int i = alpha.length - 1; i >= 0; i--) {
            Secant secant = secants.get(i);
            alpha[i] = Vectors.dot(secant.step, q) / secant.curvature;
            Vectors.addScaled(q, -alpha[i], secant.change);
        }
        Vectors.scale(
                q,
                secants.isEmpty()
                        ? 1 / Math.max(1, Vectors.norm(q))
                        : secants.get(alpha.length - 1).scale());
        for (int i = 0; i < alpha.length; i++) {
            Secant secant = secants.get(i);
            Vectors.addScaled(q, alpha[i] - Vectors.dot(secant.change, q) / secant.curvature, secant.step);
        }
        Vectors.scale(q, -1);
        objective.meter().spend(2L * q.length * alpha.length);
        return q;
    }

    /** Doubles a step that is too short and bisects once one is too long. Returns the current point if none is lower. */
    private Point search(double[] direction) {
        double slope = Vectors.dot(current.gradient, direction);
        Point best = current;
        double tooShort = 0;
        double tooLong = Double.POSITIVE_INFINITY;
        double length = 1;
        for (int trial = 0;
                trial < MOST_TRIALS && slope < 0 && !objective.meter().exhausted();
                trial++) {
            double[] moved = current.parameters.clone();
            Vectors.addScaled(moved, length, direction);
            Point point = new Point(moved);
            if (point.loss < current.loss + SUFFICIENT_DECREASE * length * slope) {
                best = point;
                if (Vectors.dot(point.gradient, direction) >= CURVATURE * slope) {
                    break;
                }
                tooShort = length;
            } else {
                tooLong = length;
            }
            length = Double.isFinite(tooLong) ? (tooShort + tooLong) / 2 : 2 * length;
        }
        return best;
    }

    @Override
    public double[] parameters() {
        return current.parameters;
    }

    @Override
    public double loss() {
        return current.loss;
    }

    private final class Point {
        final double[] parameters;
        final double[] gradient;
        final double loss;

        Point(double[] parameters) {
            this.parameters = parameters;
            this.gradient = new double[parameters.length];
            this.loss = objective.lossAndGradient(parameters, objective.rows, gradient);
        }
    }

    /** A step and the change of the gradient along it. */
    private static final class Secant {
        final double[] step;
        final double[] change;
        final double curvature;

        Secant(Point from, Point to) {
            this.step = to.parameters.clone();
            this.change = to.gradient.clone();
            Vectors.addScaled(step, -1, from.parameters);
            Vectors.addScaled(change, -1, from.gradient);
            this.curvature = Vectors.dot(step, change);
        }

        double scale() {
            return curvature / Vectors.dot(change, change);
        }
    }
}
