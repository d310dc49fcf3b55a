package org.supnet.construct;

import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.supnet.budget.StopReason;
import org.supnet.function.Box;
import org.supnet.function.Enclosable;
import org.supnet.function.RealFunction;
import org.supnet.internal.work.Meter;
import org.supnet.network.Network;
import org.supnet.norm.Certificate;
import org.supnet.norm.Tolerance;

/**
 * A fit, and how close its network is to the target in exact arithmetic. Evaluating the network in doubles adds up to
 * its {@code roundingBound}. Immutable.
 *
 * @param <T> what was built
 */
public final class Construction<T> {
    private final T best;
    private final Outcome outcome;

    private record Outcome(
            boolean met,
            boolean proven,
            double error,
            @Nullable Certificate certificate,
            StopReason stop,
            long work) {}

    private Construction(T best, Outcome outcome) {
        this.best = best;
        this.outcome = outcome;
    }

    /** Returns a fit of a given size, with its absolute error. */
    static <T> Construction<T> ofSize(T best, Measurement error, Meter meter) {
        return of(best, true, error.isTight(), error, meter);
    }

    /** Returns a fit for a tolerance, given its audit against that tolerance. */
    static <T> Construction<T> within(
            T best, Network network, RealFunction f, Box box, Tolerance tolerance, Measurement audit, Meter meter) {
        double limit = Measurement.limit(tolerance);
        // A miss was only sampled. Its proof bounds the error, or shows that the target is undefined somewhere.
        boolean measured = audit.certificate() != null || !(f instanceof Enclosable) || meter.exhausted();
        Measurement error = tolerance.isAbsolute() && measured ? audit : Measurement.absolute(f, network, box, meter);
        boolean met = audit.passes(limit);
        return of(best, met, met ? audit.proves(limit) : error.isTight(), error, meter);
    }

    private static <T> Construction<T> of(T best, boolean met, boolean proven, Measurement audit, Meter meter) {
        Certificate certificate = audit.certificate();
        StopReason stop = meter.stopReason();
        if (stop == StopReason.COMPLETED && !met) {
            stop = StopReason.NO_PROGRESS;
        } else if (stop == StopReason.COMPLETED && !proven && certificate != null) {
            stop = certificate.stopReason();
        }
        double error = proven && certificate != null ? certificate.upper() : audit.seen();
        return new Construction<>(best, new Outcome(met, proven, error, certificate, stop, meter.spent()));
    }

    <R> Construction<R> map(Function<T, R> conversion) {
        return new Construction<>(conversion.apply(best), outcome);
    }

    /**
     * Returns the fit.
     *
     * @throws IllegalStateException if it misses the tolerance; {@link #best} still has it
     */
    public T result() {
        if (!outcome.met()) {
            String cause = outcome.stop() == StopReason.NO_PROGRESS
                    ? "the target jumps or is noisy, or the tolerance needs more neurons or digits than there are"
                    : outcome.stop().description();
            throw new IllegalStateException(
                    "the tolerance was not met (" + cause + "); the best fit has " + describeError());
        }
        return best;
    }

    /** Returns the best fit found, even if it misses the tolerance. */
    public T best() {
        return best;
    }

    /** Returns whether the tolerance holds, by proof or else by sampling. It does if none was asked for. */
    public boolean meetsTolerance() {
        return outcome.met();
    }

    /** Returns whether {@link #error}, and the tolerance if it is met, are proven rather than sampled. */
    public boolean isProven() {
        return outcome.proven();
    }

    /**
     * Returns the largest absolute error: an upper bound if it is proven, and otherwise the largest that was seen. A call
     * that was stopped early may have seen few points.
     */
    public double error() {
        return outcome.error();
    }

    /** Returns bounds on the absolute error if a proof was tried. They are wide if it was cut short. */
    public Optional<Certificate> certificate() {
        return Optional.ofNullable(outcome.certificate());
    }

    /** Returns {@code COMPLETED}, the limit that cut the fit or its proof short, or {@code NO_PROGRESS} for a miss. */
    public StopReason stopReason() {
        return outcome.stop();
    }

    /** Returns the work spent, in the units of a budget. */
    public long work() {
        return outcome.work();
    }

    private String describeError() {
        return (isProven() ? "a proven error of at most " : "a sampled error of at least ") + error();
    }

    @Override
    public String toString() {
        return best + " with " + describeError() + (outcome.met() ? "" : ", which misses the tolerance");
    }
}
