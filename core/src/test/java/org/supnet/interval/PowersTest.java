package org.supnet.interval;

import static java.lang.Double.MAX_VALUE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.supnet.interval.Interval.EMPTY;
import static org.supnet.interval.Interval.ENTIRE;
import static org.supnet.interval.Interval.ONE;
import static org.supnet.interval.Interval.ZERO;

import java.io.IOException;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.supnet.ChildJvm;
import org.supnet.Oracle;

class PowersTest {
    private static final double INF = Double.POSITIVE_INFINITY;
    private static final Oracle ORACLE = Oracle.quick();
    private static final double HARD_BASE = 0x1.000002c5e2e99p+0;
    private static final double HARD_EXPONENT = 0x1.c9eee35374af6p+31;

    @Test
    void integerPowersFollowTheSigns() {
        assertThat(Interval.of(-1, -0.5).pow(2)).isEqualTo(Interval.of(0.25, 1));
        assertThat(Interval.of(-2, 3).pow(2)).isEqualTo(Interval.of(0, 9));
        assertThat(Interval.of(-2, 3).pow(3)).isEqualTo(Interval.of(-8, 27));
        assertThat(Interval.of(-4, -2).pow(-3)).isEqualTo(Interval.of(-0.125, -0.015625));
        assertThat(Interval.of(0, 1).pow(-2)).isEqualTo(Interval.of(1, INF).undefined());
        assertThat(Interval.of(0, 1).pow(-1)).isEqualTo(Interval.of(1, INF).undefined());
        assertThat(Interval.of(-1, 0).pow(-1)).isEqualTo(Interval.of(-INF, -1).undefined());
        assertThat(Interval.of(-1, 1).pow(-1)).isEqualTo(ENTIRE.undefined());
        assertThat(Interval.of(0, 2).pow(3)).isEqualTo(Interval.of(0, 8));
        assertThat(ENTIRE.pow(0)).isEqualTo(ONE);
        assertThat(ZERO.pow(0)).isEqualTo(ONE);
        assertThat(ZERO.pow(-1)).isEqualTo(EMPTY);
        assertThat(EMPTY.pow(0)).isEqualTo(EMPTY);
    }

    @Test
    void extremeExponents() {
        assertThat(Interval.of(-1).pow(Long.MAX_VALUE)).isEqualTo(Interval.of(-1));
        assertThat(Interval.of(0.5).pow(Long.MIN_VALUE)).isEqualTo(Interval.of(MAX_VALUE, INF));
        assertThat(Interval.of(2).pow(-1070)).isEqualTo(Interval.of(0x1p-1070));
        assertThat(Interval.of(-1).pow(Interval.of(0x1p63))).isEqualTo(ONE);
        assertThat(Interval.of(-1).pow(Interval.of(-1e300))).isEqualTo(ONE);
    }

    @Test
    void realPowersAtAndBelowZero() {
        assertThat(Interval.of(4, 9).pow(Interval.of(1.5))).isEqualTo(Interval.of(8, 27));
        assertThat(Interval.of(4).pow(Interval.of(-2.5))).isEqualTo(Interval.of(0.03125));
        assertThat(Interval.of(-1, 4).pow(Interval.of(2.5)))
                .isEqualTo(Interval.of(0, 32).undefined());
        assertThat(Interval.of(0, 4).pow(Interval.of(-0.5)))
                .isEqualTo(Interval.of(0.5, INF).undefined());
        assertThat(Interval.of(-2).pow(Interval.of(3))).isEqualTo(Interval.of(-8));
        assertThat(Interval.of(0, 1).pow(Interval.of(0, 1))).isEqualTo(Interval.of(0, 1));
        assertThat(Interval.of(0, 1).undefined().pow(Interval.of(0, 1)))
                .isEqualTo(Interval.of(0, 1).undefined());
        assertThat(ZERO.pow(Interval.of(0, 1))).isEqualTo(Interval.of(0, 1));
        assertThat(ZERO.pow(Interval.of(0.3))).isEqualTo(ZERO);
        assertThat(ZERO.pow(Interval.of(-1, 0))).isEqualTo(ONE.undefined());
        assertThat(ZERO.pow(Interval.of(-0.3))).isEqualTo(EMPTY);
        assertThat(Interval.of(-1, 1).pow(Interval.of(0.3)))
                .isEqualTo(Interval.of(0, 1).undefined());
        assertThat(Interval.of(-2, -1).pow(Interval.of(0.2, 0.8))).isEqualTo(EMPTY);
        assertThat(Interval.of(-2).pow(Interval.of(2.5, 3))).matches(y -> y.contains(-8) && !y.isDefined());
        assertThat(Interval.of(-2).pow(Interval.of(2, 2.5))).matches(y -> y.contains(4) && !y.isDefined());
    }

    @Test
    void powersAreWithinTheStatedUlps() {
        Random random = new Random(3);
        for (int i = 0; i < 300; i++) {
            double x = Math.exp(6 * random.nextDouble() - 3);
            double y = i % 2 == 0 ? 0.5 * random.nextInt(-200, 200) : 100 * random.nextDouble() - 50;
            Interval power = Interval.of(x).pow(Interval.of(y));
            assertThat(ORACLE.isIn(ORACLE.power(ORACLE.of(x), ORACLE.of(y)), power))
                    .as("%s^%s", x, y)
                    .isTrue();
            boolean byProducts = y == Math.rint(y) || (i % 2 == 0 && Math.abs(y) < 64);
            double ulps = byProducts ? 2 * Math.abs(y) + 4 : 8 * (1 + Math.abs(y * Math.log(x)));
            assertThat(power.width()).as("%s^%s", x, y).isLessThanOrEqualTo(2 * ulps * Math.ulp(power.upper()));
        }
    }

    /** Without its intrinsic, Math.pow is as far off here as StrictMath.pow: 635 ulps. */
    @Test
    void thePowerThatFdlibmGetsWrongIsEnclosedWithAndWithoutIntrinsics() throws IOException, InterruptedException {
        List<String> flags =
                List.of("-XX:+IgnoreUnrecognizedVMOptions", "-XX:+UnlockDiagnosticVMOptions", "-XX:-UseLibmIntrinsic");
        String[] ends = ChildJvm.output(flags, HardPower.class).split(" ", -1);
        Interval without = Interval.of(Double.parseDouble(ends[0]), Double.parseDouble(ends[1]));
        for (Interval power : new Interval[] {HardPower.enclose(), without}) {
            assertThat(ORACLE.isIn(ORACLE.power(ORACLE.of(HARD_BASE), ORACLE.of(HARD_EXPONENT)), power))
                    .isTrue();
            assertThat(power.width()).isLessThan(1e-12 * power.lower());
        }
    }

    /** Prints the enclosure from another JVM. */
    static final class HardPower {
        static Interval enclose() {
            return Interval.of(HARD_BASE).pow(Interval.of(HARD_EXPONENT));
        }

        public static void main(String[] args) {
            System.out.print(enclose().lower() + " " + enclose().upper());
        }

        private HardPower() {}
    }
}
