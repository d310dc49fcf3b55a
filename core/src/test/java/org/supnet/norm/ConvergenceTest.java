package org.supnet.norm;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.IntToDoubleFunction;
import org.junit.jupiter.api.Test;
import org.supnet.budget.Budget;
import org.supnet.budget.StopReason;
import org.supnet.construct.BumpBasis;
import org.supnet.construct.YarotskySquare;
import org.supnet.function.Box;
import org.supnet.function.Formula;
import org.supnet.function.RealFunction;
import org.supnet.network.Activation;
import org.supnet.network.Network;
import org.supnet.network.ShallowNetwork;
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

    /** Returns a study of a target from which the network of each size is off by a given constant. */
    private static Convergence offsets(RealFunction zero, int[] sizes, IntToDoubleFunction error) {
        return Convergence.measure(
                zero,
                UNIT,
                sizes,
                n -> ShallowNetwork.of(
                        Activation.RELU, new double[n][1], new double[n], new double[n], error.applyAsDouble(n)));
    }

    @Test
    void twoWidthsGiveAnAlgebraicRateAndNoNeuronsDoNotCount() {
        for (int n = 3; n < 9; n++) {
            Rate rate = offsets(Formula.parse("0"), new int[] {1, n}, k -> Math.exp(-k))
                    .rate()
                    .orElseThrow();
            assertThat(rate.kind()).isEqualTo(Kind.ALGEBRAIC);
            assertThat(rate.order()).isCloseTo((n - 1) / Math.log(n), within(1e-9));
        }
        Network constant = ShallowNetwork.constant(Activation.RELU, 1, 1);
        assertThat(Convergence.measure(SQUARE, UNIT, new int[] {1, 2}, n -> n == 1 ? constant : hats(SQUARE, n))
                        .rate())
                .isEmpty();
    }

    /** Returns whether a row counts towards the rate if its network is off by so much. */
    private static boolean counts(ShallowNetwork network, double error) {
        RealFunction f = RealFunction.of(x -> network.value(x) + error);
        return Convergence.measure(f, UNIT, new int[] {1, 2}, n -> n == 1 ? network : network.plus(network))
                .rate()
                .isPresent();
    }

    private static ShallowNetwork neuron(Activation activation) {
        return ShallowNetwork.of(activation, new double[][] {{3}}, new double[] {-1}, new double[] {1000}, 0);
    }

    @Test
    void errorsAtTheLevelOfRoundingDoNotCount() {
        ShallowNetwork smooth = neuron(Activation.TANH);
        assertThat(counts(smooth, 2 * smooth.roundingBound(UNIT))).isFalse();
        assertThat(counts(smooth, 8 * smooth.roundingBound(UNIT))).isTrue();
        assertThat(counts(neuron(Activation.STEP), 1e-10)).isFalse();
        assertThat(counts(neuron(Activation.STEP), 1e-8)).isTrue();
    }

    @Test
    void aTableRoundsProvenErrorsUp() {
        Convergence proven = offsets(Formula.parse("0"), new int[] {2}, n -> 0.12341);
        Convergence sampled = offsets(RealFunction.of(x -> 0), new int[] {2}, n -> 0.12341);
        assertThat(proven.toString()).endsWith("1.235e-01  proven\n");
        assertThat(Convergence.toTable(Map.of("mine", sampled)))
                .startsWith("mine\n")
                .endsWith("1.234e-01  sampled\n");
    }

    @Test
    void checksItsArgumentsBeforeItBuildsAndReportsEachSize() {
        List<String> progress = new ArrayList<>();
        Budget watched = Budget.standard().withListener(progress::add);
        Convergence.Builder builder = (n, budget) -> hats(SQUARE, n);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Convergence.measure(SQUARE, Box.cube(2, 0, 1), new int[] {2}, builder, watched));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Convergence.measure(SQUARE, UNIT, new int[] {2, 0}, builder, watched));
        assertThat(progress).isEmpty();
        Convergence.measure(SQUARE, UNIT, new int[] {2, 3}, builder, watched);
        assertThat(progress).containsSubsequence("size 2", "size 3");
    }
}
