package org.supnet.norm;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.supnet.budget.Budget;
import org.supnet.budget.StopReason;
import org.supnet.function.Box;
import org.supnet.function.Formula;

/** A proof that is cut short is still true, and one that is not is the same on any number of threads. */
class BudgetedProofTest {
    private static final Box SQUARE = Box.cube(2, 0, 1);

    /** Its norm is 2 sin(0.005), which it reaches along many curves. */
    private static final Formula BEAT = Formula.parse("sin(40x*y) - sin(40x*y + 0.01)");

    private static final double TRUTH = 2 * Math.sin(0.005);

    @Test
    void moreWorkNarrowsTrueBounds() {
        Certificate last = null;
        for (long work = 0; last == null || !last.isTight(); work = 4 * work + 100_000) {
            Certificate norm = SupNorm.with(Budget.standard().withWork(work)).certify(BEAT, SQUARE);
            assertThat(TRUTH).isBetween(norm.lower(), norm.upper());
            assertThat(norm.upper()).isLessThanOrEqualTo(last == null ? Double.POSITIVE_INFINITY : last.upper());
            assertThat(norm.stopReason()).isEqualTo(norm.isTight() ? StopReason.COMPLETED : StopReason.WORK_LIMIT);
            last = norm;
        }
    }

    @Test
    void anInterruptOrATimeLimitLeavesTrueBounds() {
        Budget interrupting = Budget.standard()
                .withListener(progress -> Thread.currentThread().interrupt());
        Certificate interrupted = SupNorm.with(interrupting).certify(BEAT, SQUARE);
        assertThat(Thread.interrupted()).isTrue();
        assertThat(interrupted.stopReason()).isEqualTo(StopReason.INTERRUPTED);
        assertThat(TRUTH).isBetween(interrupted.lower(), interrupted.upper());
        assertThat(interrupted.lower()).isPositive();

        SupNorm.Budgeted late = SupNorm.with(Budget.standard().withTime(Duration.ZERO));
        assertThat(late.certify(BEAT, SQUARE).stopReason()).isEqualTo(StopReason.TIME_LIMIT);
        assertThat(late.certify(BEAT, SQUARE).upper()).isInfinite();
        assertThat(late.estimate(BEAT, SQUARE).stopReason()).isEqualTo(StopReason.TIME_LIMIT);
    }

    @Test
    void threadsDoNotChangeTheResult() {
        List<Certificate> norms = List.of(1, 3).stream()
                .map(threads ->
                        SupNorm.with(Budget.standard().withThreads(threads)).certify(BEAT, SQUARE))
                .toList();
        assertThat(norms.get(0)).hasToString(norms.get(1).toString());
        assertThat(norms.get(0).work()).isEqualTo(norms.get(1).work()).isPositive();
    }
}
