package org.supnet.internal.proof;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.supnet.function.Box;

class FrontierTest {
    private static final double SUMMIT = 0.7;

    /** Bounds a function whose maximum is 1, with an excess of the region's width. */
    private static Finding bound(Region region) {
        Box box = region.box();
        double away = Math.max(0, Math.max(box.low(0) - SUMMIT, SUMMIT - box.high(0)));
        return new Finding(region, 1 - away * away + box.width(0), true, 0, 0);
    }

    @Test
    void withoutMemoryTheBoundStaysTrueAndKeepsFalling() {
        Restriction zero = new Opaque(new Zero(1));
        Frontier frontier = new Frontier(1000);
        frontier.add(bound(Region.cover(Box.of(0, 1), zero, zero).get(0)));
        for (int step = 0; step < 100_000 && frontier.upper() > 1.001; step++) {
            frontier.take().region().split(0).stream()
                    .map(FrontierTest::bound)
                    .filter(part -> part.upper() > 1)
                    .forEach(frontier::add);
            frontier.regroup(1);
            assertThat(frontier.upper()).isGreaterThan(1);
        }
        assertThat(frontier.upper()).isLessThanOrEqualTo(1.001);
    }
}
