package org.supnet.internal.export;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.supnet.function.Box;
import org.supnet.function.Formula;
import org.supnet.network.Activation;
import org.supnet.network.Layer;
import org.supnet.network.Network;

/**
 * Everything that an export says, whatever its language.
 *
 * @param name as the user gave it, which may be no identifier
 * @param layers at least two, none of them empty
 * @param notes sentences for the opening comment, which may hold any character
 * @param error the decimal of a bound that is proven for these layers and this arithmetic
 * @param activationNumbers what {@link #numbered} makes of the layers
 */
public record Model(
        String name,
        List<Layer> layers,
        Numbers numbers,
        Optional<Box> box,
        Optional<Formula> target,
        List<String> inputNames,
        List<String> notes,
        Optional<String> error,
        boolean gradient,
        Map<Activation, Integer> activationNumbers) {

    /** Returns the numbers of the layers' distinct activations, from 1, without the identity of a linear output. */
    public static Map<Activation, Integer> numbered(List<Layer> layers) {
        boolean linear = layers.get(layers.size() - 1).activation().equals(Activation.IDENTITY);
        Map<Activation, Integer> numbered = new LinkedHashMap<>();
        for (Layer layer : layers.subList(0, layers.size() - (linear ? 1 : 0))) {
            numbered.putIfAbsent(layer.activation(), numbered.size() + 1);
        }
        return numbered;
    }

    /** Returns layers that compute the same as a network, with the same roundings, in the shape that writers expect. */
    public static List<Layer> layersOf(Network network) {
        List<Layer> layers = network.layers();
        if (layers.size() == 1) {
            return List.of(layers.get(0), linear(new double[] {1}, 0));
        }
        if (layers.get(0).width() == 0) { // C has no empty arrays
            return List.of(
                    linear(new double[network.inputs()], 0),
                    linear(new double[] {0}, layers.get(1).bias(0)));
        }
        return layers;
    }

    private static Layer linear(double[] weights, double bias) {
        return Layer.of(Activation.IDENTITY, new double[][] {weights}, new double[] {bias});
    }

    Model in(Numbers other) {
        return new Model(name, layers, other, box, target, inputNames, notes, error, gradient, activationNumbers);
    }

    int inputs() {
        return layers.get(0).inputs();
    }

    /** Returns the number of layers. */
    int depth() {
        return layers.size();
    }

    /** Returns a layer, counted from 1 as in the code that is written. */
    Layer layer(int number) {
        return layers.get(number - 1);
    }

    /** Returns the activations that need code, in the order of their numbers. */
    Set<Activation> activations() {
        return activationNumbers.keySet();
    }

    /** Returns the number of an activation, counted from 1, or 0 for one that needs no code. */
    int numberOf(Activation activation) {
        return activationNumbers.getOrDefault(activation, 0);
    }

    /** Returns the name as ASCII letters, digits and single underscores, beginning with a letter. */
    String identifier() {
        String plain = name.replaceAll("[^A-Za-z0-9]+", "_").replaceAll("^_|_$", "");
        return plain.isEmpty() ? "Network" : Character.isDigit(plain.charAt(0)) ? "Network_" + plain : plain;
    }
}
