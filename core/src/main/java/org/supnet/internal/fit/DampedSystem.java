package org.supnet.internal.fit;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.supnet.internal.linalg.Gram;
import org.supnet.internal.linalg.Qr;
import org.supnet.internal.linalg.Triangular;
import org.supnet.internal.linalg.Vectors;
import org.supnet.internal.work.Meter;

/** The matrix JᵀJ + λI, for one Jacobian J and any damping λ. */
public final class DampedSystem {
    /** While λ is above this share of JᵀJ's trace it hides the rounding of JᵀJ, which is cheaper to form than QR. */
    private static final double NORMAL_EQUATIONS_FROM = 1e-14;

    private final double @Nullable [][] jacobian;
    private final double trace;
    private double @Nullable [][] gram;
    private @Nullable Triangular triangle;

    private DampedSystem(double @Nullable [][] jacobian, double @Nullable [][] gram, double trace) {
        this.jacobian = jacobian;
        this.gram = gram;
        this.trace = trace;
    }

    /** Returns the system of J's columns. It uses the normal equations where they suffice, and QR elsewhere. */
    static DampedSystem ofJacobian(double[][] columns) {
        double trace = 0;
        for (double[] column : columns) {
            trace += Vectors.dot(column, column);
        }
        return new DampedSystem(columns, null, trace);
    }

    /** Returns the system of JᵀJ, of which only the entries {@code [i][j]} with j ≤ i are read. */
    public static DampedSystem ofNormalEquations(double[][] gram) {
        double trace = 0;
        for (int i = 0; i < gram.length; i++) {
            trace += gram[i][i];
        }
        return new DampedSystem(null, gram, trace);
    }

    /** Returns the damping that rounding alone amounts to. */
    double leastDamping() {
        return trace * (jacobian == null ? 1e-16 : 1e-30);
    }

    /** Returns the triangular factor for this damping; or nothing, if that fails or the meter is cancelled. */
    Optional<Triangular> factor(double damping, Meter meter) {
        if (jacobian != null && triangle == null) {
            if (damping < NORMAL_EQUATIONS_FROM * trace) {
                triangle = Qr.triangle(jacobian, meter).orElse(null);
            } else if (gram == null) {
                gram = new double[jacobian.length][jacobian.length];
                Gram.add(jacobian, gram, meter);
            }
        }
        if (triangle != null) {
            return triangle.shifted(damping, meter);
        }
        return gram == null || meter.cancelled() ? Optional.empty() : Triangular.cholesky(gram, damping, meter);
    }
}
