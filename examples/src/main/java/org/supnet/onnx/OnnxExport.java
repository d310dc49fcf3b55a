package org.supnet.onnx;

import ai.onnx.proto.OnnxMl.GraphProto;
import ai.onnx.proto.OnnxMl.ModelProto;
import ai.onnx.proto.OnnxMl.OperatorSetIdProto;
import ai.onnx.proto.OnnxMl.StringStringEntryProto;
import ai.onnx.proto.OnnxMl.TensorProto.DataType;
import java.util.Arrays;
import java.util.OptionalDouble;
import org.supnet.budget.Budget;
import org.supnet.function.Box;
import org.supnet.io.SavedNetwork;
import org.supnet.io.SourceExport;
import org.supnet.network.Activation;
import org.supnet.network.Layer;
import org.supnet.network.Network;
import org.supnet.network.Precision;

/**
 * A network as an ONNX model of opset 17 in float64, which ONNX Runtime runs with its default settings.
 *
 * <p>The input {@code x} has a row for each point. The output {@code y} is a column of values and, if the box is known,
 * {@code inside} is a column of booleans. The error is proven afresh, as by {@link SourceExport}. The model's doc string
 * states it, and its metadata has it under {@code error}.
 */
public final class OnnxExport {
    private static final int OPSET = 17;
    private static final int IR_VERSION = 8;

    private final GraphProto graph;
    private final SourceExport proof;

    private OnnxExport(GraphProto graph, SourceExport proof) {
        this.graph = graph;
        this.proof = proof;
    }

    /**
     * Returns the export of a network's weights as they are, to be evaluated in float64.
     *
     * @throws IllegalArgumentException if an activation needs a function that ONNX Runtime lacks in float64
     */
    public static OnnxExport of(SavedNetwork saved) {
        Graph graph = new Graph();
        String x = graph.input("x", saved.network().inputs());
        graph.output("y", value(graph, saved.network(), x), DataType.DOUBLE);
        saved.box().ifPresent(box -> graph.output("inside", inside(graph, box, x), DataType.BOOL));
        return new OnnxExport(graph.build(), SourceExport.of(saved).withPrecision(Precision.FLOAT64));
    }

    /** Returns a copy with a budget for the proof. */
    public OnnxExport withBudget(Budget budget) {
        return new OnnxExport(graph, proof.withBudget(budget));
    }

    /** Returns the contents of an .onnx file. */
    public byte[] toBytes() {
        ModelProto.Builder model = ModelProto.newBuilder()
                .setIrVersion(IR_VERSION)
                .addOpsetImport(OperatorSetIdProto.newBuilder().setDomain("").setVersion(OPSET))
                .setProducerName("supnet")
                .setDocString(String.join("\n", proof.description()))
                .setGraph(graph);
        errorBound()
                .ifPresent(error -> model.addMetadataProps(
                        StringStringEntryProto.newBuilder().setKey("error").setValue(Double.toString(error))));
        return model.build().toByteArray();
    }

    /** Returns the proven bound on the model's error in the box, if there is one. */
    public OptionalDouble errorBound() {
        return proof.errorBound();
    }

    /** Returns what the model says of its error: the bound with its assumptions, or why there is none. */
    public String errorStatement() {
        return proof.errorStatement();
    }

    private static String value(Graph graph, Network network, String x) {
        if (network.layers().get(0).width() == 0) {
            double[] origin = new double[network.inputs()];
            return affine(graph, x, new double[][] {origin}, new double[] {network.value(origin)});
        }
        String h = x;
        for (Layer layer : network.layers()) {
            h = activated(graph, layer.activation(), affine(graph, h, layer.weights(), layer.biases()));
        }
        return h;
    }

    /** Gemm, since ONNX Runtime folds a scalar factor into a neighbouring MatMul at the accuracy of a float. */
    private static String affine(Graph graph, String h, double[][] weights, double[] biases) {
        double[] rows = Arrays.stream(weights).flatMapToDouble(Arrays::stream).toArray();
        String w = graph.constant(rows, weights.length, weights[0].length);
        return graph.applyWith("transB", 1, "Gemm", h, w, graph.constant(biases, biases.length));
    }

    private static String activated(Graph graph, Activation activation, String z) {
        String h = activation.formula().accept(new Operators(graph, z));
        boolean constant = activation.isPolynomial() && activation.degree() == 0;
        return constant ? graph.apply("Expand", h, graph.apply("Shape", z)) : h;
    }

    /** Counts the coordinates that are in their ranges. NaN is in none. */
    private static String inside(Graph graph, Box box, String x) {
        int inputs = box.dimension();
        String within = graph.apply(
                "And",
                graph.apply("GreaterOrEqual", x, graph.constant(box.lows(), inputs)),
                graph.apply("LessOrEqual", x, graph.constant(box.highs(), inputs)));
        double[][] ones = new double[1][inputs];
        Arrays.fill(ones[0], 1);
        String count = affine(graph, graph.applyWith("to", DataType.DOUBLE_VALUE, "Cast", within), ones, new double[1]);
        return graph.apply("GreaterOrEqual", count, graph.scalar(inputs));
    }
}
