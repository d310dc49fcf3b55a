package org.supnet.construct;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.supnet.construct.Subdivision.Piece;
import org.supnet.internal.work.Meter;

/** Joins cells into maximal linear regions: those that share a stretch of a side and carry the same affine function. */
final class Adjacency {
    private record Side(int cell, Projective from, Projective to) {}

    private final List<Piece> cells;
    private final int[] parents;

    private Adjacency(List<Piece> cells) {
        this.cells = cells;
        parents = new int[cells.size()];
        Arrays.setAll(parents, cell -> cell);
    }

    /** Returns each cell's region, numbered from zero. If the meter runs out, some regions stay in parts. */
    static int[] regions(List<Piece> cells, Meter meter) {
        Adjacency adjacency = new Adjacency(cells);
        Map<List<BigInteger>, List<Integer>> byFunction = new HashMap<>();
        for (int cell = 0; cell < cells.size() && !Targets.exhausts(meter, 300); cell++) {
            byFunction
                    .computeIfAbsent(cells.get(cell).output().coefficients(), key -> new ArrayList<>())
                    .add(cell);
        }
        byFunction.values().stream().filter(group -> group.size() > 1).forEach(group -> adjacency.join(group, meter));
        return adjacency.numbers();
    }

    private void join(List<Integer> group, Meter meter) {
        Map<List<BigInteger>, List<Side>> byLine = new HashMap<>();
        for (int k = 0; k < group.size() && !Targets.exhausts(meter, 20_000); k++) {
            Polygon polygon = cells.get(group.get(k)).polygon();
            int count = polygon.corners().size();
            for (int s = 0; s < count; s++) {
                Projective one = polygon.corners().get(s);
                Projective other = polygon.corners().get((s + 1) % count);
                boolean forward = one.comparePosition(other) < 0;
                byLine.computeIfAbsent(polygon.sides().get(s).line(), key -> new ArrayList<>())
                        .add(new Side(group.get(k), forward ? one : other, forward ? other : one));
            }
        }
        byLine.values().stream().takeWhile(sides -> !meter.exhausted()).forEach(this::joinOverlapping);
    }

    /** Cells do not overlap, so sides that do belong to cells that face each other across the line. */
    private void joinOverlapping(List<Side> sides) {
        sides.sort(Comparator.comparing(Side::from, Projective::comparePosition));
        Side furthest = sides.get(0);
        for (Side side : sides) {
            if (side.from().comparePosition(furthest.to()) < 0) {
                int one = root(side.cell());
                int other = root(furthest.cell());
                parents[Math.max(one, other)] = Math.min(one, other);
            }
            furthest = side.to().comparePosition(furthest.to()) > 0 ? side : furthest;
        }
    }

    private int root(int cell) {
        int root = cell;
        while (parents[root] != root) {
            parents[root] = parents[parents[root]];
            root = parents[root];
        }
        return root;
    }

    /** A cell's parent comes before it, so one pass numbers them all. */
    private int[] numbers() {
        int[] numbers = new int[parents.length];
        int count = 0;
        for (int cell = 0; cell < numbers.length; cell++) {
            numbers[cell] = parents[cell] == cell ? count++ : numbers[parents[cell]];
        }
        return numbers;
    }
}
