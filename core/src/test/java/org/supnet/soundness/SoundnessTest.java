package org.supnet.soundness;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Every kind of bound, on random cases, against an independent oracle. */
class SoundnessTest {
    @Property(tries = 500, seed = "1", shrinking = ShrinkingMode.OFF, edgeCases = EdgeCasesMode.NONE)
    void boundsHoldOnASliceOfTheCases(@ForAll long seed) {
        List<String> violations = new ArrayList<>();
        new Trial(seed, new TreeMap<>(), violations).run();
        assertThat(violations).isEmpty();
    }

    /** The properties supnet.soundness.first and supnet.soundness.cases choose other seeds. */
    @Test
    @Tag("slow")
    void boundsHoldOnAHundredThousandCases() {
        long first = Long.getLong("supnet.soundness.first", 0);
        long cases = Long.getLong("supnet.soundness.cases", 100_000);
        long start = System.nanoTime();
        Map<String, Integer> counts = new TreeMap<>();
        List<String> violations = new ArrayList<>();
        for (long seed = first; seed < first + cases; seed++) {
            new Trial(seed, counts, violations).run();
        }
        System.out.println("soundness: " + cases + " cases, " + violations.size() + " violations, checks " + counts
                + ", " + (System.nanoTime() - start) / 1_000_000_000 + " s");
        assertThat(violations).isEmpty();
        assertThat(counts).containsKeys("interval", "formula", "Taylor model", "rounding bound", "lower", "upper");
    }
}
