package org.supnet.train;

import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.supnet.budget.Budget;
import org.supnet.budget.StopReason;
import org.supnet.internal.backprop.Architecture;
import org.supnet.internal.check.Require;
import org.supnet.network.Activation;
import org.supnet.network.DeepNetwork;
import org.supnet.network.Layer;
import org.supnet.network.Network;
import org.supnet.network.ShallowNetwork;

/**
 * Fits networks to samples, by minimising the loss ½·mean((N(xᵢ) − yᵢ)²).
 *
 * <p>Use {@link #automatic} for measured data, {@link #levenbergMarquardt} or {@link #minimax} for exact samples, and
 * {@link #adam} for networks with thousands of parameters.
 *
 * <p>A trainer is immutable. The same call and seed give the same bits at any number of threads, unless a time limit or
 * an interrupt ends it. Training that is stopped, or that {@linkplain StopReason#DIVERGED diverges}, returns the best
 * network so far, whose weights are always finite.
 */
public final class Trainer {
    /** Past this, a step of Levenberg-Marquardt takes seconds, so it is no longer chosen unasked. */
    static final int MOST_SECOND_ORDER_PARAMETERS = 1000;

    /** Rows times parameters squared, up to which Levenberg-Marquardt ends in a fraction of a second. */
    private static final double SMALL_HESSIAN = 3e6;

    /** Rows times parameters, past which one start needs most of the standard budget. */
    private static final double LARGE_JACOBIAN = 1e8;

    private static final int MOST_RESTARTS = 10_000;
    private static final double DEFAULT_VALIDATION = 0.2;

    private final Options options;

    private Trainer(Options options) {
        this.options = options;
    }

    /**
     * Returns gradient descent, θ ← θ − rate·∇loss. By default it takes 10,000 steps on the full batch, at a rate that is
     * stable for the starting network.
     */
    public static Trainer gradientDescent() {
        return new Trainer(new Options(Method.GRADIENT_DESCENT));
    }

    /**
     * Returns Adam, with β₁ = 0.9, β₂ = 0.999 and ε = 10⁻⁸. By default it takes about 10,000 steps, and at least 10
     * epochs, while the rate falls from 0.02 to 10⁻⁵. More than 512 samples are split into mini-batches of 256.
     */
    public static Trainer adam() {
        return new Trainer(new Options(Method.ADAM));
    }

    /** Returns limited-memory BFGS on the full batch, by default for at most 5,000 iterations. */
    public static Trainer lbfgs() {
        return new Trainer(new Options(Method.LBFGS));
    }

    /**
     * Returns Levenberg-Marquardt, by default for at most 500 iterations. It is by far the most accurate method for up to
     * a thousand parameters or so, and so it also fits noise. A shallow network without weight decay uses variable
     * projection. On a long table the Hessian comes from a subsample, and the gradient from every row.
     */
    public static Trainer levenbergMarquardt() {
        return new Trainer(new Options(Method.LEVENBERG_MARQUARDT));
    }

    /**
     * Returns a trainer that minimises the largest error at the samples, by Levenberg-Marquardt and then Lawson's
     * reweighting, by default for at most 1,000 iterations. A sample's error counts times the root of its weight.
     */
    public static Trainer minimax() {
        return new Trainer(new Options(Method.MINIMAX));
    }

    /**
     * Returns a trainer for noisy data that chooses its own regularisation. It runs Levenberg-Marquardt while maximising
     * the Bayesian evidence for the noise level, and for a weight decay for each input and layer. No samples are held
     * back: restarts and widths are compared by the leave-one-out error of the linearised network. A network of more than
     * 1,000 parameters is trained by Adam with early stopping instead.
     */
    public static Trainer automatic() {
        return new Trainer(new Options(Method.AUTOMATIC));
    }

    /** Returns a copy with this seed for starts, mini-batches and the validation split. The default is 0. */
    public Trainer withSeed(long seed) {
        return with(copy -> copy.seed = seed);
    }

    /** Returns a copy that runs at most this many iterations from each start. With mini-batches, these are epochs. */
    public Trainer withIterations(int iterations) {
        Require.atLeast("iterations", iterations, 0);
        return with(copy -> copy.iterations = iterations);
    }

    /** Returns a copy of gradient descent or Adam with a constant learning rate. */
    public Trainer withLearningRate(double rate) {
        return withLearningRate(rate, rate);
    }

    /**
     * Returns a copy of gradient descent or Adam whose learning rate follows half a cosine, and reaches its last value
     * when the iterations or the work run out.
     */
    public Trainer withLearningRate(double initial, double last) {
        requireFor(options.method.isFirstOrder(), "a learning rate");
        FirstOrder.Schedule schedule = new FirstOrder.Schedule(
                Require.positive("the learning rate", initial), Require.nonNegative("the last learning rate", last));
        return with(copy -> copy.learningRate = schedule);
    }

    /** Returns a copy of gradient descent or Adam that steps after each random mini-batch of at most this size. */
    public Trainer withBatchSize(int size) {
        requireFor(options.method.isFirstOrder(), "a batch size");
        Require.atLeast("the batch size", size, 1);
        return with(copy -> copy.batchSize = size);
    }

    /**
     * Returns a copy that adds ½·decay·Σw² to the loss. The sum is over the weights and not the biases, in the
     * {@linkplain Scaling units of training}. Minimax and automatic training do not take it.
     */
    public Trainer withWeightDecay(double decay) {
        requireFor(options.method != Method.MINIMAX && options.method != Method.AUTOMATIC, "weight decay");
        Require.nonNegative("the weight decay", decay);
        return with(copy -> copy.weightDecay = decay);
    }

    /**
     * Returns a copy that holds back this share of the samples, chosen at random, and returns the network that was best
     * on them. It stops early once they no longer improve.
     */
    public Trainer withValidation(double share) {
        Require.that(share >= 0 && share < 1, "the validation share must be at least 0 and below 1, but was %s", share);
        return with(copy -> copy.validation = share);
    }

    /**
     * Returns a copy that stops after this many iterations without a new best on the validation samples. The default is
     * a quarter of the iterations, and at least 20.
     */
    public Trainer withPatience(int iterations) {
        Require.atLeast("patience", iterations, 1);
        return with(copy -> copy.patience = iterations);
    }

    /**
     * Returns a copy that trains from this many starts in all, each on an equal share of the budget, and keeps the best.
     * The default is one. From a seed, automatic training takes two unless the problem is large, and on a small one it,
     * Levenberg-Marquardt and minimax take four.
     */
    public Trainer withRestarts(int starts) {
        Require.between("the number of starts", starts, 1, MOST_RESTARTS);
        return with(copy -> copy.restarts = starts);
    }

    /** Returns a copy that draws its starts by this rule. The default is {@link Initialization#SPREAD}. */
    public Trainer withInitialization(Initialization rule) {
        Objects.requireNonNull(rule, "rule");
        return with(copy -> copy.initialization = rule);
    }

    /** Returns a copy that trains in these units. The default is {@link Scaling#AUTOMATIC}. */
    public Trainer withScaling(Scaling scaling) {
        Objects.requireNonNull(scaling, "scaling");
        return with(copy -> copy.scaling = scaling);
    }

    /** Returns a copy that limits each call of {@code fit} to this budget. */
    public Trainer withBudget(Budget budget) {
        Objects.requireNonNull(budget, "budget");
        return with(copy -> copy.budget = budget);
    }

    /**
     * Returns a copy that shows the listener the starting network and every iteration, on the calling thread. Restarts
     * then run one after another.
     */
    public Trainer withListener(Consumer<TrainingStep> listener) {
        Objects.requireNonNull(listener, "listener");
        return with(copy -> copy.listener = listener);
    }

    /** Trains a network with one hidden layer of this width. */
    public TrainingResult<ShallowNetwork> fit(Samples samples, Activation activation, int width) {
        return fit(samples, Architecture.of(samples.inputs(), activation, width), null, Trainer::shallow);
    }

    /**
     * Trains a network with one hidden layer, and chooses its width by the error on held-out samples: a fifth of them,
     * unless {@link #withValidation} says otherwise. {@linkplain #automatic Automatic training} needs none held out, and
     * returns the mean of a few networks, merged into one, if that predicts better.
     */
    public TrainingResult<ShallowNetwork> fit(Samples samples, Activation activation) {
        Options chosen = options.method == Method.AUTOMATIC ? options : validating(options);
        Training<ShallowNetwork> training = new Training<>(samples, chosen, true, Trainer::shallow);
        return training.result(WidthChoice.choose(training, activation, starts(chosen, false)));
    }

    /** Trains every weight and bias of a network, from their present values. Further restarts begin at random. */
    @SuppressWarnings("unchecked") // Network has two classes, both final, and the result has the class of the start
    public <N extends Network> TrainingResult<N> fit(Samples samples, N start) {
        Require.that(
                start.inputs() == samples.inputs(),
                "the network must have as many inputs as the samples (%s), but had %s",
                samples.inputs(),
                start.inputs());
        return fit(samples, Architecture.of(start.inputs(), start.layers()), start.layers(), layers ->
                (N) (start instanceof ShallowNetwork ? shallow(layers) : DeepNetwork.of(layers)));
    }

    /** Trains a network with hidden layers of these widths, under a linear output. */
    public TrainingResult<DeepNetwork> fitDeep(Samples samples, Activation activation, int... widths) {
        return fit(samples, Architecture.of(samples.inputs(), activation, widths), null, DeepNetwork::of);
    }

    private <N extends Network> TrainingResult<N> fit(
            Samples samples, Architecture shape, @Nullable List<Layer> start, Function<List<Layer>, N> assemble) {
        Options chosen = options.method == Method.AUTOMATIC && shape.parameters() > MOST_SECOND_ORDER_PARAMETERS
                ? validating(options).with(copy -> copy.method = Method.ADAM)
                : options;
        boolean small = (double) samples.size() * shape.parameters() * shape.parameters() <= SMALL_HESSIAN;
        boolean large = (double) samples.size() * shape.parameters() > LARGE_JACOBIAN;
        int starts = (start != null || large) && options.restarts == null ? 1 : starts(chosen, small);
        return new Training<>(samples, chosen, shape.hasLinearOutput(), assemble).bestOf(starts, shape, start);
    }

    private static int starts(Options options, boolean small) {
        return Objects.requireNonNullElse(options.restarts, options.method.starts(small));
    }

    private static Options validating(Options options) {
        return options.validation > 0 ? options : options.with(copy -> copy.validation = DEFAULT_VALIDATION);
    }

    private static ShallowNetwork shallow(List<Layer> layers) {
        Layer hidden = layers.get(0);
        Layer output = layers.get(1);
        return ShallowNetwork.of(
                hidden.activation(), hidden.weights(), hidden.biases(), output.weights()[0], output.biases()[0]);
    }

    private Trainer with(Consumer<Options> change) {
        return new Trainer(options.with(change));
    }

    private void requireFor(boolean applies, String option) {
        Require.that(applies, "%s does not take %s", options.method.label, option);
    }
}
