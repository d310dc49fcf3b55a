package org.supnet.internal.expression;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.supnet.internal.elementary.Series;
import org.supnet.interval.Interval;

/** Finds the doubles at which a formula's quotients are exactly 0/0. One that is missed is reported as undefined. */
final class Singularities {
    private static final int MOST_STARTS = 16;
    private static final int NEWTON_STEPS = 12;

    /** The most operations spent on the search, so that a huge formula does not take quadratic time. */
    private static final int MOST_WORK = 2_000_000;

    /** Building a patch costs about this many operations for each node of the quotient. */
    private static final int PATCH_WORK = 1000;

    private final Expression expression;

    /** Each node's values over all real inputs. */
    private final Interval[] anywhere;

    private long work;

    private Singularities(Expression expression, Interval[] anywhere) {
        this.expression = expression;
        this.anywhere = anywhere;
    }

    /** Returns the singularities of each quotient that has some, by its position. */
    static Map<Integer, List<Singularity>> find(Expression expression, Interval[] anywhere) {
        Singularities search = new Singularities(expression, anywhere);
        Map<Integer, List<Singularity>> found = new HashMap<>();
        for (int i = 0; i < expression.size() && search.work < MOST_WORK; i++) {
            Node node = expression.node(i);
            if (node.op() == Op.DIVIDE && search.mayVanish(node.a()) && search.mayVanish(node.b())) {
                List<Singularity> singularities = search.of(i, node);
                if (!singularities.isEmpty()) {
                    found.put(i, singularities);
                }
            }
        }
        return found;
    }

    private boolean mayVanish(int position) {
        return !expression.isConstant(position) && anywhere[position].contains(0);
    }

    private List<Singularity> of(int position, Node node) {
        List<Singularity> found = new ArrayList<>();
        int gate = gate(node);
        for (int pivot : gate >= 0 ? new int[] {gate} : leaves(node.b(), 0, Op.VARIABLE)) {
            for (double z : commonZeros(node, pivot)) {
                Slice quotient = new Slice(expression, position, pivot);
                work += (long) PATCH_WORK * quotient.size();
                found.add(
                        gate >= 0
                                ? Singularity.withPatch(quotient, pivot, z, i -> anywhere[i])
                                : Singularity.withoutPatch(quotient, pivot, z));
            }
        }
        return found;
    }

    /** Returns the last node through which every input reaches a quotient, or −1 if there is none. */
    private int gate(Node quotient) {
        TreeSet<Integer> frontier = new TreeSet<>(List.of(quotient.a(), quotient.b()));
        while (frontier.size() > 1) {
            Node node = expression.node(frontier.pollLast());
            if (node.op() == Op.VARIABLE) {
                return -1;
            }
            for (int k = 0; k < node.op().arity(); k++, work++) {
                if (!expression.isConstant(node.operand(k))) {
                    frontier.add(node.operand(k));
                }
            }
        }
        return frontier.first();
    }

    private int[] leaves(int position, int floor, Op kind) {
        BitSet needed = expression.needs(position, floor);
        work += needed.cardinality();
        return needed.stream().filter(i -> expression.node(i).op() == kind).toArray();
    }

    /** Tries 0, ±1 and the denominator's own numbers, and the zeros that Newton's method reaches from them. */
    private Set<Double> commonZeros(Node node, int pivot) {
        Set<Double> starts = new LinkedHashSet<>(List.of(0.0, 1.0, -1.0));
        for (int i : leaves(node.b(), pivot, Op.CONSTANT)) {
            if (starts.size() < MOST_STARTS) {
                starts.add(anywhere[i].midpoint());
                starts.add(0 - anywhere[i].midpoint());
            }
        }
        Slice numerator = new Slice(expression, node.a(), pivot);
        Slice denominator = new Slice(expression, node.b(), pivot);
        Set<Double> zeros = new TreeSet<>();
        for (double start : starts) {
            double root = newton(denominator, start);
            // Rounding to a float finds a short zero that the iteration only comes close to.
            for (double z : new double[] {root, (float) root}) {
                if (Double.isFinite(z) && vanishes(denominator, z) && vanishes(numerator, z)) {
                    zeros.add(z + 0.0);
                }
            }
        }
        return zeros;
    }

    /** Newton's method on f/f′, whose zeros are simple even where those of f are not. */
    private double newton(Slice f, double start) {
        double z = start;
        for (int step = 0; step < NEWTON_STEPS; step++) {
            Series s = series(f, z, 2);
            if (s.order() < 2 || s.value().contains(0)) {
                break;
            }
            double slope = s.coefficient(1).midpoint();
            double next =
                    z - 1 / (slope / s.value().midpoint() - 2 * s.coefficient(2).midpoint() / slope);
            if (!Double.isFinite(next) || next == z) {
                break;
            }
            z = next;
        }
        return z;
    }

    /** The orders above 0 are for a 0/0 inside f. */
    private boolean vanishes(Slice f, double z) {
        return series(f, z, 4).value().magnitude() == 0;
    }

    private Series series(Slice f, double z, int order) {
        work += f.size();
        return f.at(z, order, i -> anywhere[i]);
    }
}
