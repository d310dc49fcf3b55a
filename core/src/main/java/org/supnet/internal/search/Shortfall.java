package org.supnet.internal.search;

import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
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
                .or(this::rounding)
                .or(this::polynomial)
                .orElseGet(this::limit);
        return format(
                "the tolerance %s was not met: %s. The best network found has width %d and an error of about %.2g at %s",
                tolerance,
                cause,
                report.network().width(),
                report.estimate().value() + (Double.isFinite(report.rounding()) ? report.rounding() : 0),
                job.describe(report.estimate().worstPoint()));
    }

    private Optional<String> cancelled() {
        return switch (attempt.stopReason()) {
            case INTERRUPTED -> Optional.of("the search was interrupted");
            case TIME_LIMIT -> Optional.of("the search reached its time limit; try more time, or " + looser());
            default -> Optional.empty();
        };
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
                    ", and none is closer to the target than %.4g (%s)",
                    0.9995 * witness.lowerBound(), witness.isProven() ? "proven" : "estimated");
        }
        return Optional.of("with a polynomial activation of degree " + degree
                + ", a network of any width is a polynomial of that degree" + floor
                + "; try an activation that is not a polynomial, such as tanh");
    }

    private String limit() {
        String noise =
                job.isCheap() || job.calls().noise() > 0 ? "" : ". If the target is noisy, declare that with withNoise";
        return switch (attempt.stopReason()) {
            case CALL_LIMIT -> "the search had too few values of the target; try more calls, or " + looser() + noise;
            case WORK_LIMIT ->
                "the search used up its budget; try more work or time, a smaller box, or " + looser() + noise;
            default ->
                "more neurons no longer helped, so the target may jump or need more of them than the search allows; try another activation, a smaller box, or "
                        + looser() + noise;
        };
    }

    private String looser() {
        double factor = 2 * report.ratio();
        return report.checked() && tolerance.isAbsolute() && Double.isFinite(factor)
                ? format("a tolerance of %.0e", 1.5 * factor * tolerance.absolutePart())
                : "a looser tolerance";
    }

    private static String format(String pattern, Object... arguments) {
        return String.format(Locale.ROOT, pattern, arguments);
    }
}
