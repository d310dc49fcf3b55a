package org.supnet;

import java.util.Arrays;
import java.util.Optional;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;
import org.supnet.budget.StopReason;
import org.supnet.function.Box;
import org.supnet.function.Formula;
import org.supnet.function.RealFunction;
import org.supnet.internal.floating.Directed;
import org.supnet.internal.search.Job;
import org.supnet.internal.search.Outcome;
import org.supnet.internal.search.Report;
import org.supnet.io.SavedNetwork;
import org.supnet.network.Precision;
import org.supnet.network.ShallowNetwork;
import org.supnet.norm.Certificate;
import org.supnet.norm.Estimate;
import org.supnet.norm.Tolerance;

/** A network, the box in which it is good, and what is known of its error there. Immutable. */
public final class Approximation implements RealFunction {
    /** How the error is known. */
    public enum Status {
        /** The error is bounded at every point of the box. If the tolerance was met, that is proven too. */
        PROVEN,
        /** The target is a lambda, which can only be sampled. The error between the samples may be larger. */
        SAMPLED,
        /** The target could be enclosed, but the proof did not end within the budget or the calls. The error is sampled. */
        PROOF_OUT_OF_BUDGET
    }

    private final Box box;
    private final Precision precision;
    private final @Nullable Tolerance tolerance;
    private final @Nullable Formula formula;
    private final Outcome outcome;
    private final Report report;
    private final Status status;

    Approximation(Job job, Outcome outcome) {
        this.box = job.box();
        this.precision = job.precision();
        this.tolerance = job.tolerance();
        this.formula = job.target() instanceof Formula f ? f : null;
        this.outcome = outcome;
        this.report = outcome.report();
        boolean proven = meetsTolerance() ? report.proven() : report.certificate() != null;
        this.status = proven ? Status.PROVEN : job.isProvable() ? Status.PROOF_OUT_OF_BUDGET : Status.SAMPLED;
    }

    /** Returns the network, which is defined everywhere but good only in the {@link #box}. */
    public ShallowNetwork network() {
        return report.network();
    }

    /** Returns the box in which the error is known. */
    public Box box() {
        return box;
    }

    @Override
    public int inputs() {
        return box.dimension();
    }

    /**
     * Returns the network's value.
     *
     * @throws IllegalArgumentException if the point is outside the box
     */
    @Override
    public double value(double[] point) {
        if (!box.contains(point)) {
            throw new IllegalArgumentException(
                    "the point must be in the box " + box + ", but was " + Arrays.toString(point));
        }
        return network().value(point);
    }

    /** Returns whether the error is proven, or why it is only sampled. */
    public Status status() {
        return status;
    }

    /** Returns whether the status is {@link Status#PROVEN}. */
    public boolean isProven() {
        return status == Status.PROVEN;
    }

    /** Returns the tolerance that was asked for. The best of a width has none. */
    public Optional<Tolerance> tolerance() {
        return Optional.ofNullable(tolerance);
    }

    /** Returns false only for the approximation that a {@link ToleranceNotMetException} carries. */
    public boolean meetsTolerance() {
        return outcome.shortfall() == null;
    }

    /**
     * Returns the proven bounds on the absolute error sup |f − N|, exactly when {@link #isProven}. If an absolute
     * tolerance was met, {@code upper() + rounding()} is within it. A relative one was proven point by point.
     */
    public Optional<Certificate> certificate() {
        return isProven() ? Optional.ofNullable(report.certificate()) : Optional.empty();
    }

    /** Returns the largest absolute error that was found at any point. For a noisy lambda it includes the noise. */
    public Estimate estimate() {
        return report.estimate();
    }

    /**
     * Returns the largest absolute error that the final check found, at points of its own choice that the network was
     * not fitted to. It is empty if the calls or the time left no room for the check.
     */
    public OptionalDouble heldOutError() {
        return report.heldOutError();
    }

    /** Returns a proven bound on what evaluating the network in its {@link #precision} adds to the error. */
    public double rounding() {
        return report.rounding();
    }

    /**
     * Returns the proven upper bound on the absolute error or else its estimate, plus the {@link #rounding}. It is
     * infinite if the call ended with no proof and with too few samples to speak for the whole box.
     */
    public double error() {
        double sampled = report.checked() ? estimate().value() : Double.POSITIVE_INFINITY;
        return Directed.addUp(certificate().map(Certificate::upper).orElse(sampled), rounding());
    }

    /** Returns the precision of the weights, and of the evaluation that {@link #rounding} covers. */
    public Precision precision() {
        return precision;
    }

    /** Returns how often a lambda was called. It is 0 for a formula or a network, whose values cost little. */
    public long calls() {
        return outcome.calls();
    }

    /** Returns {@code COMPLETED}, or what cut the search or the proof short. */
    public StopReason stopReason() {
        return outcome.stopReason();
    }

    /** Returns the network with its box, precision and {@link #error}, and with its target if that is a formula. */
    public SavedNetwork saved() {
        SavedNetwork saved = SavedNetwork.of(network()).withPrecision(precision).withBox(box);
        if (formula != null) {
            saved = saved.withTarget(formula);
        }
        return Double.isFinite(error()) ? saved.withError(error()) : saved;
    }

    @Override
    public String toString() {
        String error = isProven()
                ? "at most " + error() + " (proven)"
                : report.checked()
                        ? "about " + error() + " (sampled)"
                        : "at least " + estimate().value() + " (barely sampled)";
        return network().width() + " " + network().activation() + " neurons on " + box + ", error " + error;
    }
}
