package org.supnet.function;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FormulaSyntaxTest {
    private static final double[] POINT = {0.7, -1.3, 2.9};

    @ParameterizedTest
    @CsvSource(delimiterString = "=>", textBlock = """
            -2^2 => -4
            2^3^2 => 512
            2**3**2 => 512
            2^-1^2 => 0.5
            (2)(3)+4 => 10
            1-2-3 => -4
            8/4/2 => 1
            2*-3 => -6
            --2 => 2
            0^0 => 1
            0.1+0.2 => 0.3
            1e-3 => 0.001
            1E−3 => 0.001
            .5+5. => 5.5
            ||-3|-5| => 2
            max(1, 3, 2) => 3
            step(0) => 0.5
            log(e) => 1
            if(1 < 1, 2, 3) => 3
            if(1 <= 1, 2, 3) => 2
            if(1 > 1, 2, 3) => 3
            if(1 ≥ 1, 2, 3) => 2
            if(1 == 1, 2, 3) => 2
            if(1 == 2, 2, 3) => 3
            if(1 != 1, 2, 3) => 3
            if(2 != 1, 2, 3) => 2
            if(0 < 1 < 2, 5, 6) => 5
            if(0 < 3 < 2, 5, 6) => 6
            if(1 < 2, 5, ln(-1)) => 5
            a = 2; b = a^2; a + b => 6
            """)
    void constantsHaveTheirValues(String text, double value) {
        assertThat(Formula.constant(text)).isEqualTo(value);
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "=>", textBlock = """
            2x => 2*x
            3sin(x) => 3*sin(x)
            (x+1)(x-1) => (x+1)*(x-1)
            x(x+1) => x*(x+1)
            2|x|+|y||z| => 2*abs(x)+abs(y)*abs(z)
            |x|+2|y-1| => abs(x)+2*abs(y-1)
            |x*(2|y|)| => abs(x*2*abs(y))
            e^-x^2 => exp(-(x*x))
            e^{-x²} => exp(-(x*x))
            −x·y×z÷2 => -x*y*z/2
            x⁻¹+y¹⁰ => 1/x+y^10
            np.sin(x)+Math.cos(Math.PI*y) => sin(x)+cos(pi*y)
            np.where(x<1, np.arctan(x), 0) => atan(x)
            SIN (X) + Ln(Z) + PI => sin(x)+ln(z)+pi
            Sin[x] => sin(x)
            x.^2.*y./z => x^2*y/z
            2πx => 2*pi*x
            2pix => 2*pi*x
            2e => 2*e
            2e^x => 2*exp(x)
            xe^-x => x*exp(-x)
            xy^2 => x*(y^2)
            xsin(y) => x*sin(y)
            3x^2y => 3*(x^2)*y
            x^2(1-x) => (x^2)*(1-x)
            e^x sin(x) => exp(x)*sin(x)
            e^(2)x => exp(2)*x
            1/(2x) => 0.5/x
            1/2*x => 0.5*x
            sin^2(x)+cos²(y) => sin(x)^2+cos(y)^2
            sin 2x + cos x => sin(2*x)+cos(x)
            sin x cos y => sin(x)*cos(y)
            √x+√(z+1) => sqrt(x)+sqrt(z+1)
            sec(x)+csc(x)+cot(x) => 1/cos(x)+1/sin(x)+1/tan(x)
            pow(z, x) => exp(x*ln(z))
            f(x, y, z) = x - y => x-y
            w = x + y; => x+y
            """)
    void whatPeopleTypeMeansWhatTheyMean(String typed, String plain) {
        assertThat(Formula.parse(typed, 3).value(POINT))
                .isCloseTo(Formula.parse(plain, 3).value(POINT), within(1e-13));
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "=>", textBlock = """
            1/2x => (1/2)*x => 1/(2*x)
            1 + x/2pi => (x/2)*pi => x/(2*pi)
            1/2(x+1) => (1/2)*(x+1) => 1/(2*(x+1))
            1/xy => (1/x)*y => 1/(x*y)
            e^2x => (e^2)*x => e^(2*x)
            e^-xy => (e^-x)*y => e^(-x*y)
            1 e-3 => 1*e-3 => 1*10^-3
            2e-x => 2*e-x => 2*10^-x
            sin x/2 => sin(x)/2 => sin(x/2)
            sin x^2 => sin(x)^2 => sin(x^2)
            sin^-1(x) => asin(x) => 1/sin(x)
            √2x => √(2)x => √(2x)
            |2|x|-1| => abs(2)x abs(-1) => abs(2 abs(x)-1)
            """)
    void twoReadingsAreBothSpelledOut(String text, String one, String other) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Formula.parse(text))
                .withMessageContaining("write " + one + " or " + other);
        assertThat(Formula.parse(one, 3).value(POINT))
                .isNotEqualTo(Formula.parse(other, 3).value(POINT));
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "=>", quoteCharacter = '"', textBlock = """
            1+sinn(x) => unknown function 'sinn' at column 3; did you mean sin?
            sqtr(x) => did you mean sqrt?
            gamma(x) => the functions are
            ex(x) => unknown function 'ex'
            x+t => unknown variable 't' at column 3; the variable is x
            sinx => did you mean sin(x)?
            x+x2 => unknown variable 'x' at column 1; the variables are x1, x2
            x65 => between 1 and 64, but was 65
            -3E0.5 => unexpected '.5' at column 5
            1 000 => unexpected '000' at column 3
            (x+1)2 => unexpected '2' at column 6
            0,5*x => write decimals with a point
            x[1] => numbered variables are written x1, x2
            sin(x => unclosed '(' at column 4
            (x] => unexpected ']' at column 3; expected ')'
            x) => unexpected ')' at column 2
            x+ => the formula ends early at column 3
            x$ => unexpected character '$' at column 2
            x<0 ? 1 : 2 => if(x < 1, a, b)
            lambda x: x**2 => write only the formula
            x<1 => a comparison belongs in a choice
            if(x, 1, 2) => expected a comparison
            if(x<1, 2) => expected ',' and a value
            log(x, 2) => log takes 1 argument, but has 2
            min(x) => min takes 2 arguments or more
            sin => expected an argument in brackets
            1e999 => out of range
            1e-99999999999 => out of range
            a=1; a=2; a => 'a' is already defined at column 6
            x=1; x => 'x' is the name of a variable
            a=a+1; a => 'a'
            x; y => only definitions come before a ;
            f(y, x) = x - y => the variables are x, y
            " " => the formula is empty
            """)
    void errorsNameTheCauseAndTheColumn(String text, String message) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Formula.parse(text))
                .withMessageContaining(message);
    }

    @Test
    void aCaretStandsUnderTheFault() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Formula.parse("S*vool", "S", "vol"))
                .withMessage("""
                        unknown variable 'vool' at column 3; did you mean vol? the variables are S, vol
                          S*vool
                            ^""");
    }

    @Test
    void aLineBreakIsNoMultiplication() {
        assertThat(Formula.constant("a = 2;\r\na\n+ 1")).isEqualTo(3);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Formula.parse("a = x\n(x + 1)"))
                .withMessageContaining("a ; after a definition");
    }

    @Test
    void theLastVariableUsedSetsTheInputs() {
        assertThat(Formula.parse("7").variables()).containsExactly("x");
        assertThat(Formula.parse("sin(y)").variables()).containsExactly("x", "y");
        assertThat(Formula.parse("x_1 x₃").variables()).containsExactly("x1", "x2", "x3");
        assertThat(Formula.parse("y = x^2").variables()).containsExactly("x");
        assertThat(Formula.parse("f(x, y) = x").variables()).containsExactly("x", "y");
        assertThat(Formula.parse("x1x2", 4).value(new double[] {2, 3, 5, 7})).isEqualTo(6);
        assertThat(Formula.variablesIn("d = ln(S)/vol; normcdf(d) - pi*S")).containsExactly("S", "vol");
    }

    @Test
    void chosenNamesHideBuiltInOnesAndKeepTheirCase() {
        assertThat(Formula.parse("E*e + max(max, 0)", "E", "max").value(new double[] {2, 3}))
                .isEqualTo(2 * Math.exp(1) + 3);
        assertThatIllegalArgumentException().isThrownBy(() -> Formula.parse("t*T", "T"));
        for (List<String> names : List.of(List.of("a", "a"), List.of("a b"), List.of("pi"), List.<String>of())) {
            assertThatIllegalArgumentException().isThrownBy(() -> Formula.parse("1", names));
        }
    }

    @Test
    void constantsAreFiniteAndHaveNoVariables() {
        assertThat(Formula.constant("-pi/2")).isEqualTo(-Math.PI / 2);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Formula.constant("inf"))
                .withMessageNotContaining("did you mean");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Formula.constant("2x"))
                .withMessageContaining("a constant can have no variables");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Formula.constant("1/0"))
                .withMessageContaining("must be finite");
    }

    @Test
    void theLimitsAreExact() {
        assertThat(Formula.parse("(".repeat(200) + "x" + ")".repeat(200)).value(3))
                .isEqualTo(3);
        assertThat(Formula.parse("x+".repeat(49_999) + "10").value(1)).isEqualTo(50_009);
        for (String open : List.of("(", "sin(", "|", "if(x<", "2^(")) {
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> Formula.parse(open.repeat(201) + "x"))
                    .withMessageContaining("200 levels");
        }
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Formula.parse("x+".repeat(50_000) + "x"))
                .withMessageContaining("100,000 characters");
    }
}
