package org.supnet.manual;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.function.IntFunction;
import org.junit.jupiter.api.Test;
import org.supnet.construct.BoxBumps;
import org.supnet.construct.BumpBasis;
import org.supnet.construct.Construction;
import org.supnet.construct.CosineExpansion;
import org.supnet.construct.LinearRegions;
import org.supnet.construct.PiecewiseLinear;
import org.supnet.construct.Sawtooth;
import org.supnet.function.Box;
import org.supnet.function.Formula;
import org.supnet.network.Activation;
import org.supnet.network.DeepNetwork;
import org.supnet.network.ShallowNetwork;
import org.supnet.norm.Convergence;
import org.supnet.norm.SupNorm;
import org.supnet.norm.Witness;

/** The examples of docs/constructions.md. */
class ConstructionsTest {
    @Test
    void bumps() {
        // snippet: bumps
        Formula f = Formula.parse("sin(3*x)*cos(x) + 0.3*sin(7*x)");
        Box box = Box.of(-3, 3);
        BumpBasis basis = BumpBasis.uniform(box, 50);
        ShallowNetwork net = basis.approximate(f); // 49 sigmoid neurons
        double bound = basis.errorBound(5.1); // 0.318, for any target with |f'| <= 5.1
        int count = BumpBasis.countFor(box, Activation.SIGMOID, 5.1, 0.01); // 1592
        // end
        assertThat(net.width()).isEqualTo(49);
        assertThat(bound)
                .isCloseTo(0.318, within(5e-4))
                .isGreaterThan(SupNorm.certify(f, net, box).upper());
        assertThat(count).isEqualTo(1592);
    }

    @Test
    void severalInputs() {
        // snippet: several-inputs
        Formula f = Formula.parse("sin(x)*cos(y)");
        Box box = Box.cube(2, -Math.PI, Math.PI);
        DeepNetwork twoLayers = BoxBumps.uniform(box, 20).approximate(f);
        ShallowNetwork oneLayer = CosineExpansion.of(f, box, 16).toNetwork(Activation.SIGMOID, 1000);
        // end
        assertThat(SupNorm.estimate(f, twoLayers, box).value()).isLessThan(0.25);
        assertThat(SupNorm.estimate(f, oneLayer, box).value()).isLessThan(0.25);
    }

    @Test
    void pieces() {
        // snippet: pieces
        Construction<PiecewiseLinear> fit =
                PiecewiseLinear.fewestPieces(Formula.parse("1.5 - sqrt(x)"), Box.of(0.1, 10), 0.007);
        PiecewiseLinear pieces = fit.result(); // 8 pieces, and fit.error() is proven
        double[] breakpoints = pieces.breakpoints(); // with heights(), the table for an SOS2 constraint
        ShallowNetwork net = pieces.toNetwork(); // 8 ReLU neurons
        // end
        assertThat(fit.isProven()).isTrue();
        assertThat(breakpoints).hasSize(9);
        assertThat(net.width()).isEqualTo(8);
    }

    @Test
    void depth() {
        // snippet: depth
        Sawtooth sawtooth = Sawtooth.of(10); // 20 neurons
        int regions = LinearRegions.of(sawtooth.network(), Box.of(0, 1)).count(); // 1024
        long width = sawtooth.shallowWidthBound(0.49); // one hidden layer needs 1023 neurons
        // end
        assertThat(regions).isEqualTo(1024);
        assertThat(width).isEqualTo(1023);
    }

    @Test
    void floor() {
        // snippet: floor
        Witness<Formula> floor = Witness.forDegree(Formula.parse("abs(x)"), Box.of(-1, 1), 2);
        double least = floor.lowerBound(); // 1/8, rounded down: no quadratic activation does better
        boolean proven = floor.isProven(); // true
        // end
        assertThat(least).isBetween(0.125 - 1e-9, 0.125);
        assertThat(proven).isTrue();
    }

    @Test
    void convergence() {
        // snippet: convergence
        Formula f = Formula.parse("exp(-x^2)");
        Box box = Box.of(-3, 3);
        IntFunction<ShallowNetwork> hats =
                n -> BumpBasis.uniform(box, n).withActivation(Activation.RELU).approximate(f);
        Convergence study = Convergence.measure(f, box, new int[] {32, 64, 128}, hats);
        double order = study.rate().orElseThrow().order(); // about 2
        // end
        assertThat(order).isCloseTo(2, within(0.1));
    }
}
