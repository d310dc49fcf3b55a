package org.supnet.function;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.supnet.interval.Interval;

class FormulaTest {
    @Test
    void constantsAreExact() {
        Interval hundredth = Formula.parse("0.1*0.1").enclose(Box.of(0, 1));
        assertThat(new BigDecimal("0.01"))
                .isStrictlyBetween(new BigDecimal(hundredth.lower()), new BigDecimal(hundredth.upper()));
        assertThat(Formula.parse("0.1*10 + 3*(1/3)").enclose(Box.of(0, 1))).isEqualTo(Interval.of(2));
        // The double nearest to 1/3 would be off by 1e-14 here.
        Interval root = Formula.parse("x^(1/3)").enclose(Box.point(new double[] {0x1p999}));
        assertThat(root.contains(0x1p333)).isTrue();
    }

    @Test
    void exponentsThatAreIntegersAllowNegativeBases() {
        for (String square : new String[] {"x^2", "x*x", "x^(0.1*20)", "pow(x, 6/3)", "x²"}) {
            assertThat(Formula.parse(square).enclose(Box.of(-1, 2))).isEqualTo(Interval.of(0, 4));
        }
        assertThat(Formula.parse("x^(1/3)").value(-8)).isNaN();
    }

    @Test
    void rewritingKeepsTheDomain() {
        for (String text : new String[] {"0*ln(x)", "ln(x)^0", "ln(x)-ln(x)", "sqrt(x)*sqrt(x)", "if(ln(x)<0, 1, 1)"}) {
            assertThat(Formula.parse(text).value(-1)).as(text).isNaN();
            assertThat(Formula.parse(text).enclose(Box.of(-2, 1)).isDefined())
                    .as(text)
                    .isFalse();
        }
    }

    @Test
    void aBranchNeedsToBeDefinedOnlyWhereItIsTaken() {
        Interval range = Formula.parse("if(x < 0, 0, sqrt(x))").enclose(Box.of(-1, 4));
        assertThat(range.isDefined()).isTrue();
        assertThat(range).isEqualTo(Interval.of(0, 2));
        assertThat(Formula.parse("if(x < -0.5, 0, sqrt(x))")
                        .enclose(Box.of(-1, 4))
                        .isDefined())
                .isFalse();
        assertThat(Formula.parse("if(x < 1, 5, 7)").enclose(Box.of(0, 1)).contains(7))
                .isTrue();
    }

    @Test
    void batchesGiveTheSameBitsAsPoints() {
        RandomFormulas random = new RandomFormulas(3);
        double[][] points = Stream.generate(random::point).limit(300).toArray(double[][]::new);
        for (int i = 0; i < 100; i++) {
            Formula f = Formula.parse(random.formula(3), 2);
            double[] singly = Arrays.stream(points).mapToDouble(f::value).toArray();
            assertThat(Arrays.equals(f.values(points), singly)).as("%s", f).isTrue();
        }
        assertThat(Formula.parse("x").values(new double[0])).isEmpty();
    }

    @Test
    void everyFunctionsDerivativeMatchesFiniteDifferences() {
        Stream.concat(
                        RandomFormulas.FUNCTIONS.stream().map(name -> name + "(x*y)"),
                        Stream.of("x^y", "y^x", "x^-3/(y-x)", "-min(x,y)*max(x,y^2)", "if(x<y, x^0, x^20)", "x^(1/3)"))
                .forEach(text -> {
                    Formula f = Formula.parse(text, 2);
                    double h = 1e-6;
                    double[] point = {0.6, 0.9};
                    for (int input = 0; input < 2; input++) {
                        double[] above = point.clone();
                        double[] below = point.clone();
                        above[input] += h;
                        below[input] -= h;
                        assertThat(f.derivative(input).value(point))
                                .as(text)
                                .isCloseTo((f.value(above) - f.value(below)) / (2 * h), within(1e-6));
                    }
                });
    }

    @Test
    void aKinkHasTheMeanOfItsSlopes() {
        assertThat(Formula.parse("max(x, 0) + min(x, 0)").derivative(0).value(0))
                .isEqualTo(1);
        assertThat(Formula.parse("min(x, 3x) + abs(x)").derivative(0).value(0)).isEqualTo(2);
    }

    @Test
    void derivativesPrintAsTextWithTheSameValues() {
        assertThat(Formula.parse("3x^2 + sin(x)").derivative(0)).hasToString("3*(2*x) + cos(x)");
        RandomFormulas random = new RandomFormulas(4);
        for (int i = 0; i < 500; i++) {
            Formula slope = Formula.parse(random.formula(4), 2).derivative(i % 2);
            double[] point = random.point();
            Double again = Formula.parse(slope.toString(), slope.variables()).value(point);
            assertThat(again).as("%s", slope).isEqualTo(Double.valueOf(slope.value(point)));
        }
    }

    @Test
    void aDeepDerivativeStillParses() {
        Formula slope =
                Formula.parse("sin(".repeat(200) + "t1" + ")".repeat(200), "t1").derivative(0);
        assertThat(Formula.parse(slope.toString(), "t1").value(1)).isEqualTo(slope.value(1));
    }

    @Test
    void pointsAndBoxesMustFit() {
        Formula f = Formula.parse("x*y");
        assertThatIllegalArgumentException().isThrownBy(() -> f.value(1));
        assertThatIllegalArgumentException().isThrownBy(() -> f.values(new double[] {1, 2}));
        assertThatIllegalArgumentException().isThrownBy(() -> f.values(new double[][] {{1, 2}, {3}}));
        assertThatIllegalArgumentException().isThrownBy(() -> f.enclose(Box.of(0, 1)));
        assertThatIllegalArgumentException().isThrownBy(() -> f.derivative(2));
    }
}
