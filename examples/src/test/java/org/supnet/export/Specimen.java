package org.supnet.export;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.supnet.function.Box;
import org.supnet.io.SavedNetwork;
import org.supnet.io.SourceExport;
import org.supnet.network.Activation;
import org.supnet.network.DeepNetwork;
import org.supnet.network.Layer;
import org.supnet.network.Network;
import org.supnet.network.Precision;
import org.supnet.network.ShallowNetwork;

/** A network to export, and the check of what its export computes. */
record Specimen(String name, SavedNetwork saved) {
    /** Text that ends a comment, or becomes code, in some language. */
    static final String AWKWARD = "a */ b \\u000a c /* ??/\n#error \"\"\" coding: utf-16 % } \\input{x} °π\u2028\0\r\\";

    static final List<Activation> BUILT_IN = Stream.of(
                    "sigmoid",
                    "tanh",
                    "relu",
                    "gelu",
                    "softplus",
                    "silu",
                    "sine",
                    "gaussian",
                    "step",
                    "identity",
                    "leaky_relu(0.1)",
                    "elu(1.3)",
                    "polynomial(0.5, -1, 0, 0.25, 0, 0.01)",
                    "polynomial(3)")
            .map(Activation::named)
            .toList();

    /** With the built-in activations, these use every operation and function of formulas. */
    static final Activation PORTABLE = Activation.of(
            "portable",
            "a = 1 + x^2; erf(x) - erfc(x/3) + log2(a)*log1p(a)/sqrt(a) + a^-3 + a^0.3*sign(x) + if(x < 1, abs(x), x^0)");

    static final Activation TRIGONOMETRIC = Activation.of(
            "trigonometric",
            "t = tanh(x)/2; cos(x) + tan(t) + asin(t)*acos(t) + atan(x) + sinh(t)*cosh(t) + sech(x) + cbrt(2 + t)*log10(2 + t)");

    private static final int POINTS = 12;

    /** Returns, for each activation, a shallow network and a deep one, and then networks of unusual shapes. */
    static List<Specimen> all(Precision precision, Activation... own) {
        Random random = new Random(1);
        List<Network> networks = new ArrayList<>();
        for (Activation a : Stream.concat(BUILT_IN.stream(), Stream.of(own)).toList()) {
            Layer hidden = layer(random, a, 1, 5);
            networks.add(
                    ShallowNetwork.of(a, hidden.weights(), hidden.biases(), new double[] {1, -2, 0.3, 4, -0.5}, 0.1));
            networks.add(DeepNetwork.of(List.of(
                    layer(random, a, 3, 4),
                    layer(random, Activation.TANH, 4, 2),
                    layer(random, a, 2, 3),
                    layer(random, Activation.SIGMOID, 3, 1))));
        }
        for (String kinked : List.of("relu", "leaky_relu(0.1)", "elu(1.3)")) { // the kink is at the box's end
            networks.add(ShallowNetwork.of(
                    Activation.named(kinked), new double[][] {{1}}, new double[] {2}, new double[] {3}, 0));
        }
        networks.add(ShallowNetwork.constant(Activation.TANH, 1, 7));
        networks.add(ShallowNetwork.constant(Activation.TANH, 2, -0.1));
        networks.add(DeepNetwork.of(List.of(layer(random, Activation.SILU, 2, 1))));
        networks.add(DeepNetwork.of(
                List.of(layer(random, Activation.TANH, 2, 1100), layer(random, Activation.IDENTITY, 1100, 1))));
        networks.add(ShallowNetwork.of(Activation.SIGMOID, new double[][] {{1e4}}, new double[1], new double[] {1}, 0));

        List<Specimen> specimens = new ArrayList<>();
        for (Network network : networks) {
            SavedNetwork saved = SavedNetwork.of(network)
                    .withBox(Box.cube(network.inputs(), -2, 2))
                    .withInputNames(Collections.nCopies(network.inputs(), AWKWARD))
                    .withOutputName(AWKWARD)
                    .withPrecision(precision);
            specimens.add(new Specimen("net" + specimens.size(), saved));
        }
        return specimens;
    }

    private static Layer layer(Random random, Activation activation, int inputs, int width) {
        double[][] weights = Stream.generate(() ->
                        random.doubles(inputs, -1.5 / inputs, 1.5 / inputs).toArray())
                .limit(width)
                .toArray(double[][]::new);
        return Layer.of(activation, weights, random.doubles(width, -1, 1).toArray());
    }

    SourceExport export() {
        return SourceExport.of(saved).withName(name).withGradient();
    }

    int inputs() {
        return saved.network().inputs();
    }

    boolean isFloat() {
        return saved.precision().equals(Precision.FLOAT32);
    }

    /** Returns floats in and around the box, its corners first. */
    double[][] points() {
        Random random = new Random(2);
        double[][] points = Stream.generate(() ->
                        random.doubles(inputs(), -2.5, 2.5).map(x -> (float) x).toArray())
                .limit(POINTS)
                .toArray(double[][]::new);
        points[0] = saved.box().orElseThrow().lows();
        points[1] = saved.box().orElseThrow().highs();
        return points;
    }

    /** Checks a row for each point: the value, 1 or 0 for being inside, and then any gradient. */
    void check(List<double[]> rows) {
        Network network = saved.network();
        double[][] points = points();
        assertThat(rows).hasSize(points.length);
        for (int i = 0; i < points.length; i++) {
            double[] point = points[i];
            double[] row = rows.get(i);
            Box here = Box.point(point);
            double rounding = saved.precision().roundingBound(network, here) + network.roundingBound(here);
            assertThat(row[0])
                    .as("%s in %s", network, saved.precision())
                    .isCloseTo(network.value(point), within(Math.min(rounding, isFloat() ? 1e-4 : 1e-13)));
            assertThat(row[1] == 1).isEqualTo(saved.box().orElseThrow().contains(point));
            for (int k = 2; k < row.length; k++) {
                assertThat(row[k])
                        .as("gradient of %s in %s", network, saved.precision())
                        .isCloseTo(network.gradient(point)[k - 2], within(isFloat() ? 1e-4 : 1e-12));
            }
        }
    }
}
