package org.supnet.construct;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.supnet.function.Box;
import org.supnet.function.Formula;
import org.supnet.network.Activation;
import org.supnet.network.DeepNetwork;
import org.supnet.network.Layer;
import org.supnet.network.Network;
import org.supnet.norm.SupNorm;

/** The claims of sections 19.4 and 19.5. */
@PropertyDefaults(tries = 30)
class DepthClaimsTest {
    private static final Box UNIT = Box.of(0, 1);

    @Property(seed = "19")
    void section19_5_theSawtoothOfDepthKHasTwoToTheKPieces(@ForAll @IntRange(min = 1, max = 10) int depth) {
        Sawtooth sawtooth = Sawtooth.of(depth);
        PiecewiseLinear pieces = PiecewiseLinear.from(sawtooth.network(), UNIT);
        assertThat((long) pieces.pieces()).isEqualTo(sawtooth.pieces()).isEqualTo(1L << depth);
        assertThat(pieces.breakpoints())
                .containsExactly(sawtooth.toPiecewiseLinear().breakpoints());
        assertThat(pieces.heights())
                .containsExactly(sawtooth.toPiecewiseLinear().heights());
    }

    @Property(tries = 12, seed = "19")
    void section19_5_narrowShallowNetworksMissTheSawtooth(
            @ForAll @IntRange(min = 2, max = 5) int depth, @ForAll @IntRange(max = 30) int shortfall) {
        Sawtooth sawtooth = Sawtooth.of(depth);
        int width = (int) Math.max(1, sawtooth.shallowWidthBound(0.499) - 1 - shortfall);
        PiecewiseLinear teeth = sawtooth.toPiecewiseLinear();
        // A network of this width has at most one piece more, and this is the best fit with so many.
        PiecewiseLinear best =
                PiecewiseLinear.bestOfPieces(teeth, UNIT, width + 1).result();
        assertThat(SupNorm.estimate(sawtooth.network(), best.toNetwork(), UNIT).value())
                .isGreaterThan(0.5 - 1e-9);
        assertThat(PiecewiseLinear.fewestPieces(teeth, UNIT, 0.49).result().pieces() - 1L)
                .isEqualTo(sawtooth.shallowWidthBound(0.49));

        // Following the first teeth exactly and then staying at ½ comes within a small factor of the mean bound.
        double end = teeth.breakpoints()[width - 1];
        double meanError = IntStream.range(0, 4096)
                .mapToDouble(i -> (i + 0.5) / 4096)
                .map(x -> x < end ? 0 : Math.abs(teeth.value(x) - 0.5))
                .average()
                .orElseThrow();
        assertThat(sawtooth.shallowMeanErrorBound(width)).isBetween(meanError - 0.25, meanError);
    }

    @Property(seed = "19")
    void section19_5_yarotskysErrorIsFourToTheMinusMPlusOne(@ForAll @IntRange(min = 1, max = 20) int depth) {
        YarotskySquare square = YarotskySquare.of(depth);
        double expected = Math.pow(4, -(depth + 1));
        assertThat(square.error()).isEqualTo(expected);
        assertThat(SupNorm.estimate(Formula.parse("x^2"), square.network(), UNIT)
                        .value())
                .isCloseTo(expected, within(1e-6 * expected + 1e-14));
    }

    @Property(tries = 200, seed = "19")
    void section19_4_theParityNetworksAreExact(@ForAll @Size(min = 1, max = 64) List<Boolean> bits) {
        int n = bits.size();
        double[] point = bits.stream().mapToDouble(bit -> bit ? 1 : 0).toArray();
        double expected = bits.stream().reduce(false, Boolean::logicalXor) ? 1 : 0;
        Parity parity = Parity.of(n);
        assertThat(parity.value(point)).isEqualTo(expected);
        for (Activation activation : List.of(Activation.RELU, Activation.STEP)) {
            assertThat(parity.shallow(activation).value(point)).isEqualTo(expected);
            assertThat(parity.shallow(activation).width()).isEqualTo(n);
        }
        assertThat(parity.tree().value(point)).isEqualTo(expected);
        assertThat(parity.tree().layers()).hasSize(1 + Math.max(1, 32 - Integer.numberOfLeadingZeros(n - 1)));
    }

    @Property(tries = 60, seed = "19")
    void section19_5_regionCountsRespectTheirBounds(
            @ForAll long seed,
            @ForAll @IntRange(min = 1, max = 2) int inputs,
            @ForAll @Size(min = 1, max = 3) List<@IntRange(min = 1, max = 7) Integer> widths) {
        Random random = new Random(seed);
        Network network = randomNetwork(random, inputs, widths);
        Box box = Box.cube(inputs, -random.nextDouble(0.5, 5), random.nextDouble(0.5, 5));
        LinearRegions regions = LinearRegions.of(network, box);
        assertThat(BigInteger.valueOf(regions.cells().size())).isLessThanOrEqualTo(LinearRegions.upperBound(network));

        // Each gradient that sampling meets needs a region of its own.
        Set<List<Long>> gradients = new HashSet<>();
        for (int k = 0; k < 300; k++) {
            double[] point = random.doubles(inputs, box.low(0), box.high(0)).toArray();
            gradients.add(Arrays.stream(network.gradient(point))
                    .mapToObj(g -> Math.round(1e6 * g))
                    .toList());
        }
        assertThat(regions.count()).isBetween(gradients.size(), regions.cells().size());
        for (LinearRegions.Cell cell : regions.cells()) {
            assertThat(cell.heights()).containsExactly(network.values(cell.vertices()), within(1e-9));
        }
    }

    private static Network randomNetwork(Random random, int inputs, List<Integer> widths) {
        Activation hinge = random.nextBoolean() ? Activation.RELU : Activation.leakyRelu(0.1);
        // Small whole numbers make lines coincide and meet in common points.
        boolean whole = random.nextBoolean();
        List<Layer> layers = new ArrayList<>();
        for (int l = 0; l <= widths.size(); l++) {
            int before = l == 0 ? inputs : widths.get(l - 1);
            double[][] weights = new double[l < widths.size() ? widths.get(l) : 1][];
            Arrays.setAll(weights, j -> numbers(random, before, whole));
            layers.add(Layer.of(
                    l < widths.size() ? hinge : Activation.IDENTITY, weights, numbers(random, weights.length, whole)));
        }
        return DeepNetwork.of(layers);
    }

    private static double[] numbers(Random random, int count, boolean whole) {
        return random.doubles(count, -2, 2).map(x -> whole ? Math.rint(x) : x).toArray();
    }
}
