package org.supnet.cli;

import static java.util.stream.Collectors.joining;
import static org.supnet.cli.Subcommand.require;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.supnet.function.Box;
import org.supnet.function.Formula;
import picocli.CommandLine.Option;

/** The {@code --on} options, which give a formula its variables and its box. */
final class Ranges {
    @Option(
            names = "--on",
            paramLabel = "A..B",
            description = "The range of a variable. Give one for each, in order or by name, as in S=80..120. "
                    + "The ends may be constant formulas, as in -pi..pi.")
    List<String> texts = new ArrayList<>();

    boolean isEmpty() {
        return texts.isEmpty();
    }

    /** Reads the formula and its box. */
    Target target(String formula, Consumer<String> notes) {
        return target(formula, List.of(), notes);
    }

    /** The same for a network whose inputs have these names, if they are known. */
    Target target(String text, List<String> inputNames, Consumer<String> notes) {
        require(!isEmpty(), "give a range for each variable, as in --on -1..1");
        List<Range> ranges = new ArrayList<>(texts.stream().map(Range::parse).toList());
        long named = ranges.stream().filter(range -> !range.name().isEmpty()).count();
        require(named == 0 || named == ranges.size(), "either every --on names its variable, or none does");
        Formula formula;
        if (named == 0) {
            formula = formula(text, ranges.size(), inputNames);
        } else {
            sort(ranges, inputNames);
            formula = Formula.parse(text, ranges.stream().map(Range::name).toList());
        }
        return new Target(formula, withinDomain(formula, ranges, notes));
    }

    /** Reads a formula in the given names if it uses no others, and otherwise in the standard ones. */
    static Formula formula(String text, int inputs, List<String> names) {
        List<String> used = Formula.variablesIn(text);
        if (names.size() == inputs && !used.isEmpty() && names.containsAll(used)) {
            return Formula.parse(text, names);
        }
        try {
            Formula formula = Formula.parse(text);
            require(
                    formula.inputs() <= inputs,
                    "the formula's inputs are " + String.join(", ", formula.variables()) + ", but the box has "
                            + Report.count(inputs, "range"));
            return Formula.parse(text, inputs);
        } catch (IllegalArgumentException e) {
            if (used.size() != inputs) {
                throw e;
            }
            String ranges = used.stream().map(name -> "--on " + name + "=A..B").collect(joining(" "));
            throw new IllegalArgumentException(e.getMessage() + "\nTo name the variables, write " + ranges, e);
        }
    }

    /** Puts named ranges in the network's order, or x before y and x2 before x10. Other names stay as given. */
    private static void sort(List<Range> ranges, List<String> inputNames) {
        if (ranges.stream().allMatch(range -> inputNames.contains(range.name()))) {
            ranges.sort(Comparator.comparingInt(range -> inputNames.indexOf(range.name())));
        } else if (ranges.stream().allMatch(range -> range.name().matches("[xyz]|x\\d+"))) {
            ranges.sort(Comparator.comparing(
                    Range::name, Comparator.comparingInt(String::length).thenComparing(Comparator.naturalOrder())));
        }
    }

    /** Returns the box, with an end moved in by one double where rounding put it just outside the domain. */
    private static Box withinDomain(Formula formula, List<Range> ranges, Consumer<String> notes) {
        double[] lows =
                ranges.stream().mapToDouble(range -> range.low().value()).toArray();
        double[] highs =
                ranges.stream().mapToDouble(range -> range.high().value()).toArray();
        for (int i = 0; i < lows.length; i++) {
            lows[i] = movedIn(formula, Box.of(lows, highs), i, ranges.get(i).low(), highs[i], notes);
            highs[i] = movedIn(formula, Box.of(lows, highs), i, ranges.get(i).high(), lows[i], notes);
        }
        return Box.of(lows, highs);
    }

    private static double movedIn(
            Formula formula, Box box, int input, Range.End end, double otherEnd, Consumer<String> notes) {
        double inner = Math.nextAfter(end.value(), otherEnd);
        if (!end.isRounded() || failures(formula, box, input, inner) >= failures(formula, box, input, end.value())) {
            return end.value();
        }
        notes.accept("the end " + end.text() + " rounds to a double at which the formula may be undefined; using "
                + inner + ", the next one inside");
        return inner;
    }

    /** Counts where the formula is not shown defined, among the centre and two corners of a face of the box. */
    private static long failures(Formula formula, Box box, int input, double coordinate) {
        return Stream.of(box.lows(), box.center(), box.highs())
                .filter(point -> {
                    point[input] = coordinate;
                    return !formula.enclose(Box.point(point)).isDefined();
                })
                .count();
    }
}
