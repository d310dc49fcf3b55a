package org.supnet.network;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.supnet.network.Activation.IDENTITY;
import static org.supnet.network.Activation.STEP;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.supnet.Cases;
import org.supnet.function.Box;
import org.supnet.function.Formula;
import org.supnet.io.NetworkJson;

class RoundingTest {
    private static final List<Activation> WITHOUT_SINE =
            RandomNetworks.ALL.stream().filter(a -> !a.equals(Activation.SINE)).toList();

    /** Returns the largest share of its bound that an error takes. */
    private static double checkLibrary(int cases) {
        SplittableRandom random = new SplittableRandom(cases);
        double closest = 0;
        int finite = 0;
        for (int i = 0; i < cases; i++) {
            boolean extreme = i % 5 == 0; // the oracle's pi is too short for huge sines
            double scale = Math.pow(10, extreme ? random.nextInt(-320, 308) : random.nextInt(-2, 3));
            Network network = RandomNetworks.any(random, extreme ? WITHOUT_SINE : RandomNetworks.ALL, 3, scale);
            Box box = RandomNetworks.box(random, network.inputs());
            double[] point = RandomNetworks.point(random, box);
            double bound = network.roundingBound(box);
            if (bound != Double.POSITIVE_INFINITY) {
                double error = Exact.distance(network.value(point), Exact.value(network, point));
                assertThat(error).as("case %d, %s", i, network).isLessThanOrEqualTo(bound);
                closest = Math.max(closest, bound > 1e-300 && bound < 1e-3 ? error / bound : 0);
                finite++;
            }
        }
        assertThat(finite).isGreaterThan(cases * 9 / 10);
        return closest;
    }

    private static double checkFloat32(int cases) {
        SplittableRandom random = new SplittableRandom(cases);
        double closest = 0;
        int finite = 0;
        for (int i = 0; i < cases; i++) {
            double scale = Math.pow(10, i % 5 == 0 ? random.nextInt(-45, 18) : random.nextInt(-1, 2));
            Network network = Precision.FLOAT32.round(RandomNetworks.any(random, RandomNetworks.ALL, 3, scale));
            Box box = RandomNetworks.box(random, network.inputs());
            double[] point = RandomNetworks.point(random, box);
            double bound = Precision.FLOAT32.roundingBound(network, box);
            if (bound != Double.POSITIVE_INFINITY) {
                double error = Exact.distance(inFloats(network, point, new Random(i)), Exact.value(network, point));
                assertThat(error).as("case %d, %s", i, network).isLessThanOrEqualTo(bound);
                closest = Math.max(closest, bound > 1e-30 && bound < 1e-3 ? error / bound : 0);
                finite++;
            }
        }
        assertThat(finite).isGreaterThan(cases * 9 / 10);
        return closest;
    }

    @Test
    void boundsHoldOnRandomNetworks() {
        assertThat(checkLibrary(300)).isGreaterThan(0.3);
        assertThat(checkFloat32(150)).isGreaterThan(0.2);
    }

    @Test
    @Tag("slow")
    void boundsHoldOnManyRandomNetworks() {
        double library = checkLibrary(10_000);
        double float32 = checkFloat32(5_000);
        System.out.printf(
                Locale.ROOT,
                "15,000 rounding bounds hold; closest error/bound %.3f, in float32 %.3f%n",
                library,
                float32);
    }

    @Test
    void boundsAreTightEnoughForFineTolerances() {
        for (String[] row : Cases.rows("networks.tsv")) {
            if (!row[0].startsWith("gauss-spike")) {
                ShallowNetwork network = (ShallowNetwork) NetworkJson.read(Cases.text("/cases/networks/" + row[0]))
                        .network();
                double size =
                        Arrays.stream(network.outputWeights()).map(Math::abs).sum() + Math.abs(network.outputBias());
                Box box = Box.of(Double.parseDouble(row[2]), Double.parseDouble(row[3]));
                assertThat(network.roundingBound(box)).as(row[0]).isLessThan(2e-15 * size);
            }
        }
        Network wide = RandomNetworks.shallow(new SplittableRandom(1), Activation.RELU, 1, 4_000, 1);
        assertThat(wide.roundingBound(Box.of(-3, 3))).isLessThan(2e-9);
    }

    @Test
    void ownActivationsHaveSmallBoundsAcrossBranchesAndOverflows() {
        for (Activation activation :
                RandomNetworks.ALL.subList(RandomNetworks.BUILT_IN.size(), RandomNetworks.ALL.size())) {
            Network network = RandomNetworks.shallow(new SplittableRandom(2), activation, 1, 5, 1);
            assertThat(network.roundingBound(Box.of(-2, 2)))
                    .as("%s", activation)
                    .isLessThan(1e-13);
        }
        Activation logistic = Activation.of("logistic", "1/(1 + exp(-x))");
        assertThat(single(logistic, 5000, 0.1).roundingBound(Box.of(-1, 1))).isLessThan(1e-12);
    }

    @Test
    void aStepCostsItsJumpUnlessItsArgumentKeepsItsSign() {
        Box box = Box.of(0, 1);
        ShallowNetwork inexact = single(STEP, 3, -1);

        assertThat(single(STEP, -1, 0.3).roundingBound(box)).isZero();
        assertThat(Precision.FLOAT64.roundingBound(single(STEP, -1, 0.3), box)).isZero();
        assertThat(Exact.distance(inexact.value(1.0 / 3), Exact.value(inexact, new double[] {1.0 / 3})))
                .isEqualTo(0.5);
        assertThat(inexact.roundingBound(box)).isEqualTo(1);
        assertThat(inexact.roundingBound(Box.of(0.4, 1))).isZero();
        assertThat(Precision.FLOAT32.roundingBound(single(STEP, -1, 0.25), box)).isEqualTo(1);
    }

    @Test
    void stepsOfStepsAreExactWhenTheirWeightsAddUpExactly() {
        Layer edges = Layer.of(STEP, new double[][] {{1, 0}, {0, -1}}, new double[] {-0.3, 0.7});
        Layer both = Layer.of(STEP, new double[][] {{1, 1}}, new double[] {-1.5});
        Layer tenths = Layer.of(STEP, new double[][] {{0.1, 0.2}}, new double[] {-0.3});

        assertThat(DeepNetwork.of(List.of(edges, both)).roundingBound(Box.cube(2, 0, 1)))
                .isZero();
        assertThat(DeepNetwork.of(List.of(edges, tenths)).roundingBound(Box.cube(2, 0, 1)))
                .isEqualTo(1);
    }

    @Test
    void anOverflowHasNoBound() {
        assertThat(single(IDENTITY, 1e300, 0).roundingBound(Box.of(0, 1e10))).isInfinite();
        assertThat(Precision.FLOAT32.roundingBound(single(IDENTITY, 0x1p100, 0), Box.of(0, 1e10)))
                .isInfinite();
    }

    @Test
    void precisionsRoundTheWeights() {
        ShallowNetwork network = single(Activation.TANH, Math.PI, -1234.5678);

        assertThat(Precision.FLOAT32.round(network).weights()[0][0]).isEqualTo((double) (float) Math.PI);
        assertThat(Precision.digits(4).round(network)).isEqualTo(single(Activation.TANH, 3.142, -1235));
        assertThat(Precision.FLOAT64.round(network)).isEqualTo(network);
        assertThat(Precision.digits(17).round(network)).isEqualTo(network);
        for (Precision precision :
                List.of(Precision.FLOAT32, Precision.FLOAT64, Precision.digits(1), Precision.digits(12))) {
            assertThat(Precision.named(precision.toString())).isEqualTo(precision);
        }
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Precision.FLOAT32.roundingBound(network, Box.of(0, 1)))
                .withMessageContaining("round the network first");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Precision.FLOAT32.round(1e39))
                .withMessageContaining("within the range of float32");
    }

    private static ShallowNetwork single(Activation activation, double weight, double bias) {
        return ShallowNetwork.of(activation, new double[][] {{weight}}, new double[] {bias}, new double[] {1}, 0);
    }

    /** Evaluates as exported code may: in floats, adding in a random order, with functions that are a few ulps off. */
    private static float inFloats(Network network, double[] point, Random random) {
        List<Float> x = Arrays.stream(point).mapToObj(p -> (float) p).toList();
        for (Layer layer : network.layers()) {
            List<Float> y = new ArrayList<>();
            for (int j = 0; j < layer.width(); j++) {
                List<Float> terms = new ArrayList<>(List.of((float) layer.bias(j)));
                for (int k = 0; k < x.size(); k++) {
                    terms.add((float) layer.weight(j, k) * x.get(k));
                }
                Collections.shuffle(terms, random);
                y.add(layer.activation()
                        .formula()
                        .accept(new Floats(terms.stream().reduce(0f, Float::sum), random)));
            }
            x = y;
        }
        return x.get(0);
    }

    private record Floats(float z, Random random) implements Formula.Visitor<Float> {
        @Override
        public Float constant(double value, String exact) {
            return (float) value;
        }

        @Override
        public Float variable(int input) {
            return z;
        }

        @Override
        public Float add(Float a, Float b) {
            return a + b;
        }

        @Override
        public Float subtract(Float a, Float b) {
            return a - b;
        }

        @Override
        public Float multiply(Float a, Float b) {
            return a * b;
        }

        @Override
        public Float divide(Float a, Float b) {
            return a / b;
        }

        @Override
        public Float negate(Float a) {
            return -a;
        }

        @Override
        public Float integerPower(Float base, long exponent) {
            return exponent == 1 ? base : base * integerPower(base, exponent - 1);
        }

        @Override
        public Float power(Float base, Float exponent) {
            throw new AssertionError("no activation here has a real power");
        }

        @Override
        public Float min(Float a, Float b) {
            return Math.min(a, b);
        }

        @Override
        public Float max(Float a, Float b) {
            return Math.max(a, b);
        }

        @Override
        public Float function(String name, Float argument) {
            double y = Formula.parse(name + "(x)").value(argument);
            boolean exact = y == 0
                    || Double.isInfinite((float) y)
                    || List.of("abs", "relu", "step", "sqrt").contains(name);
            if (exact) {
                return (float) y;
            }
            // The worst float that the assumption allows. Rounding away from y could pass 4 ulp, above a power of two.
            double most = 3.99 * Math.ulp((float) (0.999999 * y));
            float worst = (float) (y + (random.nextBoolean() ? most : -most));
            return Math.abs(worst - y) > most ? Math.nextAfter(worst, y) : worst;
        }

        @Override
        public Float ifLess(Float a, Float b, Float then, Float otherwise) {
            return a < b ? then : otherwise;
        }
    }
}
