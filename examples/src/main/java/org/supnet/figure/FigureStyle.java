package org.supnet.figure;

import java.util.List;

/** The size, font, labels and colouring of a figure. Lengths are in CSS pixels, 96 to the inch. */
public final class FigureStyle {
    private static final FigureStyle STANDARD =
            new FigureStyle(390, 290, "Arial, Liberation Sans, Helvetica", 12.5, List.of(), "", false);

    private final int panelWidth;
    private final int panelHeight;
    private final String fontFamily;
    private final double fontSize;
    private final List<String> inputNames;
    private final String outputName;
    private final boolean greyscale;

    private FigureStyle(
            int panelWidth,
            int panelHeight,
            String fontFamily,
            double fontSize,
            List<String> inputNames,
            String outputName,
            boolean greyscale) {
        this.panelWidth = panelWidth;
        this.panelHeight = panelHeight;
        this.fontFamily = fontFamily;
        this.fontSize = fontSize;
        this.inputNames = List.copyOf(inputNames);
        this.outputName = outputName;
        this.greyscale = greyscale;
    }

    /** Returns panels of 390 × 290 in colour, with 12.5-pixel sans-serif type. */
    public static FigureStyle standard() {
        return STANDARD;
    }

    /** Returns a copy in which each panel has this size, from 200 to 2,000 each way. */
    public FigureStyle withPanelSize(int width, int height) {
        requireBetween("width", width, 200, 2000);
        requireBetween("height", height, 200, 2000);
        return new FigureStyle(width, height, fontFamily, fontSize, inputNames, outputName, greyscale);
    }

    /**
     * Returns a copy with other type.
     *
     * @param family a font's name, or several with commas between, of which the first that is installed is used
     * @param size the size of labels, from 6 to 48
     */
    public FigureStyle withFont(String family, double size) {
        requireBetween("size", size, 6, 48);
        return new FigureStyle(panelWidth, panelHeight, family, size, inputNames, outputName, greyscale);
    }

    /** Returns a copy with which {@link Plots} labels the inputs' axes, in order, and the output's axis. */
    public FigureStyle withLabels(List<String> inputs, String output) {
        return new FigureStyle(panelWidth, panelHeight, fontFamily, fontSize, inputs, output, greyscale);
    }

    /** Returns a copy that draws in greys, and tells lines apart by their dashes. */
    public FigureStyle inGreyscale() {
        return new FigureStyle(panelWidth, panelHeight, fontFamily, fontSize, inputNames, outputName, true);
    }

    int panelWidth() {
        return panelWidth;
    }

    int panelHeight() {
        return panelHeight;
    }

    List<String> fontFamilies() {
        return List.of(fontFamily.strip().split("\\s*,\\s*", -1));
    }

    double fontSize() {
        return fontSize;
    }

    List<String> inputNames() {
        return inputNames;
    }

    String outputName() {
        return outputName;
    }

    boolean isGreyscale() {
        return greyscale;
    }

    private static void requireBetween(String name, double value, int least, int most) {
        if (!(value >= least && value <= most)) {
            throw new IllegalArgumentException(name + " must be from " + least + " to " + most + ", but was " + value);
        }
    }
}
