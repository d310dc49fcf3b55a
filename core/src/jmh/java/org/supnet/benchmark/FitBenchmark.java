package org.supnet.benchmark;

import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.supnet.Approximation;
import org.supnet.Approximator;
import org.supnet.Cases;
import org.supnet.function.Box;
import org.supnet.function.Formula;
import org.supnet.network.Activation;

/** Finding and proving a tanh network for a row of widths.tsv. */
@State(Scope.Benchmark)
public class FitBenchmark {
    /** The row, counted from 0, and the goal: a tolerance or a width. */
    @Param({"0:1e-6", "0:9"})
    public String task;

    private final String[][] rows = Cases.rows("widths.tsv").toArray(String[][]::new);

    @Benchmark
    public void fit(Outcome outcome) {
        String[] parts = task.split(":", -1);
        String[] row = rows[Integer.parseInt(parts[0])];
        Formula target = Formula.parse(row[0]);
        Box box = Box.of(Formula.constant(row[1]), Formula.constant(row[2]));
        double goal = Double.parseDouble(parts[1]);
        Approximator approximator = Approximator.of(Activation.TANH);
        Approximation result = goal < 1
                ? approximator.approximate(target, box, goal)
                : approximator.bestOfWidth(target, box, (int) goal);
        outcome.error = result.certificate().orElseThrow().upper();
        outcome.size = result.network().width();
    }
}
