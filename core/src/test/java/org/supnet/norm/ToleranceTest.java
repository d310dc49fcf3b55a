package org.supnet.norm;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ToleranceTest {
    @Test
    void addsItsTwoParts() {
        assertThat(Tolerance.of(1, 0.5).at(-4)).isEqualTo(3);
        assertThat(Tolerance.absolute(2).at(Double.POSITIVE_INFINITY)).isEqualTo(2);
        assertThat(Tolerance.of(1, 0.5)).hasToString("1 + 0.5*|f|");
        assertThat(Tolerance.relative(0.5)).hasToString("0.5*|f|");
        assertThat(Tolerance.of(2, 0)).hasToString("2");
        assertThat(Tolerance.of(1e-6, 0.001)).hasToString("1e-6 + 0.001*|f|");
    }

    @Test
    void isAValue() {
        assertThat(Tolerance.of(-0.0, 0.5))
                .isEqualTo(Tolerance.relative(0.5))
                .hasSameHashCodeAs(Tolerance.relative(0.5))
                .isNotEqualTo(Tolerance.of(1, 0.5))
                .isNotEqualTo(Tolerance.relative(0.25))
                .doesNotHaveSameHashCodeAs(Tolerance.absolute(0.5));
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, -1, Double.NaN, Double.POSITIVE_INFINITY})
    void refusesWhatIsNotPositiveAndFinite(double bad) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Tolerance.of(bad, 0))
                .withMessageContaining("tolerance must be");
        assertThatIllegalArgumentException().isThrownBy(() -> Tolerance.relative(bad));
    }
}
