package org.supnet.norm;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.supnet.budget.Budget;
import org.supnet.function.Box;
import org.supnet.internal.work.Meter;
import org.supnet.interval.Interval;

class AnnihilatorTest {
    private static Optional<Interval[]> ofLines(double[] masses, double... xs) {
        double[][] points = Arrays.stream(xs).mapToObj(x -> new double[] {x}).toArray(double[][]::new);
        return Annihilator.near(masses, points, new PolynomialSpan(Box.of(-1, 2), 1), Meter.start(Budget.standard()));
    }

    @Test
    void enclosesTheExactMassesHoweverWrongTheGivenOnes() {
        double[] exact = {0.375, -0.5, 0.125};
        for (double slip : new double[] {0, 1e-9, -0.1, -0.375, 3}) {
            Interval[] masses = ofLines(new double[] {0.375 + slip, -0.5, 0.125}, 0, 0.25, 1)
                    .orElseThrow();
            for (int k = 0; k < 3; k++) {
                assertThat(masses[k].contains(exact[k])).isTrue();
                assertThat(masses[k].radius()).isLessThan(Math.abs(slip) + 1e-14);
            }
        }
    }

    @Test
    void verifiesNothingOnPointsThatDoNotFixTheMasses() {
        assertThat(ofLines(new double[] {0.25, -0.5, 0.25}, 1, 1, 1)).isEmpty();
        assertThat(ofLines(new double[] {0.25, -0.5, 0.25}, 0, 1e-17, 2e-17)).isEmpty();
        assertThat(ofLines(new double[] {0.5, -0.5}, 0, 1)).isEmpty();
    }

    /** One function, which is 1 at the first point and only known to be in a range at the second. */
    private static Optional<Interval[]> ofOne(Interval second, Meter meter) {
        ScriptedSpan span = new ScriptedSpan(x -> new Interval[] {x[0] == 0 ? Interval.ONE : second}, k -> 0);
        return Annihilator.near(new double[] {0.5, -0.5}, new double[][] {{0}, {1}}, span, meter);
    }

    @Test
    void enclosesTheMassesOfEveryFunctionWithinTheEnclosures() {
        Meter meter = Meter.start(Budget.standard());
        Interval mass = ofOne(Interval.of(0.25, 1.75), meter).orElseThrow()[1];
        assertThat(mass.contains(Interval.of(-1).divide(Interval.of(1.25 + 1e-9, 2.75))))
                .isTrue();
        assertThat(meter.spent()).isEqualTo(30 * 2 * 2 * 2);

        assertThat(ofOne(Interval.of(-1, 3), meter)).isEmpty();
        assertThat(ofOne(Interval.ONE.undefined(), meter)).isEmpty();
    }
}
