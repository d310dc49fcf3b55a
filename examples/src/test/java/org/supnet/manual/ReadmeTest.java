package org.supnet.manual;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;
import org.supnet.Approximation;
import org.supnet.Approximator;
import org.supnet.function.Box;
import org.supnet.function.Formula;
import org.supnet.network.Activation;
import org.supnet.network.ShallowNetwork;

class ReadmeTest {
    @Test
    void theFirstExample() {
        // snippet: first
        Formula f = Formula.parse("sin(3*x)*cos(x) + 0.3*sin(7*x)");
        Approximation a = Approximator.of(Activation.TANH).approximate(f, Box.of(-3, 3), 1e-9);
        ShallowNetwork net = a.network();
        double y = net.value(0.5);
        double bound = a.certificate().orElseThrow().upper(); // proven for every x in [-3, 3]
        // end
        assertThat(y).isCloseTo(Math.sin(1.5) * Math.cos(0.5) + 0.3 * Math.sin(3.5), within(1e-9));
        assertThat(bound + a.rounding()).isLessThanOrEqualTo(1e-9);
    }
}
