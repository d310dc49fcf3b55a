package org.supnet.function;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Any text gives a formula that works, or a refusal of the parser's own. */
class FormulaFuzzTest {
    /** So many of the texts are also printed and read again. */
    private static final int ROUND_TRIPS = 100_000;

    @Test
    void survivesGeneratedAndMutatedText() {
        assertThat(accepted(1, 5_000)).isBetween(1_000, 4_000);
    }

    @Test
    @Tag("slow")
    void survivesAMillion() {
        long start = System.nanoTime();
        int accepted = accepted(2, 1_000_000);
        System.out.printf(
                Locale.ROOT,
                "formula fuzzing: 1000000 texts, %d read, the rest refused, %.1f s%n",
                accepted,
                (System.nanoTime() - start) / 1e9);
        assertThat(accepted).isBetween(200_000, 800_000);
    }

    @Test
    @Tag("slow")
    void longChainsNeedNoStack() {
        for (String link :
                List.of("-", "x^", "x*", "x/", "x ", "1/7+", "3*", "1", "sin x+", "|x|", "9^", "if(x<0,1,x)+")) {
            String text = (link.equals("1") ? "0." : "") + link.repeat(99_990 / link.length()) + "x";
            Formula f = Formula.parse(text);
            assertThat(f.values(new double[] {0.5})).containsExactly(f.value(0.5));
            assertThat(f.derivative(0).toString().length()).isLessThan(100 * text.length());
        }
    }

    private static int accepted(long seed, int count) {
        RandomFormulas texts = new RandomFormulas(seed);
        int accepted = 0;
        for (int i = 0; i < count; i++) {
            String text = texts.mutated();
            try {
                accepted += isAccepted(text, i < ROUND_TRIPS) ? 1 : 0;
            } catch (RuntimeException | AssertionError e) {
                throw new AssertionError("on " + text, e);
            }
        }
        return accepted;
    }

    private static boolean isAccepted(String text, boolean roundTrip) {
        Formula f;
        try {
            f = Formula.parse(text);
        } catch (IllegalArgumentException e) {
            assertThat(e).isExactlyInstanceOf(IllegalArgumentException.class);
            assertThat(e.getMessage()).containsAnyOf(" at column ", "the formula is empty", "the number of inputs");
            return false;
        }
        double[] point = new double[f.inputs()];
        Arrays.fill(point, 0.75);
        Double value = f.value(point);
        if (roundTrip) {
            assertThat(value)
                    .isEqualTo(Double.valueOf(
                            Formula.parse(f.toString(), f.variables()).value(point)));
        }
        return true;
    }
}
