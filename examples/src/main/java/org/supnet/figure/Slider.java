package org.supnet.figure;

import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntFunction;

/**
 * The frames of an interactive figure. Java draws every frame when the page is written, and the page's script only
 * shows the one that is chosen.
 *
 * @param name the control's label, and its key in the page's address, as in {@code ?width=8}
 * @param values what each position is called, all different
 * @param start the position shown first, from 0
 * @param frames the panels at each position
 */
public record Slider(String name, List<String> values, int start, IntFunction<List<Panel>> frames) {
    /** Checks the positions. */
    public Slider {
        values = List.copyOf(values);
        if (Set.copyOf(values).size() != values.size()) {
            throw new IllegalArgumentException("values must all differ, but were " + values);
        }
        if (start < 0 || start >= values.size()) {
            throw new IllegalArgumentException("start must be from 0 to " + (values.size() - 1) + ", but was " + start);
        }
    }

    /** Returns a slider with a position for each item, named by its {@code toString}, that starts at one of them. */
    public static <T> Slider over(String name, List<T> items, T start, Function<T, List<Panel>> frame) {
        List<T> all = List.copyOf(items);
        return new Slider(
                name, all.stream().map(String::valueOf).toList(), all.indexOf(start), i -> frame.apply(all.get(i)));
    }
}
