package org.supnet.internal.search;

import java.math.RoundingMode;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import org.supnet.budget.StopReason;
import org.supnet.internal.floating.Numerals;
import org.supnet.network.Activation;
import org.supnet.network.Precision;
import org.supnet.norm.Tolerance;
import org.supnet.norm.Witness;

/** Says why a tolerance was missed, and what to try. */
final class Shortfall {
    /** The most terms of a polynomial whose floor is worth proving for a message. */
    private static final int MOST_FLOOR_WIDTH = 100;

    private final Job job;
    private final Attempt attempt;
    private final Report report;
    private final Survey survey;
    private final Tolerance tolerance;

    private Shortfall(Job job, Attempt attempt, Survey survey) {
        this.job = job;
        this.attempt = attempt;
        this.report = attempt.report();
        this.survey = survey;
        this.tolerance = Objects.requireNonNull(job.tolerance());
    }

    static String explain(Job job, Attempt attempt, Survey survey) {
        return new Shortfall(job, attempt, survey).explain();
    }

    private String explain() {
        String cause = cancelled()
                .or(attempt::obstacle)
                .or(this::discontinuity)
                .or(this::rounding)
                .or(this::polynomial)
                .orElseGet(this::limit);
        double seen = report.estimate().value();
        String error = !report.checked()
                ? "an unknown error: the few samples show " + about(seen)
                : Double.isFinite(report.rounding())
                        ? "an error, with rounding, of about " + about(seen + report.rounding())
                        : "an error of about " + about(seen);
        return format(
                "the tolerance %s was not met: %s. The best network found has width %d and %s at %s",
                tolerance,
                cause,
                report.network().width(),
                error,
                job.describe(report.estimate().worstPoint()));
    }

    private Optional<String> cancelled() {
        return switch (attempt.stopReason()) {
            case INTERRUPTED -> Optional.of("the search was interrupted");
            case TIME_LIMIT -> Optional.of("the search reached its time limit; try more time, or " + looser());
            default -> Optional.empty();
        };
    }

    private Optional<String> discontinuity() {
        Activation activation = job.activation();
        return activation.isContinuous() || activation.isBuiltIn() || attempt.stopReason() != StopReason.NO_PROGRESS
                ? Optional.empty()
                : Optional.of(
                        "the activation may jump, and rounding can then cost a whole jump; try a continuous one, or the built-in step");
    }

    /** Blames the precision if the error is near the evaluation's rounding, or near that of the weights. */
    private Optional<String> rounding() {
        double size = Math.abs(report.network().outputBias());
        for (double weight : report.network().outputWeights()) {
            size += Math.abs(weight);
        }
        double blur = report.rounding() + job.precision().unitRoundoff() * size;
        if (!(report.estimate().value() < 20 * blur) || !report.checked()) {
            return Optional.empty();
        }
        String numbers = job.precision().equals(Precision.FLOAT64)
                ? "double precision"
                : job.precision().toString();
        return Optional.of("it is below what " + numbers
                + " can give for this function and activation, as rounding hides any further gain; try " + looser()
                + (tolerance.isAbsolute()
                        ? ", or a relative one if the function spans decades"
                        : ", or an absolute part"));
    }

    private Optional<String> polynomial() {
        if (!job.activation().isPolynomial()) {
            return Optional.empty();
        }
        int degree = Math.max(0, job.activation().degree());
        String floor = "";
        if (job.isCheap()
                && report.network().width() <= MOST_FLOOR_WIDTH
                && Math.pow(job.box().dimension(), degree) <= 500
                && degree <= 100) {
            Witness<?> witness = Witness.forDegree(job.target(), job.box(), degree, survey.meter.share(0.1));
            floor = format(
                    ", and none is closer to the target than %s (%s)",
                    Numerals.rounded(witness.lowerBound(), 4, RoundingMode.FLOOR),
                    witness.isProven() ? "proven" : "estimated");
        }
        return Optional.of("with a polynomial activation of degree " + degree
                + ", a network of any width is a polynomial of that degree" + floor
                + "; try an activation that is not a polynomial, such as tanh");
    }

    private String limit() {
        String noise =
                job.isCheap() || job.calls().noise() > 0 ? "" : ". If the target is noisy, declare that with withNoise";
        return switch (attempt.stopReason()) {
            case CALL_LIMIT ->
                "the search had too few values of the target, or none in a part of the box; try more calls, or "
                        + looser() + noise;
            case WORK_LIMIT ->
                "the search used up its budget; try more work or time, a smaller box, or " + looser() + noise;
            default ->
                "more neurons no longer helped, so the target may jump or need more of them than the search or the heap allows; try another activation, a smaller box, or "
                        + looser() + noise;
        };
    }

    private String looser() {
        double enough = 3 * report.ratio() * tolerance.absolutePart();
        return report.checked() && tolerance.isAbsolute() && Double.isFinite(enough)
                ? "a tolerance of " + Numerals.rounded(enough, 1, RoundingMode.HALF_UP)
                : "a looser tolerance";
    }

    private static String about(double error) {
        return Numerals.rounded(error, 2, RoundingMode.HALF_UP);
    }

    private static String format(String pattern, Object... arguments) {
        return String.format(Locale.ROOT, pattern, arguments);
    }
}
