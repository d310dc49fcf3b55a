package org.supnet.onnx;

import ai.onnx.proto.OnnxMl.AttributeProto;
import ai.onnx.proto.OnnxMl.GraphProto;
import ai.onnx.proto.OnnxMl.NodeProto;
import ai.onnx.proto.OnnxMl.TensorProto;
import ai.onnx.proto.OnnxMl.TensorProto.DataType;
import ai.onnx.proto.OnnxMl.TensorShapeProto;
import ai.onnx.proto.OnnxMl.TensorShapeProto.Dimension;
import ai.onnx.proto.OnnxMl.TypeProto;
import ai.onnx.proto.OnnxMl.ValueInfoProto;
import java.util.List;

/** An ONNX graph under construction. Each method returns the name of the tensor that it adds. */
final class Graph {
    private final GraphProto.Builder graph = GraphProto.newBuilder().setName("network");

    /** Adds the input, a matrix with a row for each point. */
    String input(String name, int columns) {
        graph.addInput(matrix(name, DataType.DOUBLE, columns));
        return name;
    }

    /** Makes a column an output. */
    void output(String name, String column, DataType type) {
        graph.addNode(
                NodeProto.newBuilder().setOpType("Identity").addInput(column).addOutput(name));
        graph.addOutput(matrix(name, type, 1));
    }

    String constant(double[] values, int... shape) {
        TensorProto.Builder tensor = TensorProto.newBuilder()
                .setName("c" + graph.getInitializerCount())
                .setDataType(DataType.DOUBLE_VALUE);
        for (int length : shape) {
            tensor.addDims(length);
        }
        for (double value : values) {
            tensor.addDoubleData(value);
        }
        graph.addInitializer(tensor);
        return tensor.getName();
    }

    String scalar(double value) {
        return constant(new double[] {value});
    }

    String apply(String operator, String... inputs) {
        return add(node(operator, inputs));
    }

    /** Applies an operator that has an integer attribute. */
    String applyWith(String attribute, int value, String operator, String... inputs) {
        return add(node(operator, inputs)
                .addAttribute(AttributeProto.newBuilder()
                        .setName(attribute)
                        .setType(AttributeProto.AttributeType.INT)
                        .setI(value)));
    }

    GraphProto build() {
        return graph.build();
    }

    private NodeProto.Builder node(String operator, String... inputs) {
        return NodeProto.newBuilder()
                .setOpType(operator)
                .addAllInput(List.of(inputs))
                .addOutput("t" + graph.getNodeCount());
    }

    private String add(NodeProto.Builder node) {
        graph.addNode(node);
        return node.getOutput(0);
    }

    private static ValueInfoProto matrix(String name, DataType type, int columns) {
        TensorShapeProto.Builder shape = TensorShapeProto.newBuilder()
                .addDim(Dimension.newBuilder().setDimParam("points"))
                .addDim(Dimension.newBuilder().setDimValue(columns));
        TypeProto.Tensor.Builder tensor =
                TypeProto.Tensor.newBuilder().setElemType(type.getNumber()).setShape(shape);
        return ValueInfoProto.newBuilder()
                .setName(name)
                .setType(TypeProto.newBuilder().setTensorType(tensor))
                .build();
    }
}
