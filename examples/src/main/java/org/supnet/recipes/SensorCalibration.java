package org.supnet.recipes;

import org.supnet.Approximation;
import org.supnet.Approximator;
import org.supnet.function.Box;
import org.supnet.function.Formula;
import org.supnet.io.SourceExport;
import org.supnet.network.Activation;
import org.supnet.network.Precision;

/** Puts a thermistor's calibration curve into float32 C, proven to a hundredth of a degree at every reading. */
public final class SensorCalibration {
    /** A 10 kΩ thermistor below a 10 kΩ resistor, read by a 12-bit converter: the Steinhart–Hart equation in °C. */
    static final Formula CELSIUS = Formula.parse("""
            ohms = 10000*counts/(4095 - counts);
            1/(1.129148e-3 + 2.34125e-4*ln(ohms) + 8.76741e-8*ln(ohms)^3) - 273.15""", "counts");

    /** From about 84 °C down to −18 °C. */
    static final Box READINGS = Box.of(400, 3700);

    private SensorCalibration() {}

    static SourceExport firmware() {
        // Asking for float32 now keeps the weights small. Rounding a float64 network afterwards can ruin it.
        Approximation fit = Approximator.of(Activation.TANH)
                .withPrecision(Precision.FLOAT32)
                .approximate(CELSIUS, READINGS, 0.01);
        return SourceExport.of(fit.saved().withOutputName("degrees Celsius")).withName("thermistor");
    }

    /** Prints the C file. */
    public static void main(String[] args) {
        System.out.print(firmware().toC());
    }
}
