package org.supnet.construct;

import java.util.Arrays;
import java.util.Objects;
import java.util.function.Function;
import org.supnet.budget.Budget;
import org.supnet.function.Box;
import org.supnet.function.RealFunction;
import org.supnet.internal.check.Require;
import org.supnet.internal.work.Memory;
import org.supnet.internal.work.Meter;
import org.supnet.network.Activation;
import org.supnet.network.Network;
import org.supnet.norm.Tolerance;

/**
 * Builds a sum of bumps and measures its error, in one call. One input gives the shallow network of a {@link
 * BumpBasis}, and more give the two hidden layers of {@link BoxBumps}. Immutable.
 */
public final class Bumps {
    private static final double AUTOMATIC = 0;

    /** A search for a tolerance stops at grids whose networks take this much memory: larger ones cannot be audited. */
    private static final double LARGEST_GRID_BYTES = 2e8;

    private final Activation activation;
    private final double sharpness;
    private final Budget budget;

    /** The kind of bump, on no particular edges. */
    private final BumpBasis kind;

    private Bumps(Activation activation, double sharpness, Budget budget) {
        this.activation = activation;
        this.sharpness = sharpness;
        this.budget = budget;
        BumpBasis bumps = BumpBasis.kind(activation);
        kind = sharpness == AUTOMATIC ? bumps : bumps.withSharpness(sharpness);
    }

    /** Returns bumps of a sigmoidal activation, or hats of ReLU. */
    public static Bumps of(Activation activation) {
        return new Bumps(activation, AUTOMATIC, Budget.standard());
    }

    /** Returns a copy with a fixed sharpness, instead of one that grows with the count. */
    public Bumps withSharpness(double sharpness) {
        return new Bumps(activation, Require.positive("sharpness", sharpness), budget);
    }

    /** Returns a copy with another budget. */
    public Bumps withBudget(Budget budget) {
        return new Bumps(activation, sharpness, Objects.requireNonNull(budget, "budget"));
    }

    /** Returns the bumps on this many equal cells along each input. */
    public Construction<Network> ofCount(RealFunction f, Box box, int countPerInput) {
        Targets.requireVolume(f, box);
        Meter meter = Meter.start(budget);
        Network network = build(f, box, countPerInput, meter);
        return Construction.ofSize(network, Measurement.absolute(f, network, box, meter), meter);
    }

    /** Returns bumps within an absolute tolerance. */
    public Construction<Network> within(RealFunction f, Box box, double tolerance) {
        return within(f, box, Tolerance.absolute(tolerance));
    }

    /**
     * Returns bumps within a tolerance. With one input the edges and heights are chosen to need the fewest cells. With
     * more, or a fixed sharpness, an even grid is refined until it is fine enough.
     */
    public Construction<Network> within(RealFunction f, Box box, Tolerance tolerance) {
        Targets.requireVolume(f, box);
        if (box.dimension() > 1 || sharpness != AUTOMATIC) {
            return refineGrid(f, box, tolerance, Meter.start(budget));
        }
        return activation.isSigmoidal()
                ? fit(Staircase.family(kind), f, box, tolerance)
                : fit(PiecewiseLinear.family(activation), f, box, tolerance);
    }

    private <T> Construction<Network> fit(TubeFit.Family<T> family, RealFunction f, Box box, Tolerance tolerance) {
        Function<T, Network> network = family.network()::apply;
        return new TubeFit<>(family, f, box, budget).within(tolerance).map(network);
    }

    private Construction<Network> refineGrid(RealFunction f, Box box, Tolerance tolerance, Meter meter) {
        int largest = largestCount(box);
        double order = activation.isSigmoidal() ? 1 : 2;
        double previous = Double.POSITIVE_INFINITY;
        for (int count = 1; ; ) {
            Network network = build(f, box, count, meter);
            Measurement audit = Measurement.against(f, network, box, tolerance, meter);
            double excess = audit.seen() / Measurement.limit(tolerance);
            // Cells much narrower than a fixed step is wide no longer help.
            boolean blurred =
                    sharpness != AUTOMATIC && count > 16 * sharpness * box.width(0) && excess > 0.99 * previous;
            if (audit.passes(Measurement.limit(tolerance)) || count == largest || blurred || meter.exhausted()) {
                return Construction.within(network, network, f, box, tolerance, audit, meter);
            }
            // The error falls as a power of the count, but only once the cells resolve the target.
            double growth = Math.min(2, 1.01 * Math.pow(Math.max(1, excess), 1 / order));
            int reached = count;
            meter.report(() -> reached + " cells along each input are too few");
            count = (int) Math.min(largest, Math.ceil(count * growth));
            previous = excess;
        }
    }

    private int largestCount(Box box) {
        int d = box.dimension();
        double bytes = Math.min(LARGEST_GRID_BYTES, Memory.limit());
        int count = 1;
        while (d > 1 && BoxBumps.bytes(Math.pow(count + 2, d), d * (count + 2)) <= bytes) {
            count++;
        }
        return d == 1 ? Require.MAX_NEURONS : count;
    }

    private Network build(RealFunction f, Box box, int count, Meter meter) {
        if (box.dimension() == 1) {
            BumpBasis bumps = kind.withEdges(BumpBasis.uniform(box, count).edges());
            double[][] nodes =
                    Arrays.stream(bumps.nodes()).mapToObj(x -> new double[] {x}).toArray(double[][]::new);
            return bumps.sum(Targets.values(f, nodes, meter));
        }
        BoxBumps grid = BoxBumps.uniform(box, count).withActivation(activation);
        grid = sharpness == AUTOMATIC ? grid : grid.withSharpness(sharpness);
        return grid.sum(Targets.values(f, grid.nodes(), meter));
    }
}
