package org.supnet.chapter;

import org.supnet.chapter.press.Results;
import org.supnet.chapter.press.Table;
import org.supnet.construct.BumpBasis;
import org.supnet.figure.Axis;
import org.supnet.figure.Chart;
import org.supnet.figure.Figure;
import org.supnet.figure.Ink;
import org.supnet.function.Box;
import org.supnet.function.Formula;
import org.supnet.network.Activation;
import org.supnet.network.ShallowNetwork;
import org.supnet.norm.Certificate;
import org.supnet.norm.SupNorm;
import org.supnet.train.Samples;
import org.supnet.train.Trainer;

/** Exercise 19.3: trained networks against constructed ones, on the absolute value. */
final class Exercise3Kink {
    private static final Formula F = Formula.parse("abs(x)");
    private static final Box BOX = Box.of(-1, 1);

    private Exercise3Kink() {}

    static void run(Results results) {
        Table table = results.newTable("kink_errors", "neurons", "bumps", "Adam", "L-BFGS");
        Drawing draw = new Drawing(BOX, 1001);
        Chart shapes = Chart.of("The errors of 16 neurons", "x", "target − network");
        for (int width : new int[] {4, 16, 64, 256}) {
            // snippet: kink
            ShallowNetwork built = BumpBasis.uniform(BOX, width + 1).approximate(F);

            Samples samples = Samples.grid(F, BOX, 401);
            Trainer adam = Trainer.adam().withIterations(2000);
            Trainer lbfgs = Trainer.lbfgs().withIterations(1000);
            var byAdam = adam.fit(samples, Activation.SIGMOID, width).network();
            var byLbfgs = lbfgs.fit(samples, Activation.SIGMOID, width).network();
            // end
            table.add(width, error(built), error(byAdam), error(byLbfgs));
            if (width == 16) {
                shapes = shapes.with(
                        draw.error("bumps", F, built).in(Ink.BLUE),
                        draw.error("Adam", F, byAdam),
                        draw.error("L-BFGS", F, byLbfgs).in(Ink.BLACK));
            }
        }
        Axis widths = Axis.log("neurons").withTicks(table.column("neurons"));
        Chart errors = Chart.of("Error against width", widths, Axis.log("proven error"))
                .with(
                        table.series("bumps"),
                        table.series("Adam"),
                        table.series("L-BFGS").in(Ink.BLACK));
        results.show("kink", Figure.of(shapes, errors));
    }

    private static Certificate error(ShallowNetwork network) {
        return SupNorm.certify(F, network, BOX);
    }
}
