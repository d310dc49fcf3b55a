package org.supnet.internal.expression;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.supnet.function.Box;
import org.supnet.function.Formula;
import org.supnet.internal.taylor.Cell;
import org.supnet.internal.taylor.TaylorModel;
import org.supnet.interval.Interval;
import org.supnet.norm.Certificate;
import org.supnet.norm.SupNorm;

class EnclosuresTest {
    private static TaylorModel model(String text, Cell cell) {
        return Enclosures.of(Expression.parse(text, List.of("x", "y").subList(0, cell.dimension())))
                .model(cell);
    }

    /** Each quotient beside an equal formula that has no 0/0 at z, or beside its limit and slope there. */
    @ParameterizedTest
    @CsvSource({
        "sin(x)/x, 0, 1",
        "(1 - cos(x))/x^2, 0, 0.5",
        "(x - sin(x))/x^3, 0, 1/6",
        "(sin(x)/x - 1)/x^2, 0, -1/6",
        "x/(exp(x) - 1), 0, 1 - x/2",
        "ln(x)/(x - 1), 1, 1 - (x - 1)/2",
        "(x^3 - 8)/(x^2 - 4), 2, (x^2 + 2x + 4)/(x + 2)",
        "sin(pi*(x + 3))/(pi*(x + 3)), -3, 1",
        "(1 - cos(x/1e6))/x^2, 0, 0.5e-12",
        "sin(abs(x))/abs(x), 0, 1",
        "sin(x)^8/x^8, 0, 1"
    })
    void valuesAndBoundsAtAndNearARemovablePointDoNotCancel(String quotient, double z, String near) {
        Formula f = Formula.parse(quotient);
        double[] xs = {z, z + 1e-200, z - 1e-12, z + 1e-9};
        double[] batch = f.values(xs);
        for (int k = 0; k < xs.length; k++) {
            double expected = Formula.parse(near).value(xs[k]);
            double tolerance = 8 * Math.ulp(expected);
            assertThat(f.value(xs[k])).isEqualTo(batch[k]).isCloseTo(expected, within(tolerance));
            Interval range = f.enclose(Box.of(xs[k], xs[k]));
            assertThat(range.isDefined()).isTrue();
            assertThat(range.add(-expected).magnitude()).isLessThan(2 * tolerance);
        }
        Cell cell = Cell.of(new double[] {z}, new double[] {z + 0.03125}, 10);
        assertThat(model(quotient, cell).remainder()).isLessThan(1e-14);
    }

    @ParameterizedTest
    @ValueSource(strings = {"sin(x)*sin(y)/(x*y)", "sin(x)/x*sin(y)/y", "sin(x*y)/(x*y)", "cos(y)*tan(x)/x"})
    void removablePointsKeepTheirOrderWithTwoInputs(String text) {
        assertThat(Formula.parse(text).value(new double[2])).isEqualTo(1);
        assertThat(model(text, Cell.of(new double[2], new double[] {0.1, 0.1}, 8))
                        .remainder())
                .isLessThan(1e-11);
    }

    @Test
    void aLimitMayDependOnAnotherInput() {
        Formula f = Formula.parse("sin(x*y)/x");
        assertThat(f.values(new double[][] {{0, 3}, {0, 0}})).containsExactly(3, 0);
        assertThat(f.enclose(Box.cube(2, -1, 1))).isEqualTo(Interval.of(-1, 1));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"sin(x)/x^2", "abs(x)/x", "x*ln(x)", "x*y/(x^2 + y^2)", "(x^2 - y^2)/(x^2 + y^2)", "x/(0*x)"})
    void whatIsNotRemovableStaysUndefined(String text) {
        Formula f = Formula.parse(text, 2);
        assertThat(f.value(new double[2])).isNaN();
        assertThat(f.enclose(Box.cube(2, 0, 1)).isDefined()).isFalse();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "sqrt(x - x^2); 0; 1; 0.5",
                "sqrt(x^2 - 2x + 1); 0; 3; 2",
                "sqrt(x - sin(x)); 0; 1; 0.3981570232861696",
                "asin(2x - x^2); 0; 1; 1.5707963267948966",
                "1 - x^x; 0; 1; 0.3077993724446536",
                "if(abs(x) < 1, exp(-1/(1 - x^2)), 0); -2; 2; 0.36787944117144233",
                "if(x > 0, -x*ln(x), 0); 0; 1; 0.36787944117144233",
                "if(x > 0, if(x < 1, -x*log2(x) - (1 - x)*log2(1 - x), 0), 0); 0; 1; 1"
            })
    void proofsReachTheEdgeOfADomain(String text, double low, double high, double norm) {
        Certificate certificate = SupNorm.certify(Formula.parse(text), Box.of(low, high));
        assertThat(certificate.lower()).isBetween(0.999 * norm, norm * (1 + 1e-15));
        assertThat(certificate.upper()).isBetween(norm * (1 - 1e-15), 1.002 * norm);
    }
}
