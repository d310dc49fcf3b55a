package org.supnet.internal.export;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.supnet.function.Box;
import org.supnet.internal.check.Require;
import org.supnet.network.Activation;
import org.supnet.network.Layer;

/** Writes a network as equations for a document that loads amsmath. */
public final class LatexWriter {
    /** About as many characters of source as fill a printed line. */
    private static final int ROW = 84;

    private final Model model;
    private final List<String> inputs;
    private final Lines out = new Lines();

    private LatexWriter(Model model) {
        this.model = model;
        this.inputs = symbols(model.inputNames());
    }

    /** Returns the fragment. */
    public static String write(Model model) {
        Require.that(!model.gradient(), "a gradient cannot be exported to LaTeX; Java, C and Python have one");
        return new LatexWriter(model).fragment();
    }

    /** Names are typeset only if all are plain words, and none is one of the letters used here. */
    private static List<String> symbols(List<String> names) {
        boolean usable = names.stream().distinct().count() == names.size()
                && names.stream()
                        .allMatch(name -> name.matches("[A-Za-z]{1,12}[0-9]{0,3}") && !name.matches("[Nfh]\\d*"));
        List<String> symbols = new ArrayList<>();
        for (int i = 0; i < names.size(); i++) {
            String name = usable ? names.get(i) : names.size() == 1 ? "x" : "x" + (i + 1);
            String word = name.replaceAll("\\d", "");
            String index = name.substring(word.length());
            symbols.add((word.length() == 1 ? word : "\\mathit{" + word + "}")
                    + (index.isEmpty() ? "" : "_{" + index + "}"));
        }
        return symbols;
    }

    private String fragment() {
        model.notes().forEach(note -> out.comment("%", note));
        String arguments = "(" + String.join(", ", inputs) + ")";
        List<String> rows = new ArrayList<>(network("N" + arguments));
        for (Activation activation : model.activations()) {
            rows.addAll(LatexFormula.equation(symbol(activation) + "(u)", activation.formula(), List.of("u")));
        }
        display(rows);
        model.box().ifPresent(box -> {
            if (model.error().isPresent()) {
                String bound = LatexFormula.number(model.error().get());
                out.add("For " + ranges(box) + ", the error is $|N - f| \\le " + bound + "$, where");
                display(LatexFormula.equation("f" + arguments, model.target().orElseThrow(), inputs));
            } else {
                out.add("The network is meant for " + ranges(box) + ".");
            }
        });
        return out.toString();
    }

    /** A shallow network with few inputs is one sum. Any other has an equation for each neuron. */
    private List<String> network(String left) {
        if (model.depth() == 2 && model.inputs() <= 2) {
            return rows(left, neuron(2, 0, j -> String.join(" ", neuron(1, j, inputs::get))));
        }
        List<String> rows = new ArrayList<>();
        for (int l = 1; l <= model.depth(); l++) {
            int below = l - 1;
            for (int j = 0; j < model.layer(l).width(); j++) {
                List<String> terms = neuron(l, j, k -> below == 0 ? inputs.get(k) : hidden(below, k));
                rows.addAll(rows(l == model.depth() ? left : hidden(l, j), terms));
            }
        }
        return rows;
    }

    /** Returns a neuron's formula in pieces, between which a line may break. */
    private List<String> neuron(int l, int j, IntFunction<String> input) {
        Layer layer = model.layer(l);
        List<String> terms = new ArrayList<>();
        for (int k = 0; k < layer.inputs(); k++) {
            terms.add(signed(layer.weight(j, k), k == 0) + "\\," + input.apply(k));
        }
        terms.add(signed(layer.bias(j), false));
        if (model.numberOf(layer.activation()) != 0) {
            terms.set(0, symbol(layer.activation()) + "(" + terms.get(0));
            terms.set(layer.inputs(), terms.get(layer.inputs()) + ")");
        }
        return terms;
    }

    private String signed(double x, boolean first) {
        String sign = x < 0 ? (first ? "-" : "- ") : (first ? "" : "+ ");
        return sign + LatexFormula.number(model.numbers().decimal(Math.abs(x)));
    }

    private static List<String> rows(String left, List<String> terms) {
        List<String> lines = Lines.filled(terms, ROW);
        return IntStream.range(0, lines.size())
                .mapToObj(i -> (i == 0 ? left + " &= " : "&\\quad ") + lines.get(i))
                .toList();
    }

    private String hidden(int l, int j) {
        return "h" + (model.depth() == 2 ? "" : "^{(" + l + ")}") + "_{" + (j + 1) + "}";
    }

    private String symbol(Activation activation) {
        return model.activations().size() == 1 ? "\\sigma" : "\\sigma_{" + model.numberOf(activation) + "}";
    }

    private String ranges(Box box) {
        List<String> ranges = new ArrayList<>();
        for (int i = 0; i < box.dimension(); i++) {
            ranges.add("$" + end(box.low(i)) + " \\le " + inputs.get(i) + " \\le " + end(box.high(i)) + "$");
        }
        return String.join(", ", ranges);
    }

    private static String end(double x) {
        return LatexFormula.number(Numbers.DOUBLE.decimal(x));
    }

    private void display(List<String> rows) {
        out.open("{\\allowdisplaybreaks\\begin{align*}");
        for (int i = 0; i < rows.size(); i++) {
            out.add(rows.get(i) + (i < rows.size() - 1 ? " \\\\" : ""));
        }
        out.close("\\end{align*}}");
    }
}
