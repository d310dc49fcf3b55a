package org.supnet.export;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import ai.onnxruntime.OnnxTensor;
import ai.onnxruntime.OrtEnvironment;
import ai.onnxruntime.OrtSession;
import java.lang.reflect.Array;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.supnet.function.Box;
import org.supnet.function.Formula;
import org.supnet.io.SavedNetwork;
import org.supnet.io.SourceExport;
import org.supnet.network.Activation;
import org.supnet.network.Precision;
import org.supnet.network.ShallowNetwork;
import org.supnet.onnx.OnnxExport;

/** Every activation, shallow and deep, is run in every language and agrees with the library to rounding error. */
class ExportedCodeTest {
    @TempDir
    Path directory;

    private static List<Specimen> specimens() {
        List<Specimen> specimens = Specimen.all(Precision.FLOAT64, Specimen.PORTABLE, Specimen.TRIGONOMETRIC);
        for (Specimen single : Specimen.all(Precision.FLOAT32, Specimen.PORTABLE, Specimen.TRIGONOMETRIC)) {
            specimens.add(new Specimen("single_" + single.name(), single.saved()));
        }
        return specimens;
    }

    @Test
    void java() throws Exception {
        List<Specimen> specimens = specimens();
        ClassLoader classes = Toolchains.java(
                directory,
                specimens.stream()
                        .collect(
                                Collectors.toMap(Specimen::name, s -> s.export().toJava())));
        for (Specimen specimen : specimens) {
            Class<?> type = classes.loadClass(specimen.name());
            List<double[]> rows = new ArrayList<>();
            for (double[] point : specimen.points()) {
                Object x = argument(point, specimen.isFloat());
                double[] row = new double[2 + point.length];
                row[0] = ((Number) call(type, "value", x)).doubleValue();
                row[1] = (Boolean) call(type, "inside", x) ? 1 : 0;
                Object gradient = call(type, point.length == 1 ? "derivative" : "gradient", x);
                for (int k = 0; k < point.length; k++) {
                    row[2 + k] = ((Number) (point.length == 1 ? gradient : Array.get(gradient, k))).doubleValue();
                }
                rows.add(row);
            }
            specimen.check(rows);
        }
    }

    private static Object argument(double[] point, boolean isFloat) {
        Object array = Array.newInstance(isFloat ? float.class : double.class, point.length);
        for (int k = 0; k < point.length; k++) {
            Array.setFloat(array, k, (float) point[k]);
        }
        return point.length == 1 ? Array.get(array, 0) : array;
    }

    private static Object call(Class<?> type, String name, Object argument) throws ReflectiveOperationException {
        Method method = Arrays.stream(type.getMethods())
                .filter(m -> m.getName().equals(name))
                .findFirst()
                .orElseThrow();
        return method.invoke(null, argument);
    }

    @Test
    void c() throws Exception {
        List<Specimen> specimens = specimens();
        StringBuilder source = new StringBuilder("#include <stdio.h>\n");
        specimens.forEach(specimen -> source.append(specimen.export().toC()));
        source.append("int main(void) {\n");
        for (Specimen specimen : specimens) {
            source.append("""
                    for (int i = 0; i < COUNT; i++) {
                        static const REAL x[COUNT][INPUTS] = POINTS;
                        REAL g[INPUTS];
                        GRADIENT;
                        printf("%.17g %d", (double) NAME_value(ARGUMENT), NAME_inside(ARGUMENT));
                        for (int k = 0; k < INPUTS; k++) printf(" %.17g", (double) g[k]);
                        puts("");
                    }
                    """.replace(
                            "GRADIENT",
                            specimen.inputs() == 1 ? "g[0] = NAME_derivative(x[i][0])" : "NAME_gradient(x[i], g)")
                    .replace("ARGUMENT", specimen.inputs() == 1 ? "x[i][0]" : "x[i]")
                    .replace(
                            "POINTS",
                            Arrays.deepToString(specimen.points())
                                    .replace('[', '{')
                                    .replace(']', '}'))
                    .replace("REAL", specimen.isFloat() ? "float" : "double")
                    .replace("INPUTS", Integer.toString(specimen.inputs()))
                    .replace("COUNT", Integer.toString(specimen.points().length))
                    .replace("NAME", specimen.name()));
        }
        check(specimens, Toolchains.c(directory, source + "}\n"));
    }

    @Test
    void python() throws Exception {
        List<Specimen> specimens = specimens();
        StringBuilder script = new StringBuilder("""
                import numpy as np
                def show(net, x, real):
                    x = np.array(x)
                    x, gradient = (x[:, 0], net.derivative) if x.shape[1] == 1 else (x, net.gradient)
                    assert net.value(x).dtype == real and gradient(x).dtype == real
                    assert np.isscalar(net.value(x[0].tolist())) and net.inside(x[0])
                    for row in np.column_stack([net.value(x), net.inside(x), gradient(x)]).tolist():
                        print(*row)
                """);
        for (Specimen specimen : specimens) {
            Files.writeString(
                    directory.resolve(specimen.name() + ".py"),
                    specimen.export().toPython());
            script.append("show(__import__('" + specimen.name() + "'), " + Arrays.deepToString(specimen.points()))
                    .append(specimen.isFloat() ? ", np.float32)\n" : ", np.float64)\n");
        }
        check(specimens, Toolchains.python(directory, script.toString()));
    }

    private static void check(List<Specimen> specimens, String output) {
        List<double[]> rows = output.lines()
                .map(line -> Arrays.stream(line.split(" ", -1))
                        .mapToDouble(Double::parseDouble)
                        .toArray())
                .toList();
        int from = 0;
        for (Specimen specimen : specimens) {
            assertThat(rows.get(from)).hasSize(2 + specimen.inputs());
            specimen.check(rows.subList(from, from + specimen.points().length));
            from += specimen.points().length;
        }
    }

    @Test
    void onnx() throws Exception {
        OrtEnvironment environment = Toolchains.onnxRuntime();
        for (Specimen specimen : Specimen.all(Precision.FLOAT64, Specimen.PORTABLE)) {
            try (OrtSession session = environment.createSession(
                            OnnxExport.of(specimen.saved()).toBytes());
                    OnnxTensor x = OnnxTensor.createTensor(environment, specimen.points());
                    OrtSession.Result result = session.run(Map.of("x", x))) {
                double[][] y = (double[][]) result.get("y").orElseThrow().getValue();
                boolean[][] inside =
                        (boolean[][]) result.get("inside").orElseThrow().getValue();
                specimen.check(IntStream.range(0, y.length)
                        .mapToObj(i -> new double[] {y[i][0], inside[i][0] ? 1 : 0})
                        .toList());
            }
        }
    }

    @Test
    void onnxCarriesTheBoundAndRefusesWhatItLacks() throws Exception {
        OnnxExport export = OnnxExport.of(oneNeuron(Activation.TANH).withTarget(Formula.parse("x")));
        try (OrtSession session = Toolchains.onnxRuntime().createSession(export.toBytes())) {
            assertThat(Double.parseDouble(
                            session.getMetadata().getCustomMetadata().get("error")))
                    .isBetween(1 - Math.tanh(1), 1.002 * (1 - Math.tanh(1)));
        }
        assertThatIllegalArgumentException()
                .isThrownBy(() -> OnnxExport.of(oneNeuron(Activation.of("arc", "atan(x)"))))
                .withMessageContaining("needs atan");
    }

    @Test
    void latexIsTypeset() throws Exception {
        StringBuilder page = new StringBuilder();
        for (Specimen specimen : Specimen.all(Precision.digits(4), Specimen.PORTABLE, Specimen.TRIGONOMETRIC)) {
            if (specimen.saved().network().neuronCount() < 100) {
                page.append(SourceExport.of(specimen.saved()).toLatex());
            }
        }
        page.append(SourceExport.of(oneNeuron(Activation.TANH).withTarget(Formula.parse("vol² - 1e-9 pi", "vol")))
                .toLatex());
        assertThat(Toolchains.latex(directory, page.toString())).doesNotContain("Missing character");
    }

    @Test
    void anyNameCompiles() throws Exception {
        SourceExport export = SourceExport.of(oneNeuron(Activation.TANH).withTarget(Formula.parse("x")));
        List<String> names = List.of("my-net", "3d", "int", "Math", "record", "sin", "tanh", "--");
        ClassLoader classes = Toolchains.java(
                directory,
                names.stream()
                        .collect(Collectors.toMap(
                                n -> n,
                                n -> export.withName(n).withPackage("a.b").toJava())));
        assertThat(call(classes.loadClass("a.b.sin"), "value", 0.5)).isEqualTo(Math.tanh(0.5));
        String source = names.stream().map(name -> export.withName(name).toC()).collect(Collectors.joining())
                + export.withName(Specimen.AWKWARD).toC();
        assertThat(Toolchains.c(directory, source + "int main(void) { return my_net_inside(NAN); }\n"))
                .isEmpty();
    }

    private static SavedNetwork oneNeuron(Activation activation) {
        return SavedNetwork.of(ShallowNetwork.of(activation, new double[][] {{1}}, new double[1], new double[] {1}, 0))
                .withBox(Box.of(-1, 1));
    }
}
