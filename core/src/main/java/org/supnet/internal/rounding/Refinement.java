package org.supnet.internal.rounding;

import java.util.PriorityQueue;
import java.util.function.Function;
import org.supnet.function.Box;

/** Tightens an error analysis over a box by halving the piece whose error bound is largest. */
public final class Refinement {
    /** Halving cannot bring a piece's bound below the bound at its centre, so it stops within this factor of that. */
    private static final double GOOD_ENOUGH = 1.25;

    private record Piece(Box box, int depth, Rounded result) implements Comparable<Piece> {
        @Override
        public int compareTo(Piece other) {
            return Double.compare(other.result.error(), result.error());
        }
    }

    private Refinement() {}

    /** Returns a result that holds on the whole box, since the pieces always cover it. */
    public static Rounded over(Box box, Function<Box, Rounded> analysis, int maxSplits) {
        PriorityQueue<Piece> pieces = new PriorityQueue<>();
        Piece worst = new Piece(box, 0, analysis.apply(box));
        double floor = 0;
        for (int split = 0; split < maxSplits; split++) {
            floor = Math.max(
                    floor, analysis.apply(Box.point(worst.box.center())).error());
            if (worst.result.error() <= GOOD_ENOUGH * floor) {
                break;
            }
            for (Box half : halves(worst.box, worst.depth % box.dimension())) {
                pieces.add(new Piece(half, worst.depth + 1, analysis.apply(half)));
            }
            worst = pieces.remove();
        }
        Rounded whole = worst.result;
        for (Piece piece : pieces) {
            whole = whole.or(piece.result);
        }
        return whole;
    }

    private static Box[] halves(Box box, int input) {
        double[] lows = box.lows();
        double[] highs = box.highs();
        lows[input] = box.along(input, 0.5);
        highs[input] = lows[input];
        return new Box[] {Box.of(box.lows(), highs), Box.of(lows, box.highs())};
    }
}
