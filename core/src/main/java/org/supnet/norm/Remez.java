package org.supnet.norm;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.commons.math3.random.SobolSequenceGenerator;
import org.supnet.function.Box;
import org.supnet.function.Enclosable;
import org.supnet.function.RealFunction;
import org.supnet.function.UndefinedException;
import org.supnet.internal.minimax.LinearMinimax;
import org.supnet.internal.minimax.LinearMinimax.Solution;
import org.supnet.internal.proof.Traits;
import org.supnet.internal.work.Memory;
import org.supnet.internal.work.Meter;

/**
 * The best approximation from a span on a whole box, by Remez's first algorithm: solve on finitely many points, add the
 * points where that solution is worst, and repeat. The primal error falls and the dual level rises until they meet.
 */
final class Remez<T extends Enclosable> {
    private static final int MAX_ROUNDS = 60;

    /** The work of one search by proof for an error that sampling missed. */
    private static final long SPIKE_SEARCH_WORK = 1_000_000_000;

    private final RealFunction f;
    private final Span<T> span;
    private final Box box;
    private final Meter meter;
    private final List<double[]> points = new ArrayList<>();

    /** For each point, the span's values and then the target's. */
    private final List<double[]> rows = new ArrayList<>();

    private Solution dual = new Solution(new double[0], 0, new int[0], new double[0], 0);
    private T best;
    private double error = Double.POSITIVE_INFINITY;
    private double largestTarget;

    Remez(RealFunction f, Span<T> span, Box box, Meter meter) {
        this.f = f;
        this.span = span;
        this.box = box;
        this.meter = meter;
        best = span.combine(new double[span.size()]);
        int count = (box.dimension() == 1 ? 512 : 2048) + 8 * span.size();
        Memory.require(32.0 * count * span.size(), "a witness for " + span.size() + " functions");
        add(chebyshevCloud(count));
        for (int round = 0, stalled = 0; round < MAX_ROUNDS && stalled < 4; round++) {
            double level = dual.level();
            double before = error;
            if (!improve() || meter.exhausted()) {
                break;
            }
            stalled = dual.level() > level * (1 + gap()) || error < before * (1 - gap()) ? 0 : stalled + 1;
        }
    }

    /** Returns points that crowd towards the faces, as the extremes of a best approximation's error do. */
    private List<double[]> chebyshevCloud(int count) {
        List<double[]> cloud = new ArrayList<>();
        cloud.add(box.highs());
        SobolSequenceGenerator sobol = new SobolSequenceGenerator(box.dimension());
        while (cloud.size() <= count) {
            double[] point = sobol.nextVector();
            Arrays.setAll(point, i -> box.along(i, 0.5 + 0.5 * Math.sin(Math.PI * (point[i] - 0.5))));
            cloud.add(point);
        }
        return cloud;
    }

    private void add(List<double[]> more) {
        long cost = Traits.cost(f) + 100L * span.size();
        for (double[] point : more) {
            double[] row = Arrays.copyOf(span.values(point), span.size() + 1);
            row[span.size()] = f.value(point);
            if (!Arrays.stream(row).allMatch(Double::isFinite)) {
                throw new UndefinedException(
                        "the target and the neurons must be finite, but were not at " + Arrays.toString(point), point);
            }
            largestTarget = Math.max(largestTarget, Math.abs(row[span.size()]));
            points.add(point);
            rows.add(row);
            meter.spend(cost);
            if (meter.exhausted()) {
                return;
            }
        }
    }

    /** Solves on the points so far and adds the worst ones. Returns whether a gap is left. */
    private boolean improve() {
        double[][] columns = new double[span.size() + 1][];
        for (int j = 0; j < columns.length; j++) {
            if (meter.cancelled()) {
                return false;
            }
            int column = j;
            columns[j] = rows.stream().mapToDouble(row -> row[column]).toArray();
        }
        Solution solution = LinearMinimax.solve(Arrays.copyOf(columns, span.size()), columns[span.size()], meter);
        dual = solution.level() >= dual.level() || dual.support().length == 0 ? solution : dual;
        T candidate = span.combine(solution.coefficients());
        Estimate sampled = SupNorm.with(meter.share(1)).estimate(f, candidate, box);
        meter.spend(sampled.work());
        add(sampled.worstPoints());
        double seen = Math.max(sampled.value(), solution.error());
        // An earlier candidate's error was only sampled, and cannot be under a level found since.
        if (seen < error || error < dual.level()) {
            best = candidate;
            error = seen;
        }
        meter.report(() -> "the least error is between " + dual.level() + " and about " + error);
        double rounding = 2 * (solution.error() - solution.level()) + 16 * Math.ulp(largestTarget);
        return error > dual.level() * (1 + gap()) + rounding || findsSpike(error + rounding);
    }

    private boolean findsSpike(double believed) {
        if (!(f instanceof Enclosable target) || meter.exhausted()) {
            return false;
        }
        Tolerance tolerance = Tolerance.absolute(1.002 * believed + 256 * Math.ulp(largestTarget));
        Verdict verdict = SupNorm.with(meter.allow(SPIKE_SEARCH_WORK)).check(target, best, box, tolerance);
        meter.spend(verdict.ratio().work());
        if (verdict.isRefuted()) {
            add(verdict.worstPoints());
            error = Math.max(
                    error,
                    Math.abs(f.value(verdict.ratio().worstPoint())
                            - best.value(verdict.ratio().worstPoint())));
        }
        return verdict.isRefuted();
    }

    /** With several inputs the best approximation need not be unique, and the gap closes slowly. */
    private double gap() {
        return box.dimension() == 1 ? 1e-10 : 1e-5;
    }

    T best() {
        return best;
    }

    double error() {
        return error;
    }

    double level() {
        return dual.level();
    }

    double[] masses() {
        return dual.masses();
    }

    double[][] support() {
        return Arrays.stream(dual.support()).mapToObj(points::get).toArray(double[][]::new);
    }

    double[] targetsOnSupport() {
        return Arrays.stream(dual.support())
                .mapToDouble(i -> rows.get(i)[span.size()])
                .toArray();
    }
}
