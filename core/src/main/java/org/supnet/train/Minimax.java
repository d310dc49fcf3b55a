package org.supnet.train;

import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.supnet.internal.fit.Lawson;
import org.supnet.internal.fit.LeastSquares;
import org.supnet.internal.linalg.Vectors;
import org.supnet.internal.work.Meter;

/** Least squares for at most half of the iterations and work, then Lawson's iteration. The loss is ½·max rᵢ². */
final class Minimax implements Optimizer {
    /** Lawson's iteration, and the way from its points to parameters. */
    record Finish<P extends LeastSquares<P>>(Lawson<P> lawson, Function<P, double[]> parametersOf) {
        double[] best() {
            return parametersOf.apply(lawson.best());
        }
    }

    /** The share by which the largest error may be above its lower estimate at the end. */
    private static final double GAP = 0.002;

    private final Objective objective;
    private final SecondOrder leastSquares;
    private final Stall stall = new Stall(1e-3);
    private int leastSquaresSteps;
    private @Nullable Finish<?> finish;
    private double[] best;
    private double leastError = Double.POSITIVE_INFINITY;

    Minimax(Objective objective, SecondOrder leastSquares, int iterations) {
        this.objective = objective;
        this.leastSquares = leastSquares;
        this.leastSquaresSteps = (iterations + 1) / 2;
        this.best = leastSquares.parameters();
        offer(best);
    }

    @Override
    public boolean step() {
        Meter meter = objective.meter();
        if (finish == null) {
            boolean due =
                    leastSquaresSteps-- > 0 && meter.spent() < meter.remaining() && !stall.after(leastSquares.loss());
            if (due && leastSquares.step()) {
                offer(leastSquares.parameters());
                return true;
            }
            finish = leastSquares.finish();
        } else if (finish.lawson().level() * (1 + GAP) > leastError) {
            return false;
        }
        boolean moved = finish.lawson().step();
        if (moved && finish.lawson().maxError() < leastError) {
            leastError = finish.lawson().maxError();
            best = finish.best();
        }
        return moved;
    }

    private void offer(double[] parameters) {
        double error = Vectors.maxAbs(objective.residualsAt(parameters), objective.rows.size());
        if (error < leastError) {
            leastError = error;
            best = parameters;
        }
    }

    @Override
    public double[] parameters() {
        return best;
    }

    @Override
    public double loss() {
        return leastError * leastError / 2;
    }
}
