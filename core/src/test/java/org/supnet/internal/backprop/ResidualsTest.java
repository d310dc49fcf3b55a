package org.supnet.internal.backprop;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.GenerationMode;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import org.supnet.budget.Budget;
import org.supnet.internal.linalg.Vectors;
import org.supnet.internal.work.Meter;
import org.supnet.network.Activation;
import org.supnet.network.DeepNetwork;
import org.supnet.network.RandomNetworks;

class ResidualsTest {
    private static final double STEP = 1e-7;

    @Provide
    Arbitrary<Activation> activations() {
        return Arbitraries.of(RandomNetworks.ALL);
    }

    @Provide
    Arbitrary<Integer> depths() {
        return Arbitraries.of(1, 2, 3, 4);
    }

    @Property(seed = "1", generation = GenerationMode.EXHAUSTIVE)
    void jacobianAndGradientMatchFiniteDifferences(
            @ForAll("activations") Activation activation, @ForAll("depths") int depth) {
        SplittableRandom random = new SplittableRandom(31L * activation.name().hashCode() + depth);
        Architecture shape = Architecture.of(
                random.nextInt(1, 6), activation, random.ints(depth, 1, 7).toArray());
        Rows rows = rows(shape, 9, random);
        double[] parameters = random.doubles(shape.parameters(), -0.7, 0.7).toArray();
        Residuals residuals = new Residuals(shape, Meter.start(Budget.standard()));
        double[][] jacobian = new double[parameters.length][];
        residuals.jacobian(
                parameters, rows, (columns, from) -> System.arraycopy(columns, 0, jacobian, 0, columns.length));
        double[] gradient = new double[parameters.length];
        residuals.gradient(parameters, rows, gradient);

        for (int k = 0; k < parameters.length; k++) {
            double[] up = residuals.at(moved(parameters, k, STEP), rows);
            double[] down = residuals.at(moved(parameters, k, -STEP), rows);
            assertThat(gradient[k])
                    .isCloseTo((Vectors.dot(up, up) - Vectors.dot(down, down)) / (4 * STEP), within(1e-5));
            for (int i = 0; i < rows.size(); i++) {
                assertThat(jacobian[k][i]).isCloseTo((up[i] - down[i]) / (2 * STEP), within(1e-6));
            }
        }
    }

    @Property(seed = "2", tries = 12)
    void blocksAddUpToTheWholeOnAnyNumberOfThreads(@ForAll @IntRange(min = 1, max = 3000) int size) {
        SplittableRandom random = new SplittableRandom(size);
        Architecture shape = Architecture.of(3, Activation.TANH, 6, 49, 2);
        Rows rows = rows(shape, size, random);
        double[] parameters = random.doubles(shape.parameters(), -1, 1).toArray();
        Residuals one = new Residuals(shape, Meter.start(Budget.standard().withThreads(1)));
        Residuals three = new Residuals(shape, Meter.start(Budget.standard().withThreads(3)));

        double[] r = one.at(parameters, rows);
        int last = size - 1;
        double[] point =
                IntStream.range(0, 3).mapToDouble(k -> rows.inputs()[k][last]).toArray();
        assertThat(r[last])
                .isEqualTo(rows.factors()[last]
                        * (DeepNetwork.of(shape.layers(parameters)).value(point) - rows.targets()[last]));

        double[] expected = new double[parameters.length];
        one.jacobian(
                parameters,
                rows,
                (columns, from) -> Vectors.addScaled(
                        expected,
                        1,
                        Vectors.transposeTimes(columns, Arrays.copyOfRange(r, from, from + columns[0].length))));
        double[] gradient = new double[parameters.length];
        assertThat(one.gradient(parameters, rows, gradient)).isCloseTo(Vectors.dot(r, r), within(1e-8));
        assertThat(gradient).containsExactly(expected, within(1e-8));
        assertThat(three.pullBack(parameters, rows, r)).isEqualTo(gradient);
    }

    private static Rows rows(Architecture shape, int size, SplittableRandom random) {
        double[][] inputs = IntStream.range(0, shape.fanIn(0))
                .mapToObj(k -> random.doubles(size, -1, 1).toArray())
                .toArray(double[][]::new);
        return new Rows(
                inputs,
                random.doubles(size, -1, 1).toArray(),
                random.doubles(size, 0.5, 1.5).toArray());
    }

    private static double[] moved(double[] parameters, int index, double step) {
        double[] moved = parameters.clone();
        moved[index] += step;
        return moved;
    }
}
