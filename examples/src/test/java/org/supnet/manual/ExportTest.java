package org.supnet.manual;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.supnet.Approximation;
import org.supnet.Approximator;
import org.supnet.function.Box;
import org.supnet.function.Formula;
import org.supnet.io.SourceExport;
import org.supnet.network.Activation;
import org.supnet.network.Precision;
import org.supnet.onnx.OnnxExport;

class ExportTest {
    @Test
    void export() {
        // snippet: source
        Approximation fit = Approximator.of(Activation.TANH)
                .withPrecision(Precision.FLOAT32)
                .approximate(Formula.parse("sin(x)"), Box.of(-3, 3), 1e-3);
        SourceExport export = SourceExport.of(fit.saved()).withName("Sine").withGradient();
        String c = export.toC(); // or toJava(), toPython(), toLatex()
        double bound = export.errorBound().orElseThrow(); // float32 rounding included
        // end
        assertThat(c).contains("float sine_value(float x)", "float sine_derivative(float x)");
        assertThat(bound).isBetween(0.0, 1e-3);

        // snippet: onnx
        byte[] model = OnnxExport.of(fit.saved()).toBytes();
        // end
        assertThat(model).asString().contains("Gemm", "Error: at most");
    }
}
