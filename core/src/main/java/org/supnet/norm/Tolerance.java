package org.supnet.norm;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.supnet.internal.check.Require;
import org.supnet.internal.floating.Numerals;

/**
 * How far an approximation N may be from its target f: |f − N| ≤ absolute + relative · |f| at every point. Immutable.
 *
 * <p>A purely relative tolerance allows no error where f is zero, so give it an absolute part if f may vanish.
 */
public final class Tolerance {
    private final double absolute;
    private final double relative;

    private Tolerance(double absolute, double relative) {
        this.absolute = absolute + 0.0;
        this.relative = relative;
    }

    /** Returns the tolerance |f − N| ≤ {@code error}. */
    public static Tolerance absolute(double error) {
        return new Tolerance(Require.positive("tolerance", error), 0);
    }

    /** Returns the tolerance |f − N| ≤ {@code fraction} · |f|. */
    public static Tolerance relative(double fraction) {
        return new Tolerance(0, Require.positive("relative tolerance", fraction));
    }

    /** Returns the tolerance |f − N| ≤ {@code absolute} + {@code relative} · |f|. One of the two may be zero. */
    public static Tolerance of(double absolute, double relative) {
        return relative == 0
                ? absolute(absolute)
                : new Tolerance(
                        Require.nonNegative("tolerance", absolute), Require.positive("relative tolerance", relative));
    }

    /** Returns the error that is allowed whatever the size of f. */
    public double absolutePart() {
        return absolute;
    }

    /** Returns the further error that is allowed, as a fraction of |f|. */
    public double relativePart() {
        return relative;
    }

    /** Returns whether the same error is allowed everywhere. */
    public boolean isAbsolute() {
        return relative == 0;
    }

    /** Returns the error allowed where the target has this value, rounded to nearest. */
    public double at(double target) {
        return isAbsolute() ? absolute : absolute + relative * Math.abs(target);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Tolerance that && absolute == that.absolute && relative == that.relative;
    }

    @Override
    public int hashCode() {
        return Objects.hash(absolute, relative);
    }

    @Override
    public String toString() {
        if (isAbsolute()) {
            return Numerals.of(absolute);
        }
        return (absolute == 0 ? "" : Numerals.of(absolute) + " + ") + Numerals.of(relative) + "*|f|";
    }
}
