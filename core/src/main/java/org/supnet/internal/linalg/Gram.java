package org.supnet.internal.linalg;

import java.util.Arrays;
import org.supnet.internal.work.Meter;
import org.supnet.internal.work.Parallel;

/** The matrix AᵀA of the normal equations. */
public final class Gram {
    /** From this many columns, a row of AᵀA is long enough for vectorised updates to beat inner products. */
    private static final int WIDE = 96;

    /** Rows of A that are transposed at a time: few enough to stay in the first-level cache. */
    private static final int TILE = 8;

    private Gram() {}

    /** Adds AᵀA to the entries {@code gram[i][j]} with j ≤ i. Stops half done if the meter is cancelled. */
    public static void add(double[][] columns, double[][] gram, Meter meter) {
        int n = columns.length;
        long multiplications = n == 0 ? 0 : (long) columns[0].length * n * n / 2;
        if (n < WIDE) {
            byInnerProducts(columns, gram, meter);
        } else {
            // Each thread owns a band of rows of equal area, so every entry is summed in the same order.
            int bands = Pairs.threads(multiplications, meter);
            Parallel.forEach(bands, bands, band -> {
                int from = (int) (n * Math.sqrt((double) band / bands));
                int to = (int) (n * Math.sqrt((band + 1.0) / bands));
                byRowUpdates(columns, gram, from, to, meter);
            });
        }
        meter.spend(multiplications / (n < WIDE ? 4 : 7));
    }

    private static void byInnerProducts(double[][] columns, double[][] gram, Meter meter) {
        int n = columns.length;
        Pairs.forEach(0, n, n == 0 ? 0 : (long) columns[0].length * n / 2, meter, (j, k) -> {
            double[] products = new double[8];
            double[][] four = new double[4][];
            for (int first = 0; first <= k && !meter.cancelled(); first += 4) {
                for (int i = 0; i < 4; i++) {
                    four[i] = columns[Math.min(first + i, k)];
                }
                Vectors.dots(four, columns[j], columns[k], products);
                for (int i = first; i < first + 4 && i <= k; i++) {
                    if (i <= j && j < k) {
                        gram[j][i] += products[i - first];
                    }
                    gram[k][i] += products[4 + i - first];
                }
            }
        });
    }

    private static void byRowUpdates(double[][] columns, double[][] gram, int from, int to, Meter meter) {
        double[][][] tile = new double[TILE / 4][4][to];
        for (int first = 0; first < columns[0].length && !meter.cancelled(); first += TILE) {
            transpose(columns, first, tile);
            for (int j = from; j < to; j++) {
                for (double[][] four : tile) {
                    Vectors.combine(gram[j], four, four[0][j], four[1][j], four[2][j], four[3][j], j + 1);
                }
            }
        }
    }

    private static void transpose(double[][] columns, int first, double[][][] tile) {
        for (int t = 0; t < TILE; t++) {
            double[] row = tile[t / 4][t % 4];
            if (first + t < columns[0].length) {
                for (int j = 0; j < row.length; j++) {
                    row[j] = columns[j][first + t];
                }
            } else {
                Arrays.fill(row, 0);
            }
        }
    }
}
