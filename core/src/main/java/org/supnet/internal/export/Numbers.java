package org.supnet.internal.export;

import com.fasterxml.jackson.core.io.NumberOutput;
import java.util.Arrays;
import java.util.List;
import org.supnet.network.Layer;
import org.supnet.network.Precision;

/** The floating-point format of exported code, and its numbers as the shortest decimals that read back exactly. */
public enum Numbers {
    DOUBLE,
    FLOAT;

    /** Returns the format in which a precision is evaluated. */
    public static Numbers of(Precision precision) {
        return precision.equals(Precision.FLOAT32) ? FLOAT : DOUBLE;
    }

    /** Writes the nearest number of this format. Jackson's digits are the shortest, and the same on every JDK. */
    String decimal(double x) {
        double nearest = this == FLOAT ? Precision.FLOAT32.round(x) : x;
        String text = this == FLOAT ? NumberOutput.toString((float) nearest, true) : NumberOutput.toString(x, true);
        // Python reads a float through a double, and for a few decimals the two roundings end at the wrong float.
        boolean survives = this == DOUBLE || (float) Double.parseDouble(text) == nearest;
        return (survives ? text : NumberOutput.toString(nearest, true)).replace('E', 'e');
    }

    /** Writes a literal of Java or C. */
    String literal(double x) {
        return decimal(x) + (this == FLOAT ? "f" : "");
    }

    /** Returns the type's name in Java and C. */
    String type() {
        return this == FLOAT ? "float" : "double";
    }

    /** Returns the least number of this format that is at least x, or its largest number if there is none. */
    double atLeast(double x) {
        float nearest = (float) Math.max(-Float.MAX_VALUE, Math.min(x, Float.MAX_VALUE));
        return this == DOUBLE ? x : nearest < x && nearest < Float.MAX_VALUE ? Math.nextUp(nearest) : nearest;
    }

    /** Returns the mirror image of {@link #atLeast}. With it, a test for being in the box passes no point outside. */
    double atMost(double x) {
        return -atLeast(-x);
    }

    /** Returns a layer's weights, one neuron's after another's. */
    static double[] weights(Layer layer) {
        return Arrays.stream(layer.weights()).flatMapToDouble(Arrays::stream).toArray();
    }

    List<String> literals(double[] values) {
        return Arrays.stream(values).mapToObj(this::literal).toList();
    }

    List<String> decimals(double[] values) {
        return Arrays.stream(values).mapToObj(this::decimal).toList();
    }
}
