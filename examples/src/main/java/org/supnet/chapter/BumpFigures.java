package org.supnet.chapter;

import java.util.ArrayList;
import java.util.List;
import org.supnet.chapter.press.Results;
import org.supnet.construct.BumpBasis;
import org.supnet.figure.Chart;
import org.supnet.figure.Figure;
import org.supnet.figure.Ink;
import org.supnet.figure.Notation;
import org.supnet.figure.Panel;
import org.supnet.figure.Series;
import org.supnet.figure.Slider;
import org.supnet.function.Box;
import org.supnet.function.Formula;
import org.supnet.function.RealFunction;
import org.supnet.network.ShallowNetwork;
import org.supnet.norm.SupNorm;

/** The pictures of section 19.2, with the original's targets and settings. */
final class BumpFigures {
    private static final double ORIGINAL_SHARPNESS = 30;
    private static final Box NARROW = Box.of(-3, 3);
    private static final Box COVERED = Box.of(-3.5, 3.5);
    private static final Box WIDE = Box.of(-4, 4);
    private static final Formula HILL = Formula.parse("sin(2*x)*exp(-0.3*x^2) + 0.5");
    private static final Formula WAVE = Formula.parse("sin(2*x) + 0.5*cos(x) + 1.5");

    private BumpFigures() {}

    static ShallowNetwork original(RealFunction f, Box box, int count) {
        return BumpBasis.uniform(box, count).chapterVariant(ORIGINAL_SHARPNESS).approximate(f);
    }

    static Figure intuition() {
        Drawing draw = new Drawing(NARROW);
        Chart steps = Chart.of("1. A sharp sigmoid is a step", "x", "σ(cx)")
                .with(Series.vertical("edge", 0).unlisted());
        List<String> sharpnesses = List.of("0.5", "1", "2", "5", "10", "50");
        Chart bumps = Chart.of("2. Two steps make a bump", "x", "σ(c(x + 1)) − σ(c(x − 1))")
                .with(Series.vertical("edges", -1, 1).unlisted());
        for (int i = 0; i < sharpnesses.size(); i++) {
            double c = Double.parseDouble(sharpnesses.get(i));
            String label = "c = " + sharpnesses.get(i);
            Ink ink = Ink.ramp(0.85 - 0.17 * i);
            steps = steps.with(draw.curve(label, cell(0, 1, c).step(0)).in(ink));
            bumps = c < 2
                    ? bumps
                    : bumps.with(draw.curve(label, cell(-1, 1, c).bump(0)).in(ink));
        }
        BumpBasis basis = BumpBasis.uniform(NARROW, 15);
        return Figure.of(
                steps,
                bumps,
                fit(
                        "3. A sum of bumps, as in the original",
                        HILL,
                        basis.chapterVariant(20).approximate(HILL),
                        NARROW),
                fit("3. Repaired: the end bumps stay up", HILL, basis.approximate(HILL), NARROW));
    }

    static Figure construction(Results results) {
        Drawing draw = new Drawing(WIDE);
        BumpBasis one = cell(-1, 1, 20);
        Series up = draw.curve("step up", one.step(0)).in(Ink.BLUE);
        Series down = draw.curve("step down", one.step(1).times(-1)).in(Ink.VERMILION);
        Chart sum = Drawing.chart("(c) Their sum is a bump")
                .with(up.withWidth(1.2).dashed(), down.withWidth(1.2).dashed())
                .with(
                        draw.under("area", one.bump(0)).in(Ink.GREEN),
                        draw.curve("bump", one.bump(0)).in(Ink.GREEN));

        Chart scaled = Drawing.chart("(d) Eight bumps, each scaled to the target");
        BumpBasis eight = BumpBasis.uniform(COVERED, 8).chapterVariant(ORIGINAL_SHARPNESS);
        for (int k = 0; k < eight.count(); k++) {
            ShallowNetwork bump = eight.bump(k).times(WAVE.value(eight.nodes()[k]));
            Ink ink = Ink.ramp(k / 8.0);
            scaled = scaled.with(
                    draw.under("area " + (k + 1), bump).in(ink),
                    draw.curve("bump " + (k + 1), bump).in(ink).withWidth(1.2).unlisted());
        }

        Chart original = Drawing.chart("(f) More bumps, as in the original")
                .with(draw.target(WAVE).unlisted());
        Chart repaired = Drawing.chart("(g) Repaired: bumps over the whole interval")
                .with(draw.target(WAVE).unlisted());
        Chart errors = Chart.of("(h) The errors of 50 bumps", "x", "target − network");
        List<Ink> inks = List.of(Ink.ORANGE, Ink.PINK, Ink.BLACK);
        List<Integer> counts = List.of(8, 20, 50);
        for (int count : counts) {
            Ink ink = inks.get(counts.indexOf(count));
            ShallowNetwork before = original(WAVE, COVERED, count);
            ShallowNetwork after = BumpBasis.uniform(WIDE, count).approximate(WAVE);
            results.put("uncovered " + count, draw.largestError(WAVE, before));
            results.put("covered " + count, draw.largestError(WAVE, after));
            original = original.with(counted(count, before).in(ink));
            repaired = repaired.with(counted(count, after).in(ink));
        }
        errors = errors.with(
                draw.error("original", WAVE, original(WAVE, COVERED, 50)),
                draw.error("repaired", WAVE, BumpBasis.uniform(WIDE, 50).approximate(WAVE))
                        .in(Ink.BLUE));
        return Figure.of(
                Chart.of("(a) One neuron steps up", "x", "σ(c(x − a))").with(Series.vertical("a = −1", -1), up),
                Chart.of("(b) Another steps down", "x", "−σ(c(x − b))").with(Series.vertical("b = 1", 1), down),
                sum,
                scaled,
                fit("(e) The sum of the eight", WAVE, eight.approximate(WAVE), WIDE),
                original,
                repaired,
                errors);
    }

    static Figure demonstration(Formula f, Box box) {
        List<Panel> panels = new ArrayList<>(List.of(Drawing.chart("The target").with(new Drawing(box).target(f))));
        for (int count : new int[] {3, 5, 10, 20, 50}) {
            panels.add(fit(count + " bumps, " + 2 * count + " neurons", f, original(f, box, count), box));
        }
        return Figure.of(panels);
    }

    static Figure sharpness(Results results) {
        Drawing draw = new Drawing(NARROW);
        for (int c : new int[] {1, 15, 200}) {
            results.put("sharpness " + c, draw.largestError(HILL, fifteen(c)));
        }
        return Figure.of(Slider.over("sharpness", List.of(1, 2, 3, 5, 7, 10, 15, 20, 30, 50, 100, 200), 5, c -> {
            BumpBasis one = cell(-1, 1, c);
            return List.of(
                    Drawing.chart("One bump with c = " + c, -0.05, 1.05)
                            .with(
                                    draw.under("area", one.bump(0)).in(Ink.GREEN),
                                    draw.curve("bump", one.bump(0)).in(Ink.GREEN)),
                    Drawing.chart("Fifteen narrower ones, summed", -0.5, 1.5).with(measured(HILL, fifteen(c), NARROW)));
        }));
    }

    static Figure count(Formula f, Box box) {
        Drawing draw = new Drawing(box, 2000);
        return Figure.of(Slider.over("bumps", List.of(2, 3, 5, 8, 12, 16, 20, 30, 40, 60, 80, 120, 160), 20, count -> {
            ShallowNetwork sum = BumpBasis.uniform(box, count).approximate(f);
            double bound = SupNorm.certify(f, sum, box).upper();
            return List.of(
                    Drawing.chart(count + " repaired bumps", -1.2, 1.2).with(draw.fit(f, "network", sum)),
                    Drawing.chart("Their error", -1.6, 1.6)
                            .with(draw.error("error", f, sum))
                            .with(Series.horizontal("proven bound ±" + Notation.above(bound), -bound, bound)));
        }));
    }

    private static ShallowNetwork fifteen(double sharpness) {
        return BumpBasis.uniform(NARROW, 15).withSharpness(sharpness).approximate(HILL);
    }

    private static BumpBasis cell(double from, double to, double sharpness) {
        return BumpBasis.of(new double[] {from, to}).chapterVariant(sharpness);
    }

    private static Series counted(int count, ShallowNetwork sum) {
        Drawing draw = new Drawing(WIDE);
        return draw.network(count + ": error " + Notation.of(draw.largestError(WAVE, sum)), sum);
    }

    private static Chart fit(String title, Formula f, ShallowNetwork sum, Box box) {
        return Drawing.chart(title).with(measured(f, sum, box));
    }

    private static List<Series> measured(Formula f, ShallowNetwork sum, Box box) {
        Drawing draw = new Drawing(box);
        return draw.fit(f, "network, error " + Notation.of(draw.largestError(f, sum)), sum);
    }
}
