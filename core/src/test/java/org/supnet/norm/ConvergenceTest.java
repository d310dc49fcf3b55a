package org.supnet.norm;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Map;
import org.junit.jupiter.api.Test;
import org.supnet.budget.StopReason;
import org.supnet.construct.BumpBasis;
import org.supnet.construct.YarotskySquare;
import org.supnet.function.Box;
import org.supnet.function.Formula;
import org.supnet.function.RealFunction;
import org.supnet.network.Activation;
import org.supnet.network.Network;
import org.supnet.norm.Convergence.Kind;
import org.supnet.norm.Convergence.Rate;
import org.supnet.norm.Convergence.Row;

class ConvergenceTest {
    private static final Box UNIT = Box.of(0, 1);
    private static final Formula SQUARE = Formula.parse("x^2");

    private static Network hats(RealFunction f, int count) {
        return BumpBasis.uniform(UNIT, count).withActivation(Activation.RELU).approximate(f);
    }

    @Test
    void findsAnAlgebraicRate() {
        Convergence study = Convergence.measure(SQUARE, UNIT, new int[] {2, 4, 8, 16}, n -> hats(SQUARE, n));
        Rate rate = study.rate().orElseThrow();
        assertThat(study.rows()).allMatch(Row::proven);
        assertThat(rate.kind()).isEqualTo(Kind.ALGEBRAIC);
        assertThat(rate.order()).isCloseTo(2, within(1e-3));
        assertThat(rate.at(10)).isCloseTo(0.0025, within(1e-5));
        assertThat(study.toTable()).contains("proven", "algebraic, 0.250 n^-2.00");
    }

    @Test
    void findsAnExponentialRateAndIgnoresRounding() {
        RealFunction square = RealFunction.of(x -> x * x);
        Convergence study = Convergence.measure(
                square,
                UNIT,
                new int[] {1, 2, 4, 8, 25, 26},
                m -> YarotskySquare.of(m).network());
        Rate rate = study.rate().orElseThrow();
        assertThat(study.rows()).noneMatch(Row::proven);
        assertThat(rate.kind()).isEqualTo(Kind.EXPONENTIAL);
        assertThat(rate.order()).isCloseTo(Math.log(4) / 3, within(1e-6));
    }

    @Test
    void writesCsvInWhichNamesStayText() {
        RealFunction line = RealFunction.of(x -> x);
        Convergence study = Convergence.measure(line, UNIT, new int[] {1}, n -> hats(line, n));
        assertThat(study.rate()).isEmpty();
        assertThat(study.toCsv()).isEqualTo("size,neurons,error,proven\n1,1,0.0,false\n");
        assertThat(Convergence.toCsv(Map.of("=a,\"b\"", study))).endsWith("\n\"'=a,\"\"b\"\"\",1,1,0.0,false\n");
    }

    @Test
    void anInterruptKeepsTheFinishedRows() {
        Convergence study = Convergence.measure(SQUARE, UNIT, new int[] {2, 4, 8}, n -> {
            if (n == 4) {
                Thread.currentThread().interrupt();
            }
            return hats(SQUARE, n);
        });
        assertThat(Thread.interrupted()).isTrue();
        assertThat(study.stopReason()).isEqualTo(StopReason.INTERRUPTED);
        assertThat(study.rows()).extracting(Row::size).containsExactly(2);
    }
}
