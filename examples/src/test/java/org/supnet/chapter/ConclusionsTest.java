package org.supnet.chapter;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.supnet.chapter.press.Results;
import org.supnet.chapter.press.Table;

/** What the book's text concludes from each example must be true of the numbers that it prints. */
class ConclusionsTest {
    @Test
    void everyToleranceIsMetAndTheWidthGrowsLikeTheDigits() {
        Results run = Runs.of("19.1");
        Table table = run.table("theorem_widths");
        double[] widths = table.column("neurons");

        assertThat(run.number("proven")).isPositive().isLessThanOrEqualTo(run.number("epsilon"));
        assertBelow(table.column("proven error"), table.column("tolerance"));
        assertThat(widths).isSorted();
        assertThat(widths[3] / widths[0]).as("for four times the digits").isLessThanOrEqualTo(4);
    }

    @Test
    void theOriginalBumpsStallWhileRepairedOnesAndHatsConverge() {
        Table table = Runs.of("19.2").table("bump_errors");
        int hundred = 3;
        int thousand = 6;

        assertThat(table.column("original")[thousand]).isBetween(0.0387, 0.0389);
        assertThat(fall(table, "original", hundred, thousand)).isLessThan(1.1);
        assertThat(fall(table, "repaired", hundred, thousand)).isBetween(9.0, 12.0);
        assertThat(fall(table, "hats", hundred, thousand)).isBetween(90.0, 110.0);
    }

    @Test
    void theErrataOnBumpsHold() {
        Results run = Runs.of("19.2");

        assertThat(run.number("rises")).isEqualTo(36);
        for (int count : new int[] {8, 20, 50}) {
            assertThat(run.number("uncovered " + count)).isCloseTo(2.163, within(5e-4));
        }
        assertFalls(run.number("covered 8"), run.number("covered 20"), run.number("covered 50"));
    }

    @Test
    void bumpsCanBeTooSoftOrTooSharp() {
        Results run = Runs.of("19.2");

        assertThat(run.number("sharpness 15"))
                .isLessThan(run.number("sharpness 1"))
                .isLessThan(run.number("sharpness 200"));
    }

    @Test
    void theWitnessAnnihilatesItsNeuronsAndMeetsTheBestError() {
        Results run = Runs.of("19.3");
        Table table = run.table("witness_bounds");

        assertThat(run.number("residue")).isLessThan(1e-13);
        assertThat(run.number("reached") / run.number("floor")).isBetween(1.0, 1.01);
        assertBelow(table.column("lower bound"), table.column("upper bound"));
        assertFalls(table.column("upper bound"));
    }

    @Test
    void widthGrowsWithTheDirectionsThatMatter() {
        Table table = Runs.of("19.4").table("dimension_widths");

        assertThat(table.column("one ridge")).containsOnly(table.column("one ridge")[0]);
        for (String target : new String[] {"bell", "product"}) {
            assertThat(table.column(target)).isSorted();
            assertThat(fall(table, target, 3, 0)).isGreaterThan(4);
            assertBelow(table.column(target), table.column("grid of bumps"));
        }
    }

    @Test
    void theOriginalRunsAreRepeatedAndABetterMethodBeatsThem() {
        Table table = Runs.of("19.4").table("sine_errors");
        double[] original = {0.7270188703, 0.7173503158, 0.1177247034, 0.1346477489, 0.2503662192};

        assertThat(table.column("gradient descent")).containsExactly(original, within(1e-8));
        assertThat(Arrays.stream(table.column("Levenberg-Marquardt"), 2, 5)).allMatch(error -> error < 1e-5);
    }

    @Test
    void fewSamplesAreFittedButNotLearnt() {
        Table table = Runs.of("19.4").table("sample_errors");
        double[] seen = table.column("at the samples");
        double[] everywhere = table.column("on the interval");
        int most = seen.length - 1;

        assertThat(seen[0]).isLessThan(1e-8);
        assertThat(everywhere[0]).isGreaterThan(0.3);
        assertThat(everywhere[most]).isLessThan(0.01).isLessThan(30 * seen[most]);
    }

    @Test
    void oneLayerNeedsExponentiallyManyNeuronsForTheSawtooth() {
        Results run = Runs.of("19.5");
        Table table = run.table("sawtooth_neurons");

        assertThat(table.column("deep network")).containsExactly(2, 4, 6, 8, 10, 12, 14);
        assertThat(table.column("one layer needs")).containsExactly(1, 3, 7, 15, 31, 63, 127);
        assertBelow(table.column("one layer needs"), table.column("one layer built"));
        assertThat(IntStream.rangeClosed(3, 7)).allMatch(depth -> run.number("rival " + depth) >= 0.499);
    }

    @Test
    void onlyFoldingMultipliesTheRegions() {
        Table table = Runs.of("19.5").table("region_counts");

        assertBelow(table.column("one layer"), table.column("its maximum"));
        assertThat(table.column("deep, folding")).containsExactly(4, 16, 64, 256, 1024, 4096);
        assertThat(table.column("deep, random")[3] / table.column("one layer")[3])
                .isBetween(0.5, 2.0);
    }

    @Test
    void parityTakesOneNeuronForEachBit() {
        Table table = Runs.of("19.5").table("parity_neurons");

        assertThat(table.column("wrong")).containsOnly(0);
        assertThat(table.column("one layer")).containsExactly(table.column("bits"));
        assertBelow(table.column("one layer"), table.column("tree"));
    }

    @Test
    void everyActivationConvergesButThePolynomial() {
        Results run = Runs.of("19.6");
        double[] narrow = run.table("activation_errors").column("3 neurons");
        double[] wide = run.table("activation_errors").column("12 neurons");
        int polynomial = wide.length - 1;

        assertThat(IntStream.range(0, polynomial)).allMatch(i -> wide[i] < narrow[i] / 3 && wide[i] < 0.1);
        assertThat(wide[polynomial] / run.number("floor")).isBetween(1.0, 1.05);
    }

    @Test
    void bumpsUnderTheBellKeepTheirPromise() {
        Table table = Runs.of("ex19.1").table("gaussian_errors");

        assertBelow(table.column("proven error"), table.column("bound in advance"));
        assertThat(fall(table, "proven error", 0, 3)).isBetween(7.0, 14.0);
        assertThat(table.column("with sharpness 30")[3]).isLessThan(table.column("proven error")[3]);
    }

    @Test
    void ridgesHalveTheErrorWithFewerNeuronsThanAGrid() {
        Table table = Runs.of("ex19.2").table("surface_errors");

        assertThat(fall(table, "grid: error", 2, 3)).isBetween(1.8, 2.5);
        assertThat(fall(table, "ridges: error", 2, 3)).isBetween(1.8, 2.5);
        assertThat(fall(table, "grid: neurons", 3, 2)).isBetween(3.8, 4.3);
        assertThat(fall(table, "ridges: neurons", 3, 2)).isBetween(1.9, 2.2);
    }

    @Test
    void trainingBeatsFewBumpsButItsLeadShrinks() {
        Table table = Runs.of("ex19.3").table("kink_errors");

        assertThat(fall(table, "bumps", 2, 3)).isBetween(3.8, 4.2);
        for (String method : new String[] {"Adam", "L-BFGS"}) {
            assertThat(table.column(method)[0]).isLessThan(table.column("bumps")[0] / 2);
            assertThat(fall(table, method, 0, 3)).isBetween(1.0, fall(table, "bumps", 0, 3));
        }
    }

    @Test
    void depthWinsOnlyAtTheLargerSize() {
        Table table = Runs.of("ex19.4").table("wide_or_deep_errors");
        double[] median = table.column("median");

        assertThat(table.column("parameters")).containsExactly(472, 471, 3001, 3106);
        assertThat(Arrays.stream(median, 0, 3)).allMatch(error -> error > 0.1);
        assertThat(median[3]).isLessThan(median[2] / 5);
        assertThat(table.column("worst")[1] / table.column("best")[1]).isGreaterThan(1.5);
    }

    @Test
    void descentOftenMissesTwoExactNeurons() {
        Results run = Runs.of("ex19.5");

        assertThat(run.number("exact")).isLessThan(1e-14);
        assertThat(run.number("failures 2")).isBetween(40.0, 90.0);
        assertThat(run.number("failures 12")).isLessThan(5);
    }

    private static double fall(Table table, String heading, int from, int to) {
        return table.column(heading)[from] / table.column(heading)[to];
    }

    private static void assertBelow(double[] lower, double[] upper) {
        for (int i = 0; i < lower.length; i++) {
            assertThat(lower[i]).as("row %d", i).isLessThanOrEqualTo(upper[i]);
        }
    }

    private static void assertFalls(double... values) {
        for (int i = 1; i < values.length; i++) {
            assertThat(values[i]).isLessThan(values[i - 1]);
        }
    }
}
