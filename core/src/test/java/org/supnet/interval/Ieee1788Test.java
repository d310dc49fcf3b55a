package org.supnet.interval;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.supnet.internal.elementary.Elementary;

/** Runs the IEEE 1788 vectors of the ITF1788 project, if the property supnet.outside names a folder that has them. */
class Ieee1788Test {
    private static final Pattern VECTOR = Pattern.compile("\\s*(\\w+) +(\\[.*?) *(-?\\d+)? *= *(\\[.*);.*");
    private static final Pattern LITERAL = Pattern.compile("\\[([^\\]]*)\\](_\\w+)?");

    private static final Set<String> ABSENT = Set.of(
            "pos fma exp2 exp10 atan2 asinh acosh atanh ceil floor trunc roundTiesToEven roundTiesToAway".split(" "));

    private final Map<String, Long> worstUlps = new TreeMap<>();

    @Test
    void everyVectorThatAppliesIsEnclosedWithinTheStatedUlps() throws IOException {
        Path file = Path.of(System.getProperty("supnet.outside", ""), "itf1788", "libieeep1788_elem.itl");
        assumeTrue(Files.exists(file), "the vectors are not part of the project");
        Map<String, Integer> counts = new TreeMap<>();
        for (String line : Files.readAllLines(file)) {
            Matcher vector = VECTOR.matcher(line);
            if (vector.matches()) {
                counts.merge(run(vector), 1, Integer::sum);
            } else {
                assertThat(line).doesNotContain("] =");
            }
        }
        assertThat(counts.get("ran")).isPositive();
        System.out.println("IEEE 1788 vectors: " + counts + "; most ulps beyond the tightest end: " + worstUlps);
    }

    private String run(MatchResult vector) {
        String name = vector.group(1);
        if (ABSENT.contains(name)) {
            return "operation not offered";
        }
        if (vector.group().contains("nai")) {
            return "NaI, which cannot be constructed";
        }
        List<Interval> arguments = literals(vector.group(2));
        Interval x = arguments.get(0);
        Interval y = arguments.get(arguments.size() - 1);
        int n = vector.group(3) == null ? 0 : Integer.parseInt(vector.group(3));
        Interval actual = apply(name, x, y, n);
        Interval expected = literals(vector.group(4)).get(0);
        assertThat(actual.contains(expected))
                .as("%s gave %s", vector.group(), actual)
                .isTrue();
        boolean integerInY = Math.ceil(y.lower()) <= y.upper();
        if (name.equals("pow") && ((x.contains(0) && y.contains(0)) || (x.lower() < 0 && integerInY))) {
            return "ran, for enclosure only: pow is defined at 0^0 and negative bases here";
        }
        if (vector.group(4).contains("_")) {
            assertThat(actual.isDefined()).as(vector.group()).isEqualTo(expected.isDefined());
        }
        assertThat(actual.isEmpty()).as(vector.group()).isEqualTo(expected.isEmpty());
        long ulps = Math.max(steps(actual.lower(), expected.lower()), steps(expected.upper(), actual.upper()));
        assertThat((double) ulps)
                .as("%s gave %s", vector.group(), actual)
                .isLessThanOrEqualTo(allowed(name, n, expected));
        worstUlps.merge(name, ulps, Math::max);
        return "ran";
    }

    private static Interval apply(String name, Interval x, Interval y, int n) {
        return switch (name) {
            case "neg" -> x.negate();
            case "add" -> x.add(y);
            case "sub" -> x.subtract(y);
            case "mul" -> x.multiply(y);
            case "div" -> x.divide(y);
            case "recip" -> Interval.ONE.divide(x);
            case "sqr" -> x.square();
            case "pown" -> x.pow(n);
            case "pow" -> x.pow(y);
            case "min" -> x.min(y);
            case "max" -> x.max(y);
            default -> Elementary.byName(name).orElseThrow().enclose(x);
        };
    }

    /** What the Javadoc of each operation states. */
    private static double allowed(String name, int n, Interval expected) {
        return switch (name) {
            case "pown" -> 2 * Math.abs(n);
            case "pow" -> 8 * (1 + Math.max(logSize(expected.lower()), logSize(expected.upper())));
            case "exp", "log", "log10", "sin", "cos", "asin", "acos", "atan" -> 1;
            case "tan" -> 4;
            case "sinh", "cosh", "tanh" -> 6;
            case "log2" -> 8;
            default -> 0;
        };
    }

    private static double logSize(double x) {
        return x > 0 && Double.isFinite(x) ? Math.abs(Math.log(x)) : 0;
    }

    private static long steps(double from, double to) {
        return rank(to) - rank(from);
    }

    private static long rank(double x) {
        return (x < 0 ? -1 : 1) * Double.doubleToLongBits(Math.abs(x));
    }

    /** The file's decimals stand for their nearest doubles, and the decoration trv for "not known to be defined". */
    private static List<Interval> literals(String text) {
        return LITERAL.matcher(text)
                .results()
                .map(m -> "_trv".equals(m.group(2)) ? interval(m.group(1)).undefined() : interval(m.group(1)))
                .toList();
    }

    private static Interval interval(String text) {
        String[] ends =
                text.toLowerCase(Locale.ROOT).replace("infinity", "Infinity").split(",", -1);
        return switch (ends[0].strip()) {
            case "empty" -> Interval.EMPTY;
            case "entire" -> Interval.ENTIRE;
            default -> Interval.of(Double.parseDouble(ends[0]), Double.parseDouble(ends[ends.length - 1]));
        };
    }
}
