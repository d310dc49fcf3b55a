package org.supnet.construct;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.supnet.budget.Budget;
import org.supnet.budget.StopReason;
import org.supnet.function.Box;
import org.supnet.network.Activation;
import org.supnet.network.ShallowNetwork;

class LinearRegionsTest {
    private static final Box SQUARE = Box.cube(2, -1, 1);

    /** Each row is the two weights, the bias and the output weight of a neuron. */
    private static ShallowNetwork relu(double[][] rows) {
        return ShallowNetwork.of(
                Activation.RELU,
                Arrays.stream(rows).map(row -> Arrays.copyOf(row, 2)).toArray(double[][]::new),
                Arrays.stream(rows).mapToDouble(row -> row[2]).toArray(),
                Arrays.stream(rows).mapToDouble(row -> row[3]).toArray(),
                0);
    }

    @Test
    void tangentsOfAParabolaAttainZaslavskysBound() {
        double[][] lines = new double[40][];
        Arrays.setAll(lines, k -> new double[] {2 * k / 64.0, -1, -k * k / 4096.0, 1});
        assertThat(LinearRegions.of(relu(lines), SQUARE).count()).isEqualTo(1 + 40 + 780);
        assertThat(LinearRegions.upperBound(relu(lines))).isEqualTo(1 + 40 + 780);
        assertThat(LinearRegions.upperBound(3, new int[] {4, 2, 5})).isEqualTo(15 * 4 * 16);
    }

    @Test
    void tellsLinesThroughOnePointFromLinesThatMissItByAHair() {
        for (double miss : new double[] {0, Double.MIN_VALUE, 1e-300, 1e-17}) {
            ShallowNetwork network = relu(new double[][] {{1, 0, 0, 1}, {0, 1, 0, 1}, {0.1, 0.3, miss, 1}});
            assertThat(LinearRegions.of(network, SQUARE).count()).isEqualTo(miss == 0 ? 6 : 7);
        }
    }

    @Test
    void joinsCellsAcrossAKinkThatCancels() {
        LinearRegions regions =
                LinearRegions.of(relu(new double[][] {{1, 0, 0, 1}, {-1, 0, 0, -1}, {0, 1, 0, 1}}), SQUARE);
        assertThat(regions.cells()).hasSize(4);
        assertThat(regions.count()).isEqualTo(2);
    }

    @Test
    void keepsApartEqualFunctionsThatMeetOnlyInAPoint() {
        // |x + y| + |x - y| - 2|x| is zero to the left and to the right of the origin.
        double[][] rows = {{1, 1, 0, 1}, {-1, -1, 0, 1}, {1, -1, 0, 1}, {-1, 1, 0, 1}, {1, 0, 0, -2}, {-1, 0, 0, -2}};
        assertThat(LinearRegions.of(relu(rows), SQUARE).count()).isEqualTo(6);
    }

    @Test
    void givesNoCountWhenTheBudgetRunsOut() {
        LinearRegions regions = LinearRegions.of(
                Sawtooth.of(50).network(), Box.of(0, 1), Budget.standard().withWork(10_000_000));
        assertThat(regions.stopReason()).isEqualTo(StopReason.WORK_LIMIT);
        assertThat(regions.cells()).isNotEmpty();
        assertThatIllegalStateException().isThrownBy(regions::count);
    }

    @Test
    void refusesWhatItCannotCount() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> LinearRegions.of(Parity.of(3).tree(), Box.cube(3, 0, 1)))
                .withMessageContaining("between 1 and 2");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> LinearRegions.of(Parity.of(2).shallow(Activation.STEP), SQUARE))
                .withMessageContaining("step");
    }
}
