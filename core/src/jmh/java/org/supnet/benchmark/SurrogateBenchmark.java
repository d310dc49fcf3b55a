package org.supnet.benchmark;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.apache.commons.math3.analysis.BivariateFunction;
import org.apache.commons.math3.analysis.UnivariateFunction;
import org.apache.commons.math3.analysis.interpolation.BicubicInterpolator;
import org.apache.commons.math3.analysis.interpolation.SplineInterpolator;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.supnet.Approximator;
import org.supnet.function.Box;
import org.supnet.function.Formula;
import org.supnet.function.RealFunction;
import org.supnet.network.Activation;
import org.supnet.network.Network;
import org.supnet.train.Samples;

/** One call of a network, a Chebyshev polynomial or a cubic spline, each grown until it meets the same sampled error. */
@State(Scope.Thread)
public class SurrogateBenchmark {
    private static final int CHECKS = 4096;

    private record Problem(Formula target, Box box, double tolerance) {}

    private static final Map<String, Problem> PROBLEMS = Map.of(
            "wiggle",
            new Problem(Formula.parse("sin(3*x)*cos(x) + 0.3*sin(7*x)"), Box.of(-3, 3), 1e-6),
            "franke",
            new Problem(
                    Formula.parse("0.75*exp(-((9x-2)^2 + (9y-2)^2)/4) + 0.75*exp(-(9x+1)^2/49 - (9y+1)/10)"
                            + " + 0.5*exp(-((9x-7)^2 + (9y-3)^2)/4) - 0.2*exp(-(9x-4)^2 - (9y-7)^2)"),
                    Box.cube(2, 0, 1),
                    1e-3),
            "call",
            new Problem(
                    Formula.parse(
                            "s = vol*sqrt(T); d = (ln(S/100) + r*T)/s + s/2; S*normcdf(d) - 100*exp(-r*T)*normcdf(d - s)",
                            List.of("S", "vol", "T", "r")),
                    Box.of(new double[] {80, 0.1, 0.25, 0}, new double[] {120, 0.4, 2, 0.05}),
                    0.05));

    /** A problem and a method. Commons Math has no spline in four inputs. */
    @Param({"wiggle:network", "wiggle:chebyshev", "wiggle:spline"})
    public String task;

    private Problem problem;
    private Samples checks;
    private ToDoubleFunction<double[]> surrogate;
    private double[][] points;
    private double error;
    private long numbers;
    private int next;

    @Setup
    public void setUp() {
        String[] parts = task.split(":", -1);
        problem = PROBLEMS.get(parts[0]);
        checks = Samples.random(problem.target, problem.box, CHECKS, 1);
        points = checks.points();
        surrogate = switch (parts[1]) {
            case "network" -> network();
            case "chebyshev" -> chebyshev();
            default -> spline();
        };
        error = errorOf(surrogate);
    }

    @Benchmark
    public double call(Outcome outcome) {
        outcome.error = error;
        outcome.size = (double) numbers;
        return surrogate.applyAsDouble(points[next++ & (CHECKS - 1)]);
    }

    private double errorOf(ToDoubleFunction<double[]> candidate) {
        return checks.maxError(RealFunction.of(problem.box.dimension(), candidate));
    }

    /** The target is hidden in a lambda, so that the network too is only sampled. */
    private ToDoubleFunction<double[]> network() {
        RealFunction target = RealFunction.of(problem.box.dimension(), problem.target::value);
        Network network = Approximator.of(Activation.TANH)
                .approximate(target, problem.box, problem.tolerance)
                .network();
        numbers = network.parameterCount();
        return network::value;
    }

    /** Each round raises the degree of the input where that helps most: by two where symmetry makes one useless. */
    private ToDoubleFunction<double[]> chebyshev() {
        int[] sizes = new int[problem.box.dimension()];
        Arrays.fill(sizes, 2);
        while (checks.maxError(polynomial(sizes)) > problem.tolerance) {
            int[] now = sizes;
            int best = IntStream.range(0, sizes.length)
                    .boxed()
                    .min(Comparator.comparingDouble(k -> checks.rmse(polynomial(raised(now, k, 2)))))
                    .orElseThrow();
            sizes = raised(sizes, best, 1);
        }
        Chebyshev polynomial = polynomial(sizes);
        numbers = polynomial.size();
        return polynomial::value;
    }

    private Chebyshev polynomial(int[] sizes) {
        return new Chebyshev(problem.target, problem.box, sizes);
    }

    private static int[] raised(int[] sizes, int input, int by) {
        int[] raised = sizes.clone();
        raised[input] += by;
        return raised;
    }

    private ToDoubleFunction<double[]> spline() {
        for (int cells = 4; ; cells += 1 + cells / 20) {
            ToDoubleFunction<double[]> spline = spline(cells);
            if (errorOf(spline) <= problem.tolerance) {
                numbers = problem.box.dimension() == 1 ? 4L * cells : 16L * cells * cells;
                return spline;
            }
        }
    }

    private ToDoubleFunction<double[]> spline(int cells) {
        double[] xs = knots(0, cells);
        if (problem.box.dimension() == 1) {
            UnivariateFunction spline = new SplineInterpolator().interpolate(xs, problem.target.values(xs));
            return point -> spline.value(point[0]);
        }
        double[] ys = knots(1, cells);
        double[][] values = new double[xs.length][ys.length];
        for (int i = 0; i < xs.length; i++) {
            double x = xs[i];
            Arrays.setAll(values[i], j -> problem.target.value(new double[] {x, ys[j]}));
        }
        BivariateFunction spline = new BicubicInterpolator().interpolate(xs, ys, values);
        return point -> spline.value(point[0], point[1]);
    }

    /** These splines are poor near their ends, so the knots go on past the box. */
    private double[] knots(int input, int cells) {
        return IntStream.rangeClosed(-8, cells + 8)
                .mapToDouble(i -> problem.box.low(input) + problem.box.width(input) * i / cells)
                .toArray();
    }
}
