package org.supnet.figure;

import java.util.List;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.supnet.function.Box;
import org.supnet.function.RealFunction;

/** What a plot calls the inputs and the output. */
record Labels(List<String> inputs, String output) {
    private static final int SURFACE_SIDE = 49;

    String input(int i) {
        return inputs.get(i);
    }

    Surface surface(String title, RealFunction f, Box box) {
        return Surface.of(title, f, box, SURFACE_SIDE).withLabels(input(0), input(1), output);
    }

    /** A slider with a position for each input. Inputs that share a name are told apart by number. */
    Slider eachInput(IntFunction<List<Panel>> frames) {
        List<String> numbered = IntStream.range(0, inputs.size())
                .mapToObj(i -> (i + 1) + ": " + input(i))
                .toList();
        return new Slider("input", Set.copyOf(inputs).size() == inputs.size() ? inputs : numbered, 0, frames);
    }
}
