package org.supnet.recipes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.supnet.Approximation;
import org.supnet.construct.Construction;
import org.supnet.construct.PiecewiseLinear;
import org.supnet.export.Toolchains;
import org.supnet.io.SourceExport;
import org.supnet.norm.SupNorm;

/** The conclusion of each worked example. */
class RecipesTest {
    @Test
    void aFewNeuronsReplaceThousandsOfTimeSteps() {
        Approximation fit = FastSurrogate.surrogate();
        assertThat(fit.network().width()).isLessThanOrEqualTo(20);
        assertThat(fit.calls()).isLessThanOrEqualTo(2_000);
        for (double[] p : FastSurrogate.randomThrows(2_000)) {
            assertThat(fit.value(p)).isCloseTo(FastSurrogate.distance(p[0], p[1]), within(0.01));
        }
    }

    @Test
    void theFirmwareIsWithinAHundredthOfADegreeAtEveryReading(@TempDir Path directory) throws Exception {
        SourceExport firmware = SensorCalibration.firmware();
        double bound = firmware.errorBound().orElseThrow();
        assertThat(bound).isLessThanOrEqualTo(0.01);
        List<String> degrees =
                Toolchains.c(directory, firmware.toC() + """
                #include <stdio.h>
                int main(void) {
                    for (float counts = 0; counts < 4096; counts++)
                        if (thermistor_inside(counts)) printf("%.17g\\n", (double) thermistor_value(counts));
                }
                """).lines().toList();
        assertThat(degrees).hasSize(3301);
        for (int i = 0; i < degrees.size(); i++) {
            assertThat(Double.parseDouble(degrees.get(i)))
                    .isCloseTo(SensorCalibration.CELSIUS.value(400 + i), within(bound));
        }
    }

    @Test
    void onePieceFewerMissesAndSoDoTwiceAsManyEvenOnes() {
        Construction<PiecewiseLinear> fit = MilpBreakpoints.fit();
        assertThat(fit.isProven()).isTrue();
        assertThat(fit.error()).isLessThanOrEqualTo(MilpBreakpoints.TOLERANCE);
        int pieces = fit.result().pieces();
        assertThat(PiecewiseLinear.bestOfPieces(MilpBreakpoints.COST, MilpBreakpoints.OUTPUT, pieces - 1)
                        .error())
                .isGreaterThan(MilpBreakpoints.TOLERANCE);

        double[] even = IntStream.rangeClosed(0, 2 * pieces)
                .mapToDouble(i -> MilpBreakpoints.OUTPUT.along(0, i / (2.0 * pieces)))
                .toArray();
        PiecewiseLinear interpolant = PiecewiseLinear.of(even, MilpBreakpoints.COST.values(even));
        assertThat(SupNorm.estimate(MilpBreakpoints.COST, interpolant, MilpBreakpoints.OUTPUT)
                        .value())
                .isGreaterThan(MilpBreakpoints.TOLERANCE);
    }
}
