package org.supnet;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.supnet.budget.Budget;
import org.supnet.function.Box;
import org.supnet.function.Enclosable;
import org.supnet.function.RealFunction;
import org.supnet.function.UndefinedException;
import org.supnet.internal.check.Require;
import org.supnet.internal.search.CallPolicy;
import org.supnet.internal.search.Job;
import org.supnet.internal.search.Outcome;
import org.supnet.internal.search.Search;
import org.supnet.network.Activation;
import org.supnet.network.Precision;
import org.supnet.norm.Tolerance;
import org.supnet.train.Samples;

/**
 * Finds a narrow network c + Σ vᵢ σ(wᵢ·x + bᵢ) that is within a tolerance of a function everywhere in a box.
 *
 * <pre>{@code
 * Approximation a = Approximator.of(Activation.TANH).approximate(Formula.parse("sin(x)"), Box.of(-3, 3), 1e-9);
 * }</pre>
 *
 * <p>Smooth activations are fitted by Levenberg-Marquardt with variable projection, while neurons are added and pruned,
 * and then levelled toward the minimax fit. With one input, ReLU and leaky ReLU get the optimal piecewise-linear fit,
 * and the step gets the optimal staircase. The step takes no more than one input.
 *
 * <p>The error of an {@link Enclosable} target, such as a formula, is proven. That of a lambda is sampled. The width is
 * the least that the search found, which need not be the least possible. Approximators are immutable and can be shared
 * between threads; without a time limit, the same call and seed give the same bits.
 */
public final class Approximator {
    private final Activation activation;
    private final long seed;
    private final Budget budget;
    private final Precision precision;
    private final CallPolicy calls;

    private Approximator(Activation activation, long seed, Budget budget, Precision precision, CallPolicy calls) {
        this.activation = Objects.requireNonNull(activation, "activation");
        this.seed = seed;
        this.budget = Objects.requireNonNull(budget, "budget");
        this.precision = Objects.requireNonNull(precision, "precision");
        this.calls = calls;
    }

    /** Returns an approximator with seed 0, the standard budget, double precision and no limit on calls. */
    public static Approximator of(Activation activation) {
        return new Approximator(activation, 0, Budget.standard(), Precision.FLOAT64, CallPolicy.FREE);
    }

    /** Returns a copy whose random choices follow this seed. Another seed may find a narrower network. */
    public Approximator withSeed(long seed) {
        return new Approximator(activation, seed, budget, precision, calls);
    }

    /** Returns a copy with this budget for the search and the proof together. */
    public Approximator withBudget(Budget budget) {
        return new Approximator(activation, seed, budget, precision, calls);
    }

    /**
     * Returns a copy whose networks have weights of this precision. The proof is then of the rounded network, and the
     * tolerance includes the rounding of code that evaluates it in this precision.
     */
    public Approximator withPrecision(Precision precision) {
        return new Approximator(activation, seed, budget, precision, calls);
    }

    /**
     * Returns a copy that calls a lambda at most this many times, the final check included. Formulas and networks cost
     * little and are not limited. A limit of 0 needs {@link #withSamples}.
     */
    public Approximator withCallLimit(int limit) {
        Require.atLeast("the call limit", limit, 0);
        return with(new CallPolicy(limit, calls.threads(), calls.noise(), calls.held()));
    }

    /** Returns a copy that may call a lambda from this many threads at once. The result does not depend on it. */
    public Approximator withParallelCalls(int threads) {
        Require.atLeast("the number of parallel calls", threads, 1);
        return with(new CallPolicy(calls.limit(), threads, calls.noise(), calls.held()));
    }

    /**
     * Returns a copy for a lambda whose values carry independent noise with this standard deviation. The tolerance then
     * applies to the function beneath the noise, and the search takes enough samples to average the noise out.
     */
    public Approximator withNoise(double standardDeviation) {
        Require.nonNegative("the noise", standardDeviation);
        return with(new CallPolicy(calls.limit(), calls.threads(), standardDeviation, calls.held()));
    }

    /**
     * Returns a copy that starts from values of the lambda that you already have. They cost no calls. Their weights,
     * and those of them that lie outside the box, are not used.
     */
    public Approximator withSamples(Samples samples) {
        Objects.requireNonNull(samples, "samples");
        return with(new CallPolicy(calls.limit(), calls.threads(), calls.noise(), samples));
    }

    private Approximator with(CallPolicy policy) {
        return new Approximator(activation, seed, budget, precision, policy);
    }

    /** Does {@link #approximate(RealFunction, Box, Tolerance)} with an absolute tolerance. */
    public Approximation approximate(RealFunction target, Box box, double tolerance) {
        return approximate(target, box, Tolerance.absolute(tolerance));
    }

    /**
     * Returns a narrow network N with |f − N| + rounding ≤ tolerance in the box. Its {@link Approximation#status}
     * says whether that is proven or only sampled.
     *
     * @throws ToleranceNotMetException with the best network found, if none met the tolerance
     * @throws UndefinedException if the target has no finite value somewhere in the box, or throws there
     */
    public Approximation approximate(RealFunction target, Box box, Tolerance tolerance) {
        return run(target, box, Objects.requireNonNull(tolerance, "tolerance"), Require.MAX_NEURONS);
    }

    /**
     * Returns the network of at most this width with the least maximum error that the search finds. It is narrower
     * only where more neurons did not help, the budget ended, or the width is past what the search handles: 512 neurons,
     * or 1,600 with one input. ReLU, leaky ReLU and step networks of one input have no such limit.
     *
     * @throws UndefinedException if the target has no finite value somewhere in the box, or throws there
     */
    public Approximation bestOfWidth(RealFunction target, Box box, int width) {
        return run(target, box, null, Require.between("width", width, 0, Require.MAX_NEURONS));
    }

    private Approximation run(RealFunction target, Box box, @Nullable Tolerance tolerance, int width) {
        Require.sides(box.dimension(), target.inputs());
        Job job = new Job(target, box, tolerance, width, activation, precision, seed, calls);
        Outcome outcome = Search.run(job, budget);
        Approximation approximation = new Approximation(job, outcome);
        if (outcome.shortfall() != null) {
            throw new ToleranceNotMetException(outcome.shortfall(), approximation);
        }
        return approximation;
    }
}
