package org.supnet.manual;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.supnet.function.Box;
import org.supnet.function.Enclosable;
import org.supnet.function.Formula;
import org.supnet.function.RealFunction;
import org.supnet.norm.Certificate;
import org.supnet.norm.Estimate;
import org.supnet.norm.SupNorm;
import org.supnet.norm.Tolerance;
import org.supnet.norm.Verdict;

class ProofsTest {
    @Test
    void proofs() {
        // snippet: proofs
        Formula f = Formula.parse("sin(x)");
        Formula g = Formula.parse("x - x^3/6"); // or any network
        Box box = Box.of(0.1, 1);

        Certificate error = SupNorm.certify(f, g, box); // error.lower() ≤ sup |f − g| ≤ error.upper()
        Verdict verdict = SupNorm.check(f, g, box, Tolerance.relative(0.01)); // proven, refuted or undecided
        Estimate sampled = SupNorm.estimate(RealFunction.of(Math::sin), g, box); // not a proof

        Enclosable vouched = Enclosable.lipschitz(RealFunction.of(Math::sin), 1);
        Certificate conditional = SupNorm.certify(vouched, g, box); // lists the constant in assumptions()
        // end
        double truth = 0.00813765147456317;
        assertThat(truth).isBetween(error.lower(), error.upper());
        assertThat(verdict.isProven()).isTrue();
        assertThat(sampled.value()).isBetween(0.999 * truth, error.upper());
        assertThat(conditional.assumptions()).hasSize(1);
    }
}
