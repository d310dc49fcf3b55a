package org.supnet.manual;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.supnet.function.Box;
import org.supnet.io.NetworkJson;
import org.supnet.io.SavedNetwork;
import org.supnet.network.Activation;
import org.supnet.network.DeepNetwork;
import org.supnet.network.Layer;
import org.supnet.network.Network;
import org.supnet.network.Precision;
import org.supnet.network.ShallowNetwork;
import org.supnet.network.Theorem;

/** The examples of docs/networks.md. */
class NetworksTest {
    @Test
    void ownActivation() {
        // snippet: own
        Activation softsign = Activation.of("softsign", "z/(1 + abs(z))");
        double slope = softsign.derivative(1); // 0.25
        boolean universal = softsign.theorems().contains(Theorem.CYBENKO); // true
        // end
        assertThat(slope).isEqualTo(0.25);
        assertThat(universal).isTrue();
    }

    @Test
    void shallowNetwork(@TempDir Path folder) throws IOException {
        // snippet: shallow
        double[][] weights = {{1.5}, {-0.25}}; // a row for each neuron
        double[] biases = {0, 1};
        double[] outputWeights = {2, 0.5};
        ShallowNetwork net = ShallowNetwork.of(Activation.TANH, weights, biases, outputWeights, 0.1);

        double y = net.value(0.5);
        double[] ys = net.values(new double[] {0, 0.5, 1});
        double[] gradient = net.gradient(new double[] {0.5});
        // end
        assertThat(ys[1]).isEqualTo(y);
        assertThat(gradient[0]).isCloseTo((net.value(0.5001) - net.value(0.4999)) / 2e-4, within(1e-7));

        // snippet: rounding
        Box box = Box.of(-3, 3);
        double here = net.roundingBound(box); // under 2e-15

        ShallowNetwork small = Precision.FLOAT32.round(net);
        double exported = Precision.FLOAT32.roundingBound(small, box); // under 2e-6
        // end
        assertThat(here).isBetween(1e-16, 2e-15);
        assertThat(exported).isBetween(1e-7, 2e-6);

        Path file = folder.resolve("net.json");
        // snippet: file
        NetworkJson.write(SavedNetwork.of(net).withBox(box).withOutputName("lift"), file);
        Network loaded = NetworkJson.read(file).network();
        // end
        assertThat(loaded).isEqualTo(net);
    }

    @Test
    void deepNetwork() {
        // snippet: deep
        Layer hidden = Layer.of(Activation.RELU, new double[][] {{1, 1}, {1, 1}}, new double[] {0, -1});
        Layer output = Layer.of(Activation.IDENTITY, new double[][] {{1, -2}}, new double[] {0});
        DeepNetwork xor = DeepNetwork.of(List.of(hidden, output));
        double[] table = xor.values(new double[][] {{0, 0}, {0, 1}, {1, 0}, {1, 1}}); // 0, 1, 1, 0
        // end
        assertThat(table).containsExactly(0, 1, 1, 0);
    }
}
