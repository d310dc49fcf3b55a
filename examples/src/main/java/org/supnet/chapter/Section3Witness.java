package org.supnet.chapter;

import java.util.Arrays;
import org.supnet.chapter.press.Results;
import org.supnet.chapter.press.Table;
import org.supnet.chapter.press.Value;
import org.supnet.figure.Axis;
import org.supnet.figure.Chart;
import org.supnet.figure.Figure;
import org.supnet.figure.Ink;
import org.supnet.figure.Series;
import org.supnet.function.Box;
import org.supnet.function.Formula;
import org.supnet.function.RealFunction;
import org.supnet.network.Activation;
import org.supnet.network.ShallowNetwork;
import org.supnet.norm.Certificate;
import org.supnet.norm.SupNorm;
import org.supnet.norm.Witness;

/** Section 19.3: the measure of Cybenko's proof, which exists for any finite set of neurons but not for all at once. */
final class Section3Witness {
    private static final Formula F = Formula.parse("sin(2*x)*exp(-0.3*x^2) + 0.5");
    private static final Box BOX = Box.of(-3, 3);
    private static final double SLOPE = 2;

    private Section3Witness() {}

    static void run(Results results) {
        // snippet: witness
        ShallowNetwork neurons = evenlySpaced(6);
        Witness<ShallowNetwork> witness = Witness.forNeurons(F, neurons, BOX);

        double floor = witness.lowerBound(); // no output weights do better
        Certificate reached = SupNorm.certify(F, witness.best(), BOX);
        // end
        results.put("neurons", neurons.width());
        results.put("slope", Value.setting(SLOPE));
        results.put("points", witness.points().length);
        results.put("floor", Value.atLeast(floor));
        results.put("reached", reached);
        results.put(
                "residue",
                Arrays.stream(centres(neurons.width()))
                        .map(t -> Math.abs(seen(witness, t)))
                        .max()
                        .orElseThrow());

        Table table = results.newTable("witness_bounds", "neurons", "lower bound", "upper bound");
        for (int count : new int[] {2, 6, 11, 21}) {
            Witness<ShallowNetwork> next = Witness.forNeurons(F, evenlySpaced(count), BOX);
            if (!next.isProven()) {
                throw new IllegalStateException("the lower bound for " + count + " neurons was not proven");
            }
            table.add(count, Value.atLeast(next.lowerBound()), SupNorm.certify(F, next.best(), BOX));
        }
        results.show("cybenko_witness", figure(witness, table));
    }

    private static ShallowNetwork evenlySpaced(int count) {
        double[][] weights = new double[count][];
        Arrays.fill(weights, new double[] {SLOPE});
        double[] biases = Arrays.stream(centres(count)).map(t -> -SLOPE * t).toArray();
        return ShallowNetwork.of(Activation.SIGMOID, weights, biases, new double[count], 0);
    }

    private static double[] centres(int count) {
        return Series.evenly(BOX.low(0), BOX.high(0), count);
    }

    /** The measure's integral of one more neuron, centred at t. */
    private static double seen(Witness<ShallowNetwork> witness, double t) {
        return witness.integrate(RealFunction.of(x -> Activation.SIGMOID.value(SLOPE * (x - t))));
    }

    private static Figure figure(Witness<ShallowNetwork> witness, Table bounds) {
        Drawing draw = new Drawing(BOX);
        ShallowNetwork best = witness.best();
        double[] points =
                Arrays.stream(witness.points()).mapToDouble(point -> point[0]).toArray();
        RealFunction integral = RealFunction.of(t -> seen(witness, t));
        return Figure.of(
                Drawing.chart("(a) The best that six fixed neurons can do").with(draw.fit(F, "network", best)),
                Drawing.chart("(b) The measure sits where the error peaks")
                        .with(draw.error("error", F, best))
                        .with(Series.horizontal("lower bound", -witness.lowerBound(), witness.lowerBound()))
                        .with(Series.stems("masses of μ", points, witness.masses())
                                .in(Ink.BLUE)),
                Chart.of(
                                "(c) It is blind to those six, but not to others",
                                "centre of a neuron",
                                "its integral against μ")
                        .with(Series.horizontal("zero", 0).unlisted())
                        .with(draw.curve("any neuron of the same slope", integral)
                                .in(Ink.BLUE))
                        .with(Drawing.points("the six", centres(best.width()), integral)
                                .withWidth(2.6)),
                Chart.of(
                                "(d) More neurons leave it less to see",
                                Axis.linear("fixed neurons").withTicks(bounds.column("neurons")),
                                Axis.log("best error"))
                        .with(bounds.series("upper bound").in(Drawing.TARGET).withWidth(4))
                        .with(bounds.series("lower bound").in(Ink.BLACK).withWidth(1.2)));
    }
}
