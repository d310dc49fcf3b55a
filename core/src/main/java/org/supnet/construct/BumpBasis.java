package org.supnet.construct;

import java.util.Arrays;
import java.util.function.DoubleUnaryOperator;
import org.jspecify.annotations.Nullable;
import org.supnet.budget.Budget;
import org.supnet.function.Box;
import org.supnet.function.RealFunction;
import org.supnet.internal.check.Require;
import org.supnet.network.Activation;
import org.supnet.network.ShallowNetwork;

/**
 * Bumps on a range of one input: the constructive proof of the universal approximation theorem.
 *
 * <p>A sharp sigmoid is a step, the difference of the steps at a cell's two edges is a bump, and the sum of the bumps,
 * each as high as f at its cell's centre, is close to f. Neighbours share the step between them, and the first and last
 * bumps stay up beyond the ends, so N cells take N - 1 neurons. The sharpness grows as the cells shrink. For a target
 * with Lipschitz constant L and cells of width h, the error is at most 0.52 Lh.
 *
 * <p>With ReLU or leaky ReLU the bumps are hats. One stands on each of the N + 1 edges, and their sum interpolates f
 * with at most N neurons. Bases are immutable.
 */
public final class BumpBasis {
    private static final StepShape SIGMOID = new StepShape(Activation.SIGMOID);
    private static final double AUTOMATIC = 0;

    private final double[] edges;
    private final Activation activation;
    private final @Nullable StepShape shape;
    private final double sharpness;
    private final boolean closedEnds;

    private BumpBasis(
            double[] edges, Activation activation, @Nullable StepShape shape, double sharpness, boolean closedEnds) {
        Require.that(
                sharpness == AUTOMATIC || (shape != null && !activation.equals(Activation.STEP)),
                "a sharpness needs a continuous sigmoidal activation, but the activation was %s",
                activation.name());
        this.edges = edges;
        this.activation = activation;
        this.shape = shape;
        this.sharpness = sharpness;
        this.closedEnds = closedEnds;
    }

    /** Returns sigmoid bumps on this many equal cells. */
    public static BumpBasis uniform(Box box, int count) {
        Targets.requireRange(box);
        double[] edges = new double[Require.between("count", count, 1, Require.MAX_NEURONS) + 1];
        Arrays.setAll(edges, k -> box.along(0, (double) k / count));
        return of(edges);
    }

    /** Returns sigmoid bumps on the cells between these edges, which increase and include both ends. */
    public static BumpBasis of(double[] edges) {
        return new BumpBasis(Targets.increasing("edges", edges), Activation.SIGMOID, SIGMOID, AUTOMATIC, false);
    }

    /** Returns {@link #adaptive(RealFunction, Box, int, Budget)} with the standard budget. */
    public static BumpBasis adaptive(RealFunction f, Box box, int count) {
        return adaptive(f, box, count, Budget.standard());
    }

    /** Returns sigmoid bumps on at most this many cells, over each of which f varies about equally. */
    public static BumpBasis adaptive(RealFunction f, Box box, int count, Budget budget) {
        int steps = Require.between("count", count, 1, Require.MAX_NEURONS) - 1;
        return of(Staircase.bestOfWidth(f, box, steps, budget).best().edges());
    }

    /** Returns a copy with another activation: any sigmoidal one, or ReLU or leaky ReLU for hats. */
    public BumpBasis withActivation(Activation activation) {
        return new BumpBasis(edges, activation, shapeOf(activation), sharpness, closedEnds);
    }

    static @Nullable StepShape shapeOf(Activation activation) {
        Require.that(
                activation.isSigmoidal() || PiecewiseLinear.isHinge(activation),
                "bumps need a sigmoidal activation, such as sigmoid, tanh or step, or relu, but the activation was %s",
                activation.name());
        return activation.isSigmoidal() ? new StepShape(activation) : null;
    }

    /** Returns a copy whose steps are σ(c (x - edge)) for this fixed c. More cells then stop helping once ch ≪ 1. */
    public BumpBasis withSharpness(double sharpness) {
        return new BumpBasis(edges, activation, shape, Require.positive("sharpness", sharpness), closedEnds);
    }

    /**
     * Returns the textbook's variant: a fixed sharpness, two neurons for each bump, and bumps that fall at both ends of
     * the range. It does not converge: however many and sharp the bumps, it gives about half of f at an end.
     */
    public BumpBasis chapterVariant(double sharpness) {
        return new BumpBasis(edges, activation, shape, Require.positive("sharpness", sharpness), true);
    }

    /** Returns a kind of bump on no particular edges, so that its shape is worked out once for many {@link #withEdges}. */
    static BumpBasis kind(Activation activation) {
        return of(new double[] {0, 1}).withActivation(activation);
    }

    BumpBasis withEdges(double[] others) {
        return new BumpBasis(others, activation, shape, sharpness, closedEnds);
    }

    /** Returns the number of cells. */
    public int count() {
        return edges.length - 1;
    }

    /** Returns the edges of the cells, both ends included. */
    public double[] edges() {
        return edges.clone();
    }

    /** Returns the point on which each bump stands: the cells' centres, or the edges for hats. */
    public double[] nodes() {
        if (shape == null) {
            return edges();
        }
        double[] centers = new double[count()];
        Arrays.setAll(centers, k -> edges[k] / 2 + edges[k + 1] / 2);
        return centers;
    }

    /** Returns the step from 0 to 1 at an edge. For hats it is the ramp up to that edge from the one before. */
    public ShallowNetwork step(int edge) {
        Require.between("edge", edge, 0, count());
        if (shape == null) {
            double[] heights = new double[edges.length];
            Arrays.fill(heights, edge, heights.length, 1);
            return sum(heights);
        }
        Neurons neurons = new Neurons(activation, 1);
        addStep(neurons, shape, edge, 1);
        return neurons.toNetwork();
    }

    /** Returns the bump of height 1 on one of the {@link #nodes}. */
    public ShallowNetwork bump(int node) {
        double[] heights = new double[nodes().length];
        heights[Require.between("node", node, 0, heights.length - 1)] = 1;
        return sum(heights);
    }

    /** Returns the sum of the bumps, each as high as f at its node. */
    public ShallowNetwork approximate(RealFunction f) {
        Require.sides(1, f.inputs());
        return sum(Targets.values(f, nodes()));
    }

    /** Returns the sum of the bumps with these heights, one for each of the {@link #nodes}. */
    public ShallowNetwork sum(double[] heights) {
        if (shape == null) {
            return PiecewiseLinear.of(edges, heights).toNetwork(activation);
        }
        Targets.requireHeights(heights, count());
        Neurons neurons = new Neurons(activation, 1);
        for (int k = 0; k < heights.length; k++) {
            if (closedEnds) {
                addStep(neurons, shape, k, heights[k]);
                addStep(neurons, shape, k + 1, -heights[k]);
            } else if (k == 0) {
                neurons.addConstant(heights[0]);
            } else {
                addStep(neurons, shape, k, heights[k] - heights[k - 1]);
            }
        }
        return neurons.toNetwork();
    }

    private void addStep(Neurons neurons, StepShape step, int edge, double height) {
        double c = sharpnessAt(step, edge);
        neurons.addStep(step, new double[] {c}, c * edges[edge], height);
    }

    /** A true step keeps the weight 1, so that rounding cannot move it. Others fit the narrower cell beside them. */
    private double sharpnessAt(StepShape step, int edge) {
        if (activation.equals(Activation.STEP)) {
            return 1;
        }
        double narrower = Math.min(width(Math.max(0, edge - 1)), width(Math.min(edge, count() - 1)));
        return sharpness == AUTOMATIC ? 2 * step.reach() / narrower : sharpness;
    }

    private double width(int cell) {
        return edges[cell + 1] - edges[cell];
    }

    private double widest() {
        double widest = 0;
        for (int cell = 0; cell < count(); cell++) {
            widest = Math.max(widest, width(cell));
        }
        return widest;
    }

    /**
     * Returns a bound on the error of {@link #approximate} for every f with |f(x) - f(y)| ≤ L |x - y|. It is Lh/2 for
     * the widest cell h, plus the tails of the steps. Like the other bounds here, it is a theorem for monotone
     * activations that leaves rounding out; {@code SupNorm.certify} proves the error of one network.
     *
     * @throws IllegalStateException for the chapter's variant, whose error depends on f at the ends
     */
    public double errorBound(double lipschitz) {
        Require.nonNegative("lipschitz", lipschitz);
        // The nearest step mixes two heights, and never favours the further: their mean distance is h/2 at most.
        return lipschitz * widest() / 2 + tails(distance -> lipschitz * distance);
    }

    /** Returns a bound for every f with |f(x) - f(y)| ≤ ω(|x - y|), for an increasing ω: ω(h) plus the tails. */
    public double errorBound(DoubleUnaryOperator modulus) {
        DoubleUnaryOperator checked = distance -> Require.nonNegative("the modulus", modulus.applyAsDouble(distance));
        return checked.applyAsDouble(widest()) + tails(checked);
    }

    /** Returns Mh²/8, which bounds the error of hats for every f with |f''| ≤ M. */
    public double errorBoundFromCurvature(double curvature) {
        if (shape != null) {
            throw new IllegalStateException("only hats have a bound from the curvature; use the relu activation");
        }
        return Require.nonNegative("curvature", curvature) * widest() * widest() / 8;
    }

    private double tails(DoubleUnaryOperator modulus) {
        if (closedEnds) {
            throw new IllegalStateException("the chapter's variant has no error bound: it gives half of f at the ends");
        }
        StepShape step = shape;
        return step == null ? 0 : new StepTails(step, edges, edge -> sharpnessAt(step, edge), modulus).largest();
    }

    /** Returns the number of equal cells, at the default sharpness, that a tolerance needs for Lipschitz targets. */
    public static int countFor(Box box, Activation activation, double lipschitz, double tolerance) {
        double slope = Require.nonNegative("lipschitz", lipschitz);
        return countFor(box, activation, distance -> slope * distance, 0.5, tolerance);
    }

    /** Returns the number of equal cells that a tolerance needs for targets with this modulus of continuity. */
    public static int countFor(Box box, Activation activation, DoubleUnaryOperator modulus, double tolerance) {
        return countFor(box, activation, modulus, 1, tolerance);
    }

    private static int countFor(
            Box box, Activation activation, DoubleUnaryOperator modulus, double nearest, double tolerance) {
        Targets.requireRange(box);
        Require.positive("tolerance", tolerance);
        StepShape step = shapeOf(activation);
        double jumps = nearest + (step == null ? 0 : step.overshoot() + StepShape.SPILL);
        int tooFew = 0;
        int enough = Require.MAX_NEURONS + 1;
        while (enough - tooFew > 1) {
            int count = (tooFew + enough) / 2;
            if (jumps * Require.nonNegative("the modulus", modulus.applyAsDouble(box.width(0) / count)) <= tolerance) {
                enough = count;
            } else {
                tooFew = count;
            }
        }
        Require.that(
                enough <= Require.MAX_NEURONS,
                "a tolerance of %s needs more than the limit of %s bumps",
                tolerance,
                Require.MAX_NEURONS);
        return enough;
    }
}
