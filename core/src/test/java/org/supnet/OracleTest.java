package org.supnet;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import java.util.function.UnaryOperator;
import org.apache.commons.math3.dfp.Dfp;
import org.apache.commons.math3.dfp.DfpField;
import org.apache.commons.math3.dfp.DfpMath;
import org.junit.jupiter.api.Test;

/** The oracle's own series, against Commons Math's functions and values from mpmath. */
class OracleTest {
    private static final Oracle ORACLE = Oracle.quick();

    private static void assertAgree(String name, String x, String expected) {
        Dfp actual = ORACLE.apply(name, ORACLE.of(x));
        assertThat(ORACLE.atMost(actual, ORACLE.of(expected)) && ORACLE.atMost(ORACLE.of(expected), actual))
                .as("%s(%s) = %s, not %s", name, x, expected, actual)
                .isTrue();
    }

    @Test
    void agreesToThirtyDigits() {
        Map<String, UnaryOperator<Dfp>> reference = Map.of(
                "exp",
                DfpMath::exp,
                "ln",
                DfpMath::log,
                "sin",
                DfpMath::sin,
                "cos",
                DfpMath::cos,
                "atan",
                DfpMath::atan);
        DfpField field = new DfpField(50);
        for (String x : new String[] {"0.001", "0.7", "1.2", "5", "123.4"}) {
            reference.forEach(
                    (name, f) -> assertAgree(name, x, f.apply(field.newDfp(x)).toString()));
        }
        assertAgree("erf", "1", "0.842700792949714869341220635082609259");
        assertAgree("erfc", "4.75", "0.0000000000184850477214853108874294161009784232");
        assertAgree("normcdf", "-30", "4.90671392714818705953380925658019047e-198");
    }

    @Test
    void aClaimThatCancellationHidesIsSettledWithMoreDigits() {
        assertThat(Oracle.confirms(o -> o.atLeast(o.of(1e300).add(o.of(1e-300)).subtract(o.of(1e300)), 1e-300)))
                .isTrue();
        assertThat(Oracle.confirms(o -> o.atMost(o.pi(), Math.PI))).isFalse();
    }
}
