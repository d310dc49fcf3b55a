package org.supnet.chapter;

import org.supnet.chapter.press.Results;
import org.supnet.chapter.press.Table;
import org.supnet.chapter.press.Value;
import org.supnet.construct.BumpBasis;
import org.supnet.figure.Axis;
import org.supnet.figure.Chart;
import org.supnet.figure.Figure;
import org.supnet.figure.Ink;
import org.supnet.function.Box;
import org.supnet.function.Formula;
import org.supnet.norm.Certificate;
import org.supnet.norm.SupNorm;

/** Exercise 19.1: bumps under a bell curve. */
final class Exercise1Gaussian {
    private Exercise1Gaussian() {}

    static void run(Results results) {
        Table table =
                results.newTable("gaussian_errors", "bumps", "bound in advance", "proven error", "with sharpness 30");
        Formula f = Formula.parse("exp(-x^2)");
        Box box = Box.of(-3, 3);
        double lipschitz = SupNorm.certify(f.derivative(0), box).upper();

        for (int count : new int[] {5, 10, 20, 50}) {
            // snippet: gaussian
            BumpBasis bumps = BumpBasis.uniform(box, count);
            double promised = bumps.errorBound(lipschitz);
            Certificate error = SupNorm.certify(f, bumps.approximate(f), box);
            // end
            var original = bumps.chapterVariant(30).approximate(f);
            table.add(count, Value.atMost(promised), error, SupNorm.certify(f, original, box));
        }
        results.put("lipschitz", Value.atMost(lipschitz));

        Drawing draw = new Drawing(box);
        Chart sums = Drawing.chart("Sums of bumps")
                .with(draw.target(f))
                .with(draw.network("5 bumps", BumpBasis.uniform(box, 5).approximate(f))
                        .in(Ink.VERMILION))
                .with(draw.network("20 bumps", BumpBasis.uniform(box, 20).approximate(f)));
        Axis counts = Axis.log("bumps").withTicks(table.column("bumps"));
        Chart errors = Chart.of("Error against the count", counts, Axis.log("largest error"))
                .with(table.series("bound in advance").in(Ink.GREY).dashed())
                .with(table.series("proven error"), table.series("with sharpness 30"));
        results.show("gaussian_bumps", Figure.of(sums, errors));
    }
}
