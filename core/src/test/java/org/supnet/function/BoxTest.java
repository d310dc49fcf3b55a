package org.supnet.function;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import org.junit.jupiter.api.Test;
import org.supnet.interval.Interval;

class BoxTest {
    @Test
    void refusesWhatIsNoBox() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Box.of(2, 1))
                .withMessageContaining("2.0..1.0 is reversed");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Box.of(Double.NaN, 1))
                .withMessageContaining("finite");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Box.cube(65, 0, 1))
                .withMessageContaining("64");
    }

    @Test
    void pointsAlongARangeStayInIt() {
        Box widest = Box.of(-Double.MAX_VALUE, Double.MAX_VALUE);
        assertThat(widest.center()).containsExactly(0);
        assertThat(Box.of(0.1, 0.7).along(0, 1)).isEqualTo(0.7);
        assertThat(Box.of(Double.MIN_VALUE, Double.MIN_VALUE).center()).containsExactly(Double.MIN_VALUE);
        assertThat(widest.contains(new double[] {Double.NaN})).isFalse();
    }

    @Test
    void aLipschitzLambdaIsEnclosedOutToTheCorners() {
        Enclosable plane = Enclosable.lipschitz(RealFunction.of(2, p -> 3 * p[0] + 4 * p[1]), 5);
        Interval range = plane.enclose(Box.of(new double[] {0, 0}, new double[] {6, 8}));
        assertThat(range.lower()).isBetween(-1e-13, 0.0);
        assertThat(range.upper()).isBetween(50.0, 50 + 1e-13);
        assertThat(plane.assumptions()).singleElement().asString().contains("Lipschitz constant 5.0");
    }
}
