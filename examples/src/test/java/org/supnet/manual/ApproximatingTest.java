package org.supnet.manual;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;
import org.supnet.Approximation;
import org.supnet.Approximator;
import org.supnet.ToleranceNotMetException;
import org.supnet.function.Box;
import org.supnet.function.Formula;
import org.supnet.function.RealFunction;
import org.supnet.network.Activation;

class ApproximatingTest {
    @Test
    void aFormula() {
        // snippet: formula
        Formula f = Formula.parse("exp(-x^2) * cos(y)");
        Approximation a = Approximator.of(Activation.TANH).approximate(f, Box.cube(2, -1, 1), 1e-3);
        int width = a.network().width();
        double error = a.error(); // the proven bound, plus rounding
        double y = a.value(new double[] {0.5, -0.25}); // refuses a point outside the box
        // end
        assertThat(width).isBetween(1, 20);
        assertThat(error).isLessThanOrEqualTo(1e-3);
        assertThat(y).isCloseTo(Math.exp(-0.25) * Math.cos(0.25), within(error));
    }

    @Test
    void aMiss() {
        double floor = 0;
        // snippet: miss
        try {
            Approximator.of(Activation.polynomial(0, 0, 1)).approximate(Formula.parse("|x|"), Box.of(-1, 1), 0.01);
        } catch (ToleranceNotMetException miss) {
            floor = miss.best().error(); // 1/8: no quadratic is closer
        }
        // end
        assertThat(floor).isBetween(0.125, 0.1253);
    }

    @Test
    void aLambda() {
        // snippet: lambda
        RealFunction slow = RealFunction.of(2, p -> Math.log(1 + p[0] + p[0] * p[1]));
        Approximation a =
                Approximator.of(Activation.TANH).withCallLimit(500).approximate(slow, Box.cube(2, 0, 1), 1e-3);
        long calls = a.calls();
        double unseen = a.heldOutError().orElseThrow();
        // end
        assertThat(calls).isLessThanOrEqualTo(500);
        assertThat(unseen).isLessThanOrEqualTo(1e-3);
    }
}
