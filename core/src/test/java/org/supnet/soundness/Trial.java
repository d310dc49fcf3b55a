package org.supnet.soundness;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.BiPredicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.apache.commons.math3.dfp.Dfp;
import org.supnet.Oracle;
import org.supnet.budget.Budget;
import org.supnet.budget.StopReason;
import org.supnet.function.Box;
import org.supnet.function.Enclosable;
import org.supnet.function.Formula;
import org.supnet.function.UndefinedException;
import org.supnet.internal.elementary.Elementary;
import org.supnet.internal.expression.Enclosures;
import org.supnet.internal.expression.Expression;
import org.supnet.internal.taylor.Cell;
import org.supnet.internal.taylor.Polynomials;
import org.supnet.internal.taylor.TaylorModel;
import org.supnet.interval.Interval;
import org.supnet.network.Network;
import org.supnet.norm.Certificate;
import org.supnet.norm.Estimate;
import org.supnet.norm.SupNorm;
import org.supnet.norm.Tolerance;

/** One random case: it asks the library for bounds, and has the oracle test each at points of the box. */
final class Trial {

    private static final List<Tolerance> TOLERANCES =
            List.of(Tolerance.absolute(0x1p-10), Tolerance.of(0x1p-30, 0x1p-7), Tolerance.of(0.25, 3));

    private final long seed;
    private final Generator g;
    private final Box box;
    private final Map<String, Integer> counts;
    private final List<String> violations;

    Trial(long seed, Map<String, Integer> counts, List<String> violations) {
        this.seed = seed;
        this.g = new Generator(seed);
        this.box = g.box;
        this.counts = counts;
        this.violations = violations;
    }

    void run() {
        switch (Math.floorMod(seed, 10)) {
            case 0 -> function();
            case 1, 2, 3 -> formula();
            case 4, 5 -> network();
            case 6, 7 -> formulaProof();
            default -> networkProof();
        }
    }

    private void function() {
        Elementary f = g.pick(Arrays.asList(Elementary.values()));
        Term exact = Term.variable(0).apply(f.label());
        double[] x = g.point();
        Interval range = f.enclose(Interval.of(box.low(0), box.high(0)));
        encloses("interval", exact, x, range, f.enclose(Interval.of(x[0])));
    }

    private void formula() {
        Term exact = g.term(g.random.nextInt(1, 4));
        Formula f = Formula.parse(exact.text(), g.inputs);
        Interval range = f.enclose(box);
        Cell cell = Cell.of(box.lows(), box.highs(), g.random.nextInt(1, 13 / g.inputs + 1));
        Enclosures enclosures = Enclosures.of(Expression.parse(exact.text(), f.variables()));
        for (double[] x : g.points(2)) {
            TaylorModel model = enclosures.model(isInside(x) ? cell.open() : cell);
            Interval point = f.enclose(Box.point(x));
            if (encloses("formula", exact, x, range, point, model.range()) && Double.isFinite(model.remainder())) {
                check("Taylor model", exact, x, () -> "remainder " + model.remainder(), (oracle, y) -> {
                    Dfp center = Polynomials.value(oracle, model, x);
                    Dfp remainder = oracle.of(model.remainder());
                    return oracle.atMost(y, center.add(remainder)) && oracle.atMost(center.subtract(remainder), y);
                });
            }
        }
    }

    private boolean isInside(double[] x) {
        return IntStream.range(0, x.length).allMatch(i -> box.low(i) < x[i] && x[i] < box.high(i));
    }

    private void network() {
        Network network = Networks.random(g);
        Term exact = Networks.exact(network);
        Interval range = network.enclose(box);
        double overBox = network.roundingBound(box);
        for (double[] x : g.points(2)) {
            encloses("network", exact, x, range, network.enclose(Box.point(x)));
            double value = network.value(x);
            double bound = Math.min(overBox, network.roundingBound(Box.point(x)));
            if (bound != Double.POSITIVE_INFINITY) {
                check(
                        "rounding bound",
                        exact,
                        x,
                        () -> "value " + value + " within " + bound,
                        (oracle, y) -> Double.isFinite(value)
                                && oracle.atMost(y.subtract(oracle.of(value)).abs(), bound));
            }
        }
    }

    private void formulaProof() {
        Term first = g.term(g.random.nextInt(1, 4));
        Term second = g.random.nextBoolean()
                ? Term.number("0")
                : first.with("+", g.term(1).with("*", "1e-9"));
        proof(Formula.parse(first.text(), g.inputs), first, Formula.parse(second.text(), g.inputs), second);
    }

    private void networkProof() {
        Network network = Networks.random(g);
        if (g.random.nextBoolean()) {
            Network other = Networks.near(network, g);
            proof(other, Networks.exact(other), network, Networks.exact(network));
        } else {
            Term target = g.term(g.random.nextInt(2));
            proof(Formula.parse(target.text(), g.inputs), target, network, Networks.exact(network));
        }
    }

    private void proof(Enclosable f, Term exactF, Enclosable h, Term exactH) {
        // The budgets are small enough that many proofs are cut short, whose bounds must be true all the same.
        SupNorm.Budgeted norm =
                SupNorm.with(Budget.standard().withThreads(1).withWork(g.random.nextInt(1, 20) * 200_000L * g.inputs));
        Tolerance tolerance = g.random.nextInt(3) > 0 ? Tolerance.absolute(1) : g.pick(TOLERANCES);
        double slack = g.random.nextInt(4) > 0 ? 0 : 0x1p-12;
        Term allowed = exactF.apply("abs")
                .with("*", Term.number(tolerance.relativePart()))
                .with("+", Term.number(tolerance.absolutePart()));
        Term distance = exactF.with("-", exactH)
                .apply("abs")
                .with("+", Term.number(slack))
                .with("/", allowed);
        Certificate certificate;
        Estimate estimate;
        try {
            certificate = slack == 0
                    ? norm.certify(f, h, box, tolerance)
                    : norm.check(f, h, box, tolerance, slack).ratio();
            estimate = norm.estimate(f, h, box, tolerance);
        } catch (UndefinedException e) {
            counts.merge("proofs refused as undefined", 1, Integer::sum);
            return;
        }
        boolean finished = certificate.stopReason() == StopReason.COMPLETED;
        counts.merge("proofs " + (finished ? "finished" : "unfinished") + " in " + g.inputs + "-D", 1, Integer::sum);
        if (!(estimate.value() <= certificate.upper())) {
            violations.add("seed " + seed + ": " + estimate + " is above " + certificate);
        }
        Supplier<String> claim = () -> certificate.lower() + " to " + certificate.upper();
        double[] worst = certificate.worstPoint();
        if (certificate.lower() > 0) {
            check("lower", distance, worst, claim, (o, y) -> box.contains(worst) && o.atLeast(y, certificate.lower()));
        }
        if (certificate.upper() != Double.POSITIVE_INFINITY) {
            for (double[] x : List.of(g.spike, worst, estimate.worstPoint(), worstSample(f, h))) {
                check("upper", distance, x, claim, (oracle, y) -> oracle.atMost(y, certificate.upper()));
            }
        }
    }

    /** Doubles choose a promising point out of many, for the slower oracle to test. */
    private double[] worstSample(Enclosable f, Enclosable h) {
        double[] worst = g.point();
        double largest = 0;
        for (double[] x : g.points(100)) {
            double distance = Math.abs(f.value(x) - h.value(x));
            if (!(distance <= largest)) {
                worst = x;
                largest = Double.isNaN(distance) ? Double.POSITIVE_INFINITY : distance;
            }
        }
        return worst;
    }

    /** Tests those intervals that claim to be defined, and returns whether there were any. */
    private boolean encloses(String kind, Term exact, double[] x, Interval... ranges) {
        List<Interval> defined =
                Arrays.stream(ranges).filter(Interval::isDefined).toList();
        if (!defined.isEmpty()) {
            check(kind, exact, x, defined::toString, (o, y) -> defined.stream().allMatch(range -> o.isIn(y, range)));
        }
        return !defined.isEmpty();
    }

    /** Each claim implies that the function is defined at the point. */
    private void check(String kind, Term exact, double[] x, Supplier<String> claim, BiPredicate<Oracle, Dfp> holds) {
        try {
            boolean confirmed = Oracle.confirms(oracle -> {
                try {
                    return holds.test(oracle, exact.at(oracle, x));
                } catch (Oracle.Undefined e) {
                    return false;
                }
            });
            counts.merge(kind, 1, Integer::sum);
            if (!confirmed) {
                violations.add("seed " + seed + ", " + kind + ": " + claim.get() + " for " + exact.text() + " at "
                        + Arrays.toString(x) + " in " + box);
            }
        } catch (Oracle.Unknown e) {
            counts.merge("points beyond the oracle", 1, Integer::sum);
        }
    }
}
