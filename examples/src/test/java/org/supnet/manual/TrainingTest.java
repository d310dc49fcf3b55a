package org.supnet.manual;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.supnet.budget.Budget;
import org.supnet.budget.StopReason;
import org.supnet.function.Box;
import org.supnet.function.Formula;
import org.supnet.network.Activation;
import org.supnet.network.DeepNetwork;
import org.supnet.network.ShallowNetwork;
import org.supnet.train.Samples;
import org.supnet.train.Trainer;
import org.supnet.train.TrainingResult;

class TrainingTest {
    @Test
    void training() {
        // snippet: shallow
        Samples samples = Samples.grid(Formula.parse("sin(x)"), Box.of(-3, 3), 300);
        TrainingResult<ShallowNetwork> result = Trainer.levenbergMarquardt().fit(samples, Activation.SIGMOID, 10);
        ShallowNetwork net = result.network();
        double error = result.maxError(); // at the samples; SupNorm.certify covers the points between
        // end
        assertThat(net.width()).isEqualTo(10);
        assertThat(error).isLessThan(1e-7);

        // snippet: options
        TrainingResult<DeepNetwork> deep = Trainer.adam()
                .withSeed(7)
                .withValidation(0.2)
                .withIterations(2000)
                .withBudget(Budget.standard().withTime(Duration.ofSeconds(10)))
                .fitDeep(samples, Activation.GELU, 8, 8);
        double[] losses = deep.lossHistory();
        StopReason why = deep.stopReason();
        // end
        assertThat(losses[losses.length - 1]).isLessThan(losses[0] / 100);
        assertThat(why).isNotEqualTo(StopReason.DIVERGED);
    }
}
