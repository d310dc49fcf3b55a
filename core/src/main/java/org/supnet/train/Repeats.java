package org.supnet.train;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.supnet.internal.backprop.Rows;
import org.supnet.internal.linalg.Vectors;

/**
 * Merges copies of a row into one heavier row. Left apart, a copy would vouch for its original in validation, and make
 * noise look like signal. Rows at one point with different targets are repeated measurements, and stay apart.
 */
final class Repeats {
    /** Longer tables are left alone: they are hard to overfit, and sorting them takes a while. */
    private static final int MOST_ROWS = 20_000;

    private Repeats() {}

    static Rows merge(Rows rows) {
        if (rows.size() > MOST_ROWS) {
            return rows;
        }
        double[] weights = new double[rows.size()];
        List<Integer> kept = new ArrayList<>();
        for (List<Integer> group : byPoint(rows).values()) {
            int first = group.get(0);
            boolean copies = group.stream().allMatch(i -> rows.targets()[i] == rows.targets()[first]);
            kept.addAll(copies ? List.of(first) : group);
            group.forEach(i -> weights[copies ? first : i] += rows.factors()[i] * rows.factors()[i]);
        }
        if (kept.size() == rows.size()) {
            return rows;
        }
        double[] factors = Arrays.stream(weights).map(Math::sqrt).toArray();
        Vectors.scale(factors, Math.sqrt(kept.size()) / Vectors.norm(factors));
        return rows.withFactors(factors)
                .select(kept.stream().mapToInt(Integer::intValue).toArray());
    }

    private static Map<double[], List<Integer>> byPoint(Rows rows) {
        Map<double[], List<Integer>> groups = new TreeMap<>(Arrays::compare);
        for (int i = 0; i < rows.size(); i++) {
            double[] point = new double[rows.inputs().length];
            for (int k = 0; k < point.length; k++) {
                point[k] = rows.inputs()[k][i];
            }
            groups.computeIfAbsent(point, key -> new ArrayList<>()).add(i);
        }
        return groups;
    }
}
