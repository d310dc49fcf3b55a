package org.supnet.norm;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import org.junit.jupiter.api.Test;
import org.supnet.budget.Budget;
import org.supnet.budget.StopReason;
import org.supnet.function.Box;
import org.supnet.function.Formula;
import org.supnet.function.RealFunction;
import org.supnet.internal.work.Meter;
import org.supnet.interval.Interval;

/** When the search stops, what it keeps, and what it charges. */
class RemezTest {
    private static final Box UNIT = Box.of(0, 1);
    private static final RealFunction LINE = RealFunction.of(x -> x);
    private static final RealFunction ZERO = RealFunction.of(x -> 0);

    private final List<String> rounds = new ArrayList<>();
    private final Budget watched = Budget.standard().withListener(progress -> {
        if (progress.startsWith("the least error is between")) {
            rounds.add(progress);
        }
    });

    private Remez<Formula> search(RealFunction f, IntToDoubleFunction candidates) {
        rounds.clear();
        ScriptedSpan constants = new ScriptedSpan(point -> new Interval[] {Interval.ONE}, candidates);
        return new Remez<>(f, constants, UNIT, Meter.start(watched));
    }

    @Test
    void stopsAsSoonAsTheBoundsMeet() {
        for (RealFunction f : List.of(LINE, Formula.parse("x"))) {
            assertThat(search(f, k -> 0.5).error()).isEqualTo(0.5);
            assertThat(rounds).hasSize(1);
        }
        search(LINE, k -> 0.5 + 1e-11);
        assertThat(rounds).hasSize(1);
    }

    @Test
    void givesUpAfterFourRoundsWithoutProgress() {
        for (RealFunction f : List.of(LINE, ZERO)) {
            search(f, k -> 3);
            assertThat(rounds).hasSize(1 + 4);
        }
    }

    @Test
    void goesOnWhileTheErrorFallsButNotForEver() {
        assertThat(search(ZERO, k -> 100 - k).error()).isEqualTo(40);
        assertThat(rounds).hasSize(60);
    }

    @Test
    void keepsTheFirstOfItsBestCandidates() {
        Remez<Formula> remez = search(ZERO, k -> k == 1 ? 2 : k == 2 ? -2 : 5);
        assertThat(remez.best().value(0)).isEqualTo(2);
        assertThat(remez.error()).isEqualTo(2);
    }

    @Test
    void samplesSeveralPointsForEachFunction() {
        Interval[] ones = Collections.nCopies(100, Interval.ONE).toArray(Interval[]::new);
        ScriptedSpan span = new ScriptedSpan(point -> ones, k -> 0);
        new Remez<>(ZERO, span, UNIT, Meter.start(watched));
        assertThat(span.samples).isBetween(8 * 100, 20 * 100);
    }

    @Test
    void aSmallBudgetLimitsTheCallsOfALambda() {
        List<Double> calls = new ArrayList<>();
        RealFunction counted = RealFunction.of(x -> calls.add(x) ? x : 0);
        Witness<Formula> floor = Witness.forDegree(counted, UNIT, 2, watched.withWork(40_000));
        assertThat(floor.stopReason()).isEqualTo(StopReason.WORK_LIMIT);
        assertThat(floor.work()).isBetween(36_000L, 40_000L);
        assertThat(calls).hasSizeBetween(80, 100);
    }

    @Test
    void theWorkIncludesTheSamplingAndTheSearchForSpikes() {
        Witness<Formula> sampled = Witness.forDegree(LINE, UNIT, 0);
        assertThat(sampled.work())
                .isGreaterThan(SupNorm.estimate(LINE, sampled.best(), UNIT).work());
        assertThat(sampled.stopReason()).isEqualTo(StopReason.COMPLETED);

        Formula beat = Formula.parse("sin(999x) + sin(999x + 3.14)");
        Witness<Formula> proven = Witness.forDegree(beat, UNIT, 0);
        Verdict proof = SupNorm.check(beat, proven.best(), UNIT, Tolerance.absolute(1.1 * proven.error()));
        assertThat(proven.work()).isGreaterThan(proof.ratio().work());
    }

    @Test
    void anInterruptBeforeTheFirstFitLeavesNoClaim() {
        Thread.currentThread().interrupt();
        Witness<Formula> floor = Witness.forDegree(LINE, UNIT, 0);
        assertThat(Thread.interrupted()).isTrue();
        assertThat(floor.stopReason()).isEqualTo(StopReason.INTERRUPTED);
        assertThat(floor.lowerBound()).isZero();
        assertThat(floor.error()).isInfinite();
    }
}
