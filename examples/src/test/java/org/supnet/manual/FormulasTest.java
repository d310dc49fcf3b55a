package org.supnet.manual;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.supnet.function.Box;
import org.supnet.function.Formula;
import org.supnet.interval.Interval;

class FormulasTest {
    @Test
    void formulas() {
        // snippet: formulas
        Formula f = Formula.parse("3x^2 + sin(x)");
        double value = f.value(0.5);
        Interval range = f.enclose(Box.of(0, 1)); // holds every value on [0, 1]
        Formula slope = f.derivative(0); // 3*(2*x) + cos(x)

        Formula g = Formula.parse("d = ln(S)/vol; normcdf(d) - d", "S", "vol");
        double[] values = g.values(new double[][] {{1, 0.2}, {1.1, 0.3}});
        // end
        assertThat(value).isEqualTo(0.75 + Math.sin(0.5));
        assertThat(range.contains(value)).isTrue();
        assertThat(slope).hasToString("3*(2*x) + cos(x)");
        assertThat(values).hasSize(2).startsWith(0.5);
    }
}
