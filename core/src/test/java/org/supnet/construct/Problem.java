package org.supnet.construct;

import java.util.Locale;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import org.supnet.function.Box;
import org.supnet.function.Formula;

/** A random target of one input on a random range, with bounds on |f'| and, where it has no kink, on |f''|. */
record Problem(Formula f, Box box, double lipschitz, double curvature) {
    static Arbitrary<Problem> smooth() {
        return withKink(Arbitraries.just(0.0));
    }

    static Arbitrary<Problem> any() {
        return withKink(Arbitraries.oneOf(Arbitraries.just(0.0), between(-2, 2)));
    }

    static Arbitrary<Double> between(double low, double high) {
        return Arbitraries.doubles().between(low, high).ofScale(3);
    }

    private static Arbitrary<Problem> withKink(Arbitrary<Double> kinks) {
        return Combinators.combine(
                        between(-5, 5),
                        between(0.5, 4),
                        between(0.2, 2),
                        between(0.5, 3),
                        between(0, 6),
                        between(-1, 1),
                        kinks,
                        between(0.1, 0.9))
                .as((low, width, amplitude, frequency, phase, slope, kink, place) -> {
                    String text = format("%s*sin(%s*x + %s) + %s*x", amplitude, frequency, phase, slope)
                            + (kink == 0 ? "" : format(" + %s*abs(x - %s)", kink, low + place * width));
                    return new Problem(
                            Formula.parse(text),
                            Box.of(low, low + width),
                            amplitude * frequency + Math.abs(slope) + Math.abs(kink),
                            kink == 0 ? amplitude * frequency * frequency : Double.POSITIVE_INFINITY);
                });
    }

    @SuppressWarnings("AnnotateFormatMethod")
    static String format(String pattern, Object... arguments) {
        return String.format(Locale.ROOT, pattern, arguments);
    }
}
