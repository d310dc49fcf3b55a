package org.supnet;

import java.lang.reflect.Constructor;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.function.Predicate;
import org.apache.commons.math3.dfp.Dfp;
import org.apache.commons.math3.dfp.DfpField;
import org.apache.commons.math3.dfp.DfpMath;
import org.supnet.interval.Interval;

/** Real functions in Commons Math's decimal arithmetic, which shares no code and no method with the library. */
public final class Oracle {
    private static final Oracle QUICK = new Oracle(44);

    /** Enough digits for sums of 1e300 and 1e-300. It is made on first use. */
    private static final class Thorough {
        static final Oracle ORACLE = new Oracle(720);
    }

    /** The function has no value here. */
    public static final class Undefined extends RuntimeException {
        private static final long serialVersionUID = 1;

        Undefined() {
            super(null, null, false, false);
        }
    }

    /** The oracle cannot tell: a 0/0, or a number beyond its range. */
    public static final class Unknown extends RuntimeException {
        private static final long serialVersionUID = 1;

        Unknown() {
            super(null, null, false, false);
        }
    }

    private final int digits;
    private final DfpField field;
    private final Dfp one;
    private final Dfp pi;
    private final Dfp ln2;
    private final Dfp ln10;
    private final Dfp rootPi;
    private final Dfp slack;
    private final Dfp floor;

    private Oracle(int digits) {
        this.digits = digits;
        this.field = bareField(digits);
        this.one = field.getOne();
        this.pi = atan(one).multiply(4);
        this.rootPi = pi.sqrt();
        this.ln2 = logNearOne(one);
        this.ln10 = ln2.multiply(3).add(logNearOne(one.divide(4)));
        this.slack = field.newDfp("1e-30");
        this.floor = field.newDfp("1e-360");
    }

    /** DfpField's public constructor works out constants, which takes a minute at 720 digits and then fails. */
    private static DfpField bareField(int digits) {
        try {
            Constructor<DfpField> bare = DfpField.class.getDeclaredConstructor(int.class, boolean.class);
            bare.setAccessible(true);
            return bare.newInstance(digits, false);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("Commons Math has changed", e);
        }
    }

    /** Returns the oracle with 44 digits. */
    public static Oracle quick() {
        return QUICK;
    }

    /** Tests a claim with 44 digits. As cancellation can fool those, a claim that fails is tested again with 720. */
    public static boolean confirms(Predicate<Oracle> claim) {
        return claim.test(QUICK) || claim.test(Thorough.ORACLE);
    }

    public Dfp of(double x) {
        return of(new BigDecimal(x, new MathContext(digits - 4)).toString());
    }

    public Dfp of(String decimal) {
        return field.newDfp(decimal);
    }

    public Dfp pi() {
        return pi;
    }

    /** Returns whether a ≤ b, to 30 digits. */
    public boolean atMost(Dfp a, Dfp b) {
        return !a.greaterThan(b.add(b.abs().multiply(slack)).add(floor));
    }

    public boolean atMost(Dfp a, double b) {
        return b == Double.POSITIVE_INFINITY || (Double.isFinite(b) && atMost(a, of(b)));
    }

    public boolean atLeast(Dfp a, double b) {
        return atMost(a.negate(), -b);
    }

    public boolean isIn(Dfp x, Interval interval) {
        return atLeast(x, interval.lower()) && atMost(x, interval.upper());
    }

    /** Returns the nearest double, for numbers within the range of doubles. */
    public static double toDouble(Dfp x) {
        return Double.parseDouble(x.toString());
    }

    public Dfp divide(Dfp a, Dfp b) {
        if (b.isZero()) {
            throw a.isZero() ? new Unknown() : new Undefined();
        }
        return known(a.divide(b));
    }

    public Dfp power(Dfp x, Dfp y) {
        if (y.isZero()) {
            return one;
        }
        if (x.isZero()) {
            return require(y.strictlyPositive(), x);
        }
        boolean integer = y.rint().equals(y);
        if (integer && y.abs().lessThan(of(100))) {
            Dfp power = known(DfpMath.pow(x, Math.abs(y.intValue())));
            return y.strictlyPositive() ? power : divide(one, power);
        }
        Dfp size =
                exp(y.multiply(log(require(integer || x.strictlyPositive(), x).abs())));
        return x.strictlyNegative() && !isEven(y) ? size.negate() : size;
    }

    /** Applies a function by its name in formulas. */
    public Dfp apply(String name, Dfp x) {
        Dfp size = known(x).abs();
        return switch (name) {
            case "sin" -> sin(x);
            case "cos" -> x.isZero() ? one : sin(pi().divide(2).subtract(size));
            case "tan" -> divide(sin(x), apply("cos", x));
            case "asin" ->
                atan(x.divide(apply("sqrt", one.subtract(x).multiply(one.add(x)))
                                .add(1)))
                        .multiply(2);
            case "acos" ->
                apply("asin", apply("sqrt", one.subtract(x).divide(2))).multiply(2);
            case "atan" -> atan(x);
            case "sinh" -> expm1(x).subtract(expm1(x.negate())).divide(2);
            case "cosh" -> exp(x).add(exp(x.negate())).divide(2);
            case "tanh" -> tanh(size).copySign(x);
            case "sech" ->
                exp(size.negate()).multiply(2).divide(exp(size.multiply(-2)).add(1));
            case "exp" -> exp(x);
            case "expm1" -> expm1(x);
            case "ln" -> log(x);
            case "log1p" -> log1p(x);
            case "log2" -> snapped(log(x).divide(ln2));
            case "log10" -> snapped(log(x).divide(ln10));
            case "sqrt" -> require(!x.strictlyNegative(), x).isZero() ? size : x.sqrt();
            case "cbrt" -> x.isZero() ? x : snapped(exp(log(size).divide(3))).copySign(x);
            case "abs" -> size;
            case "erf" -> isCentral(x) ? erfSeries(x) : one.subtract(erfc(size)).copySign(x);
            case "erfc" -> erfc(x);
            case "normcdf" -> erfc(x.negate().divide(field.getTwo().sqrt())).divide(2);
            case "sigmoid" -> sigmoid(x);
            case "softplus" -> apply("relu", x).add(log1p(exp(size.negate())));
            case "relu" -> x.strictlyPositive() ? x : field.getZero();
            case "step" -> apply("sign", x).add(1).divide(2);
            case "sign" -> x.isZero() ? size : one.copySign(x);
            default -> throw new IllegalArgumentException(name);
        };
    }

    private Dfp exp(Dfp x) {
        if (x.abs().greaterThan(of(50_000))) {
            // A stand-in that is still positive, and far below anything that a double can tell from it.
            return x.strictlyNegative() ? of("1e-21715") : known(field.newDfp(Double.NaN));
        }
        Dfp octaves = x.divide(ln2).rint();
        Dfp power = DfpMath.pow(field.getTwo(), Math.abs(octaves.intValue()));
        Dfp rest = expm1(x.subtract(octaves.multiply(ln2))).add(one);
        return octaves.strictlyNegative() ? rest.divide(power) : rest.multiply(power);
    }

    private Dfp expm1(Dfp x) {
        if (x.intLog10() >= 0 && !x.isZero()) {
            return exp(x).subtract(1);
        }
        Dfp sum = x;
        Dfp term = x;
        for (int n = 2; matters(term, sum); n++) {
            term = term.multiply(x).divide(n);
            sum = sum.add(term);
        }
        return sum;
    }

    private Dfp log(Dfp x) {
        int decades = require(x.strictlyPositive(), x).subtract(one).abs().lessThan(of(0.5)) ? 0 : x.intLog10();
        Dfp rest = x.divide(x.power10(decades));
        int octaves = 0;
        for (; rest.greaterThan(of(1.5)); octaves++) {
            rest = rest.divide(2);
        }
        return logNearOne(rest.subtract(one)).add(ln2.multiply(octaves)).add(ln10.multiply(decades));
    }

    private Dfp log1p(Dfp x) {
        return x.abs().lessThan(of(0.5)) ? logNearOne(x) : log(x.add(one));
    }

    /** ln(1 + x) = 2 artanh(x/(2 + x)). */
    private Dfp logNearOne(Dfp x) {
        Dfp t = x.divide(x.add(field.getTwo()));
        return oddSeries(t, t.multiply(t)).multiply(2);
    }

    /** Returns Σ x ratioⁿ/(2n + 1). */
    private Dfp oddSeries(Dfp x, Dfp ratio) {
        Dfp sum = x;
        Dfp power = x;
        for (int n = 3; matters(power, sum); n += 2) {
            power = power.multiply(ratio);
            sum = sum.add(power.divide(n));
        }
        return sum;
    }

    private Dfp sin(Dfp x) {
        if (!x.isZero() && x.intLog10() > 400) {
            throw new Unknown();
        }
        Dfp halfTurns = x.divide(pi).rint();
        Dfp angle = x.subtract(halfTurns.multiply(pi));
        if (angle.abs().greaterThan(field.getTwo())) {
            return one; // the digits of the angle are lost, so any value will do until a claim fails
        }
        Dfp ratio = angle.multiply(angle).negate();
        Dfp sum = angle;
        Dfp term = angle;
        for (int n = 2; matters(term, sum); n += 2) {
            term = term.multiply(ratio).divide(n).divide(n + 1);
            sum = sum.add(term);
        }
        Dfp sine = sum.abs().greaterThan(one) ? one.copySign(sum) : sum;
        return isEven(halfTurns) ? sine : sine.negate();
    }

    private static boolean isEven(Dfp integer) {
        return integer.divide(2).rint().multiply(2).equals(integer);
    }

    /** Halves the angle until the Maclaurin series is quick. */
    private Dfp atan(Dfp x) {
        if (!x.isZero() && x.intLog10() >= -1) {
            return atan(x.divide(known(x.multiply(x)).add(1).sqrt().add(1))).multiply(2);
        }
        return oddSeries(x, x.multiply(x).negate());
    }

    private Dfp tanh(Dfp size) {
        Dfp e = expm1(size.multiply(-2));
        return e.negate().divide(e.add(2));
    }

    private Dfp sigmoid(Dfp x) {
        Dfp e = exp(x.abs().negate());
        return (x.strictlyNegative() ? e : one).divide(e.add(1));
    }

    private boolean isCentral(Dfp x) {
        return x.abs().lessThan(of(Math.sqrt(digits / 2.0)));
    }

    /** erf x = (2/√π) exp(−x²) Σ 2ⁿ x²ⁿ⁺¹/(2n + 1)!!. */
    private Dfp erfSeries(Dfp x) {
        Dfp square = x.multiply(x);
        Dfp ratio = square.multiply(2);
        Dfp sum = x;
        Dfp term = x;
        for (int n = 3; matters(term, sum); n += 2) {
            term = term.multiply(ratio).divide(n);
            sum = sum.add(term);
        }
        return sum.multiply(2).multiply(exp(square.negate())).divide(rootPi);
    }

    /** Laplace's continued fraction, away from 0. */
    private Dfp erfc(Dfp x) {
        if (isCentral(x)) {
            return one.subtract(erfSeries(x));
        }
        Dfp size = x.abs();
        Dfp fraction = size;
        for (int n = size.intLog10() > 2 ? 10 : 2 * digits; n > 0; n--) {
            fraction = size.add(field.newDfp(n).divide(fraction.multiply(2)));
        }
        Dfp tail = exp(known(size.multiply(size)).negate()).divide(fraction.multiply(rootPi));
        return x.strictlyNegative() ? field.getTwo().subtract(tail) : tail;
    }

    /** An integer that was reached with rounding is put right, as it may become an exponent or meet a jump. */
    private Dfp snapped(Dfp x) {
        Dfp off = x.subtract(x.rint());
        return off.isZero() || off.intLog10() < x.intLog10() + 10 - digits ? x.rint() : x;
    }

    private boolean matters(Dfp term, Dfp sum) {
        return !term.isZero() && term.intLog10() > sum.intLog10() - digits;
    }

    private static Dfp require(boolean defined, Dfp x) {
        if (!defined) {
            throw new Undefined();
        }
        return x;
    }

    /** Passes on a number that is well within the oracle's range. */
    public static Dfp known(Dfp x) {
        if (x.isNaN() || x.isInfinite() || (!x.isZero() && Math.abs(x.intLog10()) > 60_000)) {
            throw new Unknown();
        }
        return x;
    }
}
