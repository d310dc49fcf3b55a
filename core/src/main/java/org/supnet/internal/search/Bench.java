package org.supnet.internal.search;

import java.util.List;
import java.util.Locale;
import org.supnet.internal.fit.VariableProjection;
import org.supnet.internal.linalg.Vectors;
import org.supnet.internal.work.Meter;
import org.supnet.network.ShallowNetwork;

/** Where fits meet the samples: it poses their problems, measures them, and samples more where they are caught out. */
final class Bench {
    /** A fit is caught out where its error is this many times the largest at the samples that it was fitted to. */
    private static final double CAUGHT_OUT = 1.3;

    final Job job;
    final Pool pool;
    final Units units;
    final Meter meter;

    /** The rounding error that each unit of ‖v‖ has been seen to bring. */
    private double roundingPerWeight;

    Bench(Job job, Pool pool, Meter meter) {
        this.job = job;
        this.pool = pool;
        this.units = new Units(job, pool.axes, pool.samples());
        this.meter = meter;
    }

    int dimension() {
        return pool.axes.dimension();
    }

    int parameters(int width) {
        return (dimension() + 2) * width + 1;
    }

    double roundingPerWeight() {
        return roundingPerWeight;
    }

    VariableProjection constant() {
        return new VariableProjection(units.problem(pool.design(1), 0), List.of(), meter);
    }

    /** Returns the same neurons, fitted to the samples that a network of this width needs. */
    VariableProjection resample(VariableProjection fit, int width) {
        return on(pool.design(parameters(width)), fit);
    }

    VariableProjection on(List<Sample> samples, VariableProjection fit) {
        return fit.on(units.problem(samples, fit.problem().ridge()));
    }

    /** Measures a fit on every sample. */
    Candidate assess(VariableProjection fit) {
        return assess(fit, fit.outputWeights(), fit.outputBias());
    }

    /** Measures a fit's neurons under other output weights. */
    Candidate assess(VariableProjection fit, double[] outputWeights, double outputBias) {
        ShallowNetwork exact = units.network(fit.neurons(), outputWeights, outputBias);
        ShallowNetwork network = job.precision().round(exact);
        double[] errors = errorsOf(network).at(pool.samples());
        double rounding = job.roundingBound(network) / leastAllowed();
        meter.spend(3000L * fit.width() * (dimension() + 1));
        double blur = rounding;
        if (!network.equals(exact)) {
            double[] moved = errorsOf(exact).at(pool.samples());
            Vectors.addScaled(moved, -1, errors);
            blur += Vectors.maxAbs(moved, moved.length);
        }
        if (fit.width() > 0 && Double.isFinite(blur)) {
            roundingPerWeight = blur / (Vectors.norm(outputWeights) + 1);
        }
        return new Candidate(fit, network, Vectors.maxAbs(errors, errors.length), rounding, blur);
    }

    /** Samples more where the candidate's error is unclear, and measures it again. */
    Candidate explore(Candidate candidate) {
        double blur = Math.max(
                job.tolerance() == null ? 0 : 0.05, 2 * candidate.rounding() + 2 * units.grain() / leastAllowed());
        Candidate.Errors errors = errorsOf(candidate.network());
        pool.explore(errors, candidate.fit().neurons(), blur);
        double[] e = errors.at(pool.samples());
        return new Candidate(
                candidate.fit(),
                candidate.network(),
                Vectors.maxAbs(e, e.length),
                candidate.rounding(),
                candidate.blur());
    }

    /** Pins the samples at which a least-squares fit is caught out, and returns whether there are new ones. */
    boolean catchOut(Candidate candidate) {
        VariableProjection fit = candidate.fit();
        double level =
                CAUGHT_OUT * Vectors.maxAbs(fit.residuals(), fit.problem().size()) + candidate.blur();
        return candidate.error() > level
                && !meter.exhausted()
                && pool.pin(pool.peaks(errorsOf(candidate.network()), level));
    }

    void report(Candidate candidate) {
        meter.report(() ->
                String.format(Locale.ROOT, "width %d, error %.2g", candidate.width(), absolute(candidate.total())));
    }

    Candidate.Errors errorsOf(ShallowNetwork network) {
        return samples -> {
            meter.spend((long) samples.size() * (60 + network.width() * (2 + dimension() / 2L)));
            double[] errors = network.values(Sample.points(samples), meter.threads());
            for (int i = 0; i < errors.length; i++) {
                errors[i] = (samples.get(i).y - errors[i]) / units.allowed(samples.get(i));
            }
            return errors;
        };
    }

    /** Returns an error in the user's units, where the least is allowed. */
    double absolute(double error) {
        return error * leastAllowed();
    }

    private double leastAllowed() {
        double least = Double.POSITIVE_INFINITY;
        for (Sample sample : pool.samples()) {
            least = Math.min(least, units.allowed(sample));
        }
        return least;
    }
}
