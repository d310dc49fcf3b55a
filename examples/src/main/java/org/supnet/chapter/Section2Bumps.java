package org.supnet.chapter;

import java.util.stream.IntStream;
import org.supnet.chapter.press.Results;
import org.supnet.chapter.press.Table;
import org.supnet.chapter.press.Value;
import org.supnet.construct.BumpBasis;
import org.supnet.figure.Axis;
import org.supnet.figure.Chart;
import org.supnet.figure.Figure;
import org.supnet.figure.Ink;
import org.supnet.figure.Series;
import org.supnet.function.Box;
import org.supnet.function.Formula;
import org.supnet.network.Activation;
import org.supnet.network.ShallowNetwork;
import org.supnet.norm.Certificate;
import org.supnet.norm.SupNorm;

/** Section 19.2: steps make bumps, and bumps make any function, provided that they sharpen as they multiply. */
final class Section2Bumps {
    private Section2Bumps() {}

    static void run(Results results) {
        Formula f = Formula.parse("sin(3*x)*cos(x) + 0.3*sin(7*x)");
        Box box = Box.of(-3, 3);
        Table errors = results.newTable("bump_errors", "bumps", "original", "repaired", "hats");

        for (int count : new int[] {10, 20, 50, 100, 200, 500, 1000}) {
            // snippet: bumps
            BumpBasis bumps = BumpBasis.uniform(box, count);
            ShallowNetwork original = bumps.chapterVariant(30).approximate(f);
            ShallowNetwork repaired = bumps.approximate(f);
            ShallowNetwork hats = bumps.withActivation(Activation.RELU).approximate(f);

            Certificate proof = SupNorm.certify(f, repaired, box);
            // end
            errors.add(count, SupNorm.certify(f, original, box), proof, SupNorm.certify(f, hats, box));
        }
        double[] original = errors.column("original");
        results.put("stalled", Value.atMost(original[original.length - 1]));

        double[] counts = IntStream.range(2, 100).asDoubleStream().toArray();
        double[] sampled = IntStream.range(2, 100)
                .mapToDouble(n -> new Drawing(box).largestError(f, BumpFigures.original(f, box, n)))
                .toArray();
        results.put("steps", sampled.length - 1);
        results.put(
                "rises",
                IntStream.range(1, sampled.length)
                        .filter(i -> sampled[i] > sampled[i - 1])
                        .count());
        results.show(
                "uat_error_vs_N",
                Figure.of(
                        Chart.of("As in the original", Axis.linear("bumps"), Axis.log("largest error"))
                                .with(Series.line("sharpness 30, sampled", counts, sampled)
                                        .in(Ink.VERMILION)),
                        Chart.of("Further out, and repaired", Axis.log("bumps"), Axis.log("proven error"))
                                .with(errors.series("original").in(Ink.VERMILION))
                                .with(errors.series("repaired").in(Ink.BLUE))
                                .with(errors.series("hats").in(Ink.GREEN))));

        results.show("uat_intuition", BumpFigures.intuition());
        results.show("bump_construction", BumpFigures.construction(results));
        results.show("uat_demonstration", BumpFigures.demonstration(f, box));
        results.show("sharpness", BumpFigures.sharpness(results));
        results.show("bump_count", BumpFigures.count(f, box));
    }
}
