package org.supnet.soundness;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import org.supnet.function.Box;
import org.supnet.internal.elementary.Elementary;

/** Boxes, points and formulas that are drawn toward kinks, poles, edges of domains and the limits of doubles. */
final class Generator {
    private static final List<String> NUMBERS =
            List.of("0", "1", "2", "3", "-1", "0.5", "-0.25", "0.1", "0.3", "-1.7", "10", "1e-8", "1e6");
    private static final List<String> EXPONENTS =
            List.of("2", "3", "4", "7", "20", "-1", "-2", "-3", "0", "0.5", "1.5", "-0.5", "0.3", "-2.2");
    private static final List<String> VANISHING = List.of("sin", "tan", "expm1", "log1p", "tanh", "erf", "atan");

    final Random random;
    final int inputs;

    /** Where the last planted spike is, or an ordinary point if there is none. */
    double[] spike;

    final Box box;

    Generator(long seed) {
        random = new Random(new SplittableRandom(seed).nextLong());
        inputs = 1 + random.nextInt(5) / 2;
        double[] lows = new double[inputs];
        double[] highs = new double[inputs];
        int kind = random.nextInt(10);
        for (int i = 0; i < inputs; i++) {
            double anchor = number();
            double width = switch (kind) {
                case 0 -> 0;
                case 1 -> Math.ulp(anchor) * random.nextInt(5);
                case 2, 3 -> Math.scalb(1.0, -random.nextInt(40));
                case 4 -> Math.abs(number());
                default -> Math.scalb(random.nextDouble(), 2 - random.nextInt(6));
            };
            lows[i] = anchor - (random.nextBoolean() ? width * random.nextDouble() : 0);
            highs[i] = anchor + (random.nextInt(4) > 0 ? width : 0);
        }
        box = Box.of(lows, highs);
        spike = point();
    }

    <T> T pick(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    double number() {
        return switch (random.nextInt(12)) {
            case 0 -> 0;
            case 1, 2 -> 0.5 * random.nextInt(-4, 5);
            case 3 -> random.nextInt(4) == 0 ? extreme() : 30 * random.nextGaussian();
            default -> random.nextGaussian();
        };
    }

    /** Returns a number of either sign whose size is anywhere from 1e-300 to 1e300. */
    double extreme() {
        return Math.scalb(1 + random.nextDouble(), random.nextInt(-997, 997)) * (random.nextBoolean() ? 1 : -1);
    }

    double[] point() {
        double[] x = new double[inputs];
        for (int i = 0; i < inputs; i++) {
            double wanted = switch (random.nextInt(8)) {
                case 0, 1 -> box.low(i);
                case 2, 3 -> box.high(i);
                case 4 -> 0.5 * Math.rint(box.low(i) + box.high(i));
                default -> box.low(i) + box.width(i) * random.nextDouble();
            };
            x[i] = Math.max(box.low(i), Math.min(wanted, box.high(i)));
        }
        return x;
    }

    Term term(int depth) {
        if (depth == 0) {
            return random.nextInt(4) > 0 ? Term.variable(random.nextInt(inputs)) : constant();
        }
        Term a = term(depth - 1);
        Term b = term(random.nextInt(depth));
        return switch (random.nextInt(16)) {
            case 0, 1, 2, 3, 4 ->
                a.apply(pick(Arrays.asList(Elementary.values())).label());
            case 5, 6, 7, 8, 9 -> a.with(pick(List.of("+", "-", "*", "+", "-", "*", "/")), b);
            case 10 -> a.with("^", pick(EXPONENTS));
            case 11 -> a.with(pick(List.of("min", "max", "^")), b);
            case 12 -> term(0).ifLess(term(0), a, b);
            case 13 -> removable(a, b);
            case 14 -> edge(a);
            default -> a.with("+", plantedSpike());
        };
    }

    private Term constant() {
        return switch (random.nextInt(20)) {
            case 0 -> Term.pi();
            case 1 -> Term.number(Double.toString(extreme()));
            default -> Term.number(pick(NUMBERS));
        };
    }

    /** Quotients that are 0/0 where u vanishes, and some that only look so. */
    private Term removable(Term u, Term other) {
        return switch (random.nextInt(6)) {
            case 0 -> Term.number("1").with("-", u.apply("cos")).with("/", u.with("^", pick(List.of("1", "2", "3"))));
            case 1 -> u.with("*", other).apply(pick(VANISHING)).with("/", u);
            case 2 -> other.with("*", u.apply(pick(VANISHING))).with("/", u.with("*", term(0)));
            case 3 -> u.with("^", "3").with("-", "1").with("/", u.with("-", "1"));
            default -> u.apply(pick(VANISHING)).with("/", u.apply(pick(VANISHING)));
        };
    }

    /** Functions whose argument touches the edge of their domain. */
    private Term edge(Term u) {
        return switch (random.nextInt(6)) {
            case 0 -> u.with("-", u.with("^", "2")).apply(pick(List.of("sqrt", "asin")));
            case 1 -> u.with("-", u.apply(pick(VANISHING))).apply("sqrt");
            case 2 -> u.ifLess(Term.number("0"), u, u.apply("sqrt"));
            case 4 -> Term.number("0").ifLess(u, u.with("*", term(0)).with("*", u.apply("ln")), u);
            case 5 -> Term.number("0").ifLess(u, Term.number("-1").with("/", u).apply("exp"), u);
            default -> u.with("^", u);
        };
    }

    private Term plantedSpike() {
        spike = point();
        Term square = Term.number("0");
        for (int i = 0; i < inputs; i++) {
            Term offset = Term.variable(i).with("-", new BigDecimal(spike[i]).toString());
            square = square.with("+", offset.with("^", "2"));
        }
        return square.with("*", "-1e" + random.nextInt(4, 24)).apply("exp").with("*", pick(NUMBERS));
    }

    /** Returns the spike and some more points of the box. */
    List<double[]> points(int count) {
        List<double[]> points = new ArrayList<>(List.of(spike));
        while (points.size() < count) {
            points.add(point());
        }
        return points;
    }
}
