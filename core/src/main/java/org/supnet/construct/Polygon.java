package org.supnet.construct;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import org.supnet.function.Box;

/** An exact convex polygon with area. Corners run anticlockwise, and side k runs from corner k to the next. */
record Polygon(List<Projective> corners, List<Projective> sides) {
    /** Returns a box of two inputs, or a box of one times [0, 1]. */
    static Polygon of(Box box) {
        boolean plane = box.dimension() == 2;
        List<Projective> sides = List.of(
                axisLine(1, plane ? box.low(1) : 0),
                axisLine(0, box.high(0)),
                axisLine(1, plane ? box.high(1) : 1),
                axisLine(0, box.low(0)));
        List<Projective> corners = new ArrayList<>();
        for (int k = 0; k < 4; k++) {
            corners.add(sides.get((k + 3) % 4).meet(sides.get(k)));
        }
        return new Polygon(corners, sides);
    }

    private static Projective axisLine(int axis, double position) {
        int bits = Projective.fractionBits(position);
        BigInteger one = BigInteger.ONE.shiftLeft(bits);
        return new Projective(
                axis == 0 ? one : BigInteger.ZERO,
                axis == 1 ? one : BigInteger.ZERO,
                Projective.scaled(-position, bits));
    }

    /** Returns 0 if the function takes both signs in the polygon, 1 if only the positive one, and -1 otherwise. */
    int signOf(Projective function) {
        boolean positive = false;
        boolean negative = false;
        for (Projective corner : corners) {
            int sign = function.signAt(corner);
            positive |= sign > 0;
            negative |= sign < 0;
        }
        return positive ? (negative ? 0 : 1) : -1;
    }

    /** Returns the part where a function that takes both signs has the one given. */
    Polygon clip(Projective function, int sign) {
        Polygon part = new Polygon(new ArrayList<>(), new ArrayList<>());
        int here = sign * function.signAt(corners.get(0));
        for (int k = 0; k < corners.size(); k++) {
            int next = sign * function.signAt(corners.get((k + 1) % corners.size()));
            if (here >= 0) {
                part.add(corners.get(k), here == 0 && next < 0 ? function : sides.get(k));
            }
            if (here * next < 0) {
                part.add(function.meet(sides.get(k)), next < 0 ? function : sides.get(k));
            }
            here = next;
        }
        return part;
    }

    private void add(Projective corner, Projective side) {
        corners.add(corner);
        sides.add(side);
    }
}
