package org.supnet.figure;

import java.awt.Color;
import java.util.List;

/**
 * A colour. The named hues are Okabe and Ito's, which readers with any common colour blindness can tell apart, and
 * {@link #ramp} is viridis, which also keeps its order in grey.
 *
 * @param rgb red, green and blue as {@code 0xRRGGBB}
 */
public record Ink(int rgb) {
    public static final Ink BLACK = new Ink(0x1F2430);
    public static final Ink GREY = new Ink(0x8A909C);
    public static final Ink BLUE = new Ink(0x0072B2);
    public static final Ink VERMILION = new Ink(0xD55E00);
    public static final Ink GREEN = new Ink(0x009E73);
    public static final Ink ORANGE = new Ink(0xE69F00);
    public static final Ink PINK = new Ink(0xCC79A7);
    public static final Ink SKY = new Ink(0x56B4E9);

    static final Ink PAPER = new Ink(0xFFFFFF);
    static final Ink GRID = new Ink(0xE6E8EC);
    static final Ink CAPTION = new Ink(0x4A5160);

    private static final List<Ink> CYCLE = List.of(BLUE, VERMILION, GREEN, ORANGE, PINK, SKY, BLACK, GREY);
    private static final int[] VIRIDIS = {
        0x440154, 0x472D7B, 0x3B528B, 0x2C728E, 0x21918C, 0x28AE80, 0x5EC962, 0xADDC30, 0xFDE725
    };
    private static final int[] BLUE_TO_RED = {0x053061, 0x2F79B5, 0x9BC9E0, 0xF7F7F7, 0xF7B596, 0xC13639, 0x67001F};

    /** Returns the i-th of eight distinct colours, which then repeat. */
    static Ink cycle(int i) {
        return CYCLE.get(Math.floorMod(i, CYCLE.size()));
    }

    /** Returns the colour at a fraction of the way from dark violet (0) to yellow (1). */
    public static Ink ramp(double fraction) {
        return along(VIRIDIS, fraction);
    }

    /** From blue (0) through white to red (1), for a quantity with a sign. */
    static Ink diverging(double fraction) {
        return along(BLUE_TO_RED, fraction);
    }

    /** Returns this colour with a fraction of white mixed in. */
    public Ink lighter(double fraction) {
        return mix(PAPER, fraction);
    }

    Ink mix(Ink other, double fraction) {
        int mixed = 0;
        for (int shift = 0; shift <= 16; shift += 8) {
            double channel = (rgb >> shift & 255) * (1 - fraction) + (other.rgb >> shift & 255) * fraction;
            mixed |= (int) Math.round(Math.max(0, Math.min(255, channel))) << shift;
        }
        return new Ink(mixed);
    }

    Color color(FigureStyle style, double opacity) {
        int luma = (299 * (rgb >> 16 & 255) + 587 * (rgb >> 8 & 255) + 114 * (rgb & 255)) / 1000;
        int shown = style.isGreyscale() ? luma * 0x010101 : rgb & 0xFFFFFF;
        return new Color((int) Math.round(255 * opacity) << 24 | shown, true);
    }

    private static Ink along(int[] stops, double fraction) {
        double at = Math.max(0, Math.min(1, fraction)) * (stops.length - 1);
        int below = Math.min((int) at, stops.length - 2);
        return new Ink(stops[below]).mix(new Ink(stops[below + 1]), at - below);
    }
}
