package org.supnet.internal.expression;

import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;

/**
 * Writes a tape as a formula. A long part that is used twice becomes a local definition, and so does any very long
 * part, so that the text grows linearly with the tape and stays within the parser's limit on nesting.
 */
final class Printer {
    private static final int LONGEST_REPEATED = 24;
    private static final int LONGEST_PART = 2 * Parser.MAX_DEPTH - 20;

    /** How tightly a piece of text holds together, from loosest to tightest. */
    private enum Binding {
        SUM,
        PRODUCT,
        SIGN,
        POWER,
        ATOM
    }

    private record Text(String text, Binding binding) {}

    private final Expression expression;
    private final List<Text> texts = new ArrayList<>();
    private final StringBuilder definitions = new StringBuilder();
    private int defined;

    private Printer(Expression expression) {
        this.expression = expression;
    }

    static String print(Expression expression) {
        int[] uses = new int[expression.size()];
        for (int i = 0; i < uses.length; i++) {
            for (int k = 0; k < expression.node(i).op().arity(); k++) {
                uses[expression.node(i).operand(k)]++;
            }
        }
        Printer printer = new Printer(expression);
        for (int i = 0; i < uses.length; i++) {
            Text text = printer.text(expression.node(i));
            boolean named = uses[i] > 0 && text.text.length() > (uses[i] > 1 ? LONGEST_REPEATED : LONGEST_PART);
            printer.texts.add(named ? printer.define(text) : text);
        }
        return printer.definitions + printer.texts.get(uses.length - 1).text;
    }

    private Text define(Text text) {
        String name;
        do {
            name = "t" + ++defined;
        } while (expression.variables().contains(name));
        definitions.append(name).append(" = ").append(text.text).append("; ");
        return new Text(name, Binding.ATOM);
    }

    private Text text(Node node) {
        return switch (node.op()) {
            case CONSTANT -> number(node.constant().text());
            case VARIABLE -> new Text(expression.variables().get((int) node.integer()), Binding.ATOM);
            case ADD -> infix(node, " + ", Binding.SUM, Binding.PRODUCT);
            case SUBTRACT -> infix(node, " - ", Binding.SUM, Binding.PRODUCT);
            case MULTIPLY -> infix(node, "*", Binding.PRODUCT, Binding.POWER);
            case DIVIDE -> infix(node, "/", Binding.PRODUCT, Binding.POWER);
            case NEGATE -> new Text("-" + operand(node.a(), Binding.POWER), Binding.SIGN);
            case INTEGER_POWER -> new Text(operand(node.a(), Binding.ATOM) + "^" + node.integer(), Binding.POWER);
            case POWER ->
                new Text(operand(node.a(), Binding.ATOM) + "^" + operand(node.b(), Binding.ATOM), Binding.POWER);
            case MIN -> call("min(", node, 0);
            case MAX -> call("max(", node, 0);
            case FUNCTION -> call(node.function().label() + "(", node, 0);
            case IF_LESS -> call("if(" + texts.get(node.a()).text + " < ", node, 1);
        };
    }

    private static Text number(String text) {
        return new Text(
                text, text.contains("/") ? Binding.PRODUCT : text.startsWith("-") ? Binding.SIGN : Binding.ATOM);
    }

    private Text infix(Node node, String operator, Binding binding, Binding right) {
        return new Text(operand(node.a(), binding) + operator + operand(node.b(), right), binding);
    }

    private Text call(String opening, Node node, int firstOperand) {
        StringJoiner call = new StringJoiner(", ", opening, ")");
        for (int k = firstOperand; k < node.op().arity(); k++) {
            call.add(texts.get(node.operand(k)).text);
        }
        return new Text(call.toString(), Binding.ATOM);
    }

    private String operand(int position, Binding needed) {
        Text operand = texts.get(position);
        return operand.binding.compareTo(needed) >= 0 ? operand.text : "(" + operand.text + ")";
    }
}
