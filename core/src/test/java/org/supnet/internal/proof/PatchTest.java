package org.supnet.internal.proof;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.supnet.internal.taylor.Cell;
import org.supnet.internal.taylor.TaylorModel;
import org.supnet.internal.taylor.TaylorSum;

class PatchTest {
    /** With positive coefficients the maximum is their sum, so nothing but its allowance for rounding saves a bound. */
    @Test
    void theBoundCoversItsOwnRounding() {
        Random random = new Random(7);
        Terms terms = Terms.of(2, 4);
        Cell cell = Cell.of(new double[] {-1, -1}, new double[] {1, 1}, terms.order);
        for (int trial = 0; trial < 200; trial++) {
            TaylorModel model = new TaylorSum(cell)
                    .add(1e6 * random.nextDouble())
                    .add(random.nextDouble(), cell.variable(0))
                    .add(random.nextDouble(), cell.variable(1))
                    .model()
                    .square();
            BigDecimal maximum = new BigDecimal(model.remainder());
            for (int term = 0; term < terms.size(); term++) {
                maximum = maximum.add(new BigDecimal(model.coefficient(term)));
            }
            Patch whole = Patch.of(terms, model);
            for (Patch part : new Patch[] {whole, whole.half(0, 1).half(1, 1), whole.face(0, 1), whole.trimmed(1)}) {
                assertThat(new BigDecimal(part.upper())).isGreaterThanOrEqualTo(maximum);
                assertThat(part.upper()).isLessThan(maximum.doubleValue() * (1 + 1e-12));
            }
        }
    }
}
