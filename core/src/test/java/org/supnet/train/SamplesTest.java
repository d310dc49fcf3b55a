package org.supnet.train;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.supnet.function.Box;
import org.supnet.function.RealFunction;
import org.supnet.function.UndefinedException;

class SamplesTest {
    private static final RealFunction SUM = RealFunction.of(2, p -> p[0] + p[1]);
    private static final RealFunction ZERO = RealFunction.of(x -> 0);

    @Test
    void aGridHasEveryCombinationWithTheLastInputFastest() {
        Samples samples = Samples.grid(SUM, Box.of(new double[] {0, 10}, new double[] {2, 30}), 3);
        assertThat(samples.targets()).containsExactly(10, 20, 30, 11, 21, 31, 12, 22, 32);
    }

    @Test
    void chebyshevPointsAreTheExtrema() {
        assertThat(Samples.chebyshev(ZERO, Box.of(-1, 1), 4).column(0))
                .containsExactly(new double[] {-1, -0.5, 0.5, 1}, within(1e-15));
    }

    @Test
    void everyDesignStaysInTheBoxAndFillsIt() {
        Box box = Box.of(new double[] {0.1, -7}, new double[] {0.3, -6});
        for (Samples samples : List.of(
                Samples.grid(SUM, box, 30),
                Samples.chebyshev(SUM, box, 30),
                Samples.sobol(SUM, box, 900),
                Samples.random(SUM, box, 900, 1))) {
            assertThat(Arrays.asList(samples.points())).hasSize(900).allMatch(box::contains);
            assertThat(samples.box().width(1)).isGreaterThan(0.98);
            assertThat(samples.maxError(SUM)).isZero();
        }
    }

    @Test
    void errorsAreWeightedAndDoNotOverflow() {
        Samples samples = Samples.of(new double[] {0, 1, 2}, new double[] {1e200, 3e200, 1e308})
                .withWeights(new double[] {5, 3, 0});
        assertThat(samples.rmse(ZERO)).isCloseTo(2e200, within(1e186));
        assertThat(samples.maxError(ZERO)).isEqualTo(3e200);
    }

    @Test
    void arraysAreCopied() {
        double[] xs = {1, 2};
        Samples samples = Samples.of(xs, xs);
        xs[0] = 5;
        samples.column(0)[0] = 6;
        samples.targets()[0] = 7;
        assertThat(samples.point(0)).containsExactly(1);
        assertThat(samples.targets()).containsExactly(1, 2);
    }

    @Test
    void badDataIsRefusedByName() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Samples.of(new double[] {1, Double.NaN}, new double[2]))
                .withMessage("input 0 of sample 1 must be finite, but was NaN");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Samples.of(new double[3], new double[2]))
                .withMessageContaining("as many points as targets");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Samples.of(new double[0][], new double[0]))
                .withMessageContaining("at least 1");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Samples.of(new double[1], new double[1]).withWeights(new double[1]))
                .withMessageContaining("must be positive");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Samples.grid(RealFunction.of(20, p -> 0), Box.cube(20, 0, 1), 300))
                .withMessageContaining("at most");
        assertThatThrownBy(() -> Samples.grid(RealFunction.of(x -> 1 / x), Box.of(-1, 1), 3))
                .isInstanceOf(UndefinedException.class)
                .hasMessageContaining("x = 0.0");
    }
}
