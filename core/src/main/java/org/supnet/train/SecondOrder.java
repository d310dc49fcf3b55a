package org.supnet.train;

import java.util.Arrays;
import java.util.SplittableRandom;
import org.supnet.internal.fit.Lawson;
import org.supnet.internal.fit.LevenbergMarquardt;

/** Levenberg-Marquardt on a network, which can go on to a minimax fit. */
interface SecondOrder extends Optimizer {
    /** Returns Lawson's iteration from the present parameters. */
    Minimax.Finish<?> finish();

    /** Returns the form that suits the problem. */
    static SecondOrder of(Objective objective, double[] start, SplittableRandom random) {
        return Projected.suits(objective)
                ? new Projected(objective, start)
                : new Joint(Fit.of(objective, start, random));
    }

    /** Moves all the parameters together, by the normal equations. */
    final class Joint implements SecondOrder {
        private final LevenbergMarquardt<Fit> descent;

        private Joint(Fit start) {
            this.descent = new LevenbergMarquardt<>(start, start.objective.meter());
        }

        @Override
        public boolean step() {
            return descent.step();
        }

        @Override
        public double[] parameters() {
            return descent.current().parameters;
        }

        @Override
        public double loss() {
            return descent.current().cost() / 2;
        }

        @Override
        public Minimax.Finish<Fit> finish() {
            Objective objective = descent.current().objective;
            Lawson<Fit> lawson = new Lawson<>(
                    descent.current(),
                    fit -> objective.residualsAt(fit.parameters),
                    (fit, factors) -> fit.on(objective.rows.withFactors(product(factors, objective.rows.factors()))),
                    objective.meter());
            return new Minimax.Finish<>(lawson, fit -> fit.parameters);
        }

        private static double[] product(double[] a, double[] b) {
            double[] product = new double[a.length];
            Arrays.setAll(product, i -> a[i] * b[i]);
            return product;
        }
    }
}
