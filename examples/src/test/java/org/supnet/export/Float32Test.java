package org.supnet.export;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Locale;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.supnet.Approximation;
import org.supnet.Approximator;
import org.supnet.function.Box;
import org.supnet.function.Formula;
import org.supnet.io.SourceExport;
import org.supnet.network.Activation;
import org.supnet.network.Precision;

/** A network that is proven in float32 keeps its promise as compiled C. */
@Tag("slow")
class Float32Test {
    @ParameterizedTest
    @CsvSource({"sin(x), sin(x), pi", "exp(-x^2), exp(-x*x), 3"})
    void compiledCStaysWithinTheBoundAtTenMillionPoints(String target, String inC, String end, @TempDir Path directory)
            throws Exception {
        long start = System.nanoTime();
        double high = Formula.constant(end);
        Approximation fit = Approximator.of(Activation.TANH)
                .withPrecision(Precision.FLOAT32)
                .approximate(Formula.parse(target), Box.of(-high, high), 1e-4);
        SourceExport export = SourceExport.of(fit.saved());
        String main = """
                #include <stdio.h>
                int main(void) {
                    double worst = 0;
                    for (int i = 0; i <= 10000000; i++) {
                        double x = HIGH * (i / 5e6 - 1);
                        double error = fabs(TARGET - (double) network_value((float) x));
                        if (isnan(error)) return 1;
                        worst = fmax(worst, error);
                    }
                    printf("%.17g", worst);
                }
                """.replace("HIGH", Double.toString(high)).replace("TARGET", inC);
        double worst = Double.parseDouble(Toolchains.c(directory, export.toC() + main, "-O2"));
        double bound = export.errorBound().orElseThrow();
        System.out.printf(
                Locale.ROOT,
                "%s in float32 C: width %d, proven %.4g, worst of ten million points %.4g, %.1f s%n",
                target,
                fit.network().width(),
                bound,
                worst,
                (System.nanoTime() - start) / 1e9);
        assertThat(worst).isPositive().isLessThanOrEqualTo(bound);
        assertThat(bound).isLessThanOrEqualTo(1e-4);
    }
}
