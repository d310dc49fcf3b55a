package org.supnet.internal.proof;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.supnet.internal.taylor.Cell;
import org.supnet.interval.Interval;

class AffineTest {
    @Test
    void keepsWhatItsSumsRoundAway() {
        Affine sum = new Affine(1);
        for (double factor : new double[] {0x1p80, 1, -0x1p80}) {
            sum.add(Interval.of(factor), new double[] {2}, 1);
        }
        Cell cell = Cell.of(new double[] {1}, new double[] {3}, 2);
        assertThat(sum.on(cell).model().range()).isEqualTo(Interval.of(3, 7));
    }
}
