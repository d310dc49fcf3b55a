package org.supnet.internal.proof;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.apache.commons.math3.random.SobolSequenceGenerator;
import org.supnet.function.Box;

/** Where to sample a box, and which of the samples stand on different hills. */
final class Sampling {
    static final double GOLDEN = 0.6180339887498949;

    /** In several inputs, the summits are sought among this many of the highest samples. */
    private static final int CANDIDATES = 256;

    private Sampling() {}

    /** Returns about this many points of the box, in ascending order if it has one input. */
    static double[][] points(Distance<?> distance, Box box, int count) {
        return box.dimension() == 1 ? line(distance, box, count) : cloud(box, count);
    }

    /** Returns some of the highest samples that have no higher one beside them, highest first. */
    static List<Peak> summits(List<Peak> samples, Box box, double spacing, int count) {
        List<Peak> summits = box.dimension() == 1 ? summitsOfLine(samples) : summitsOfCloud(samples, box, spacing);
        return summits.stream().sorted(Peak.HIGHEST_FIRST).limit(count).toList();
    }

    /** A regular grid holds the ends and round numbers; the points between are irregular, so no period hides there. */
    private static double[][] line(Distance<?> distance, Box box, int count) {
        int gaps = Integer.highestOneBit(count);
        DoubleStream grid =
                IntStream.rangeClosed(0, gaps).mapToDouble(i -> i % 2 == 0 ? i : i - 0.5 + (i * GOLDEN) % 1);
        DoubleStream landmarks = DoubleStream.concat(Traits.landmarks(distance.f()), Traits.landmarks(distance.g()))
                .filter(x -> box.low(0) < x && x < box.high(0))
                .limit(count);
        return DoubleStream.concat(grid.map(i -> box.along(0, i / gaps)), landmarks)
                .sorted()
                .distinct()
                .mapToObj(x -> new double[] {x})
                .toArray(double[][]::new);
    }

    /** Errors tend to be largest on the boundary, so the cloud overhangs the box and is pressed onto its faces. */
    private static double[][] cloud(Box box, int count) {
        SobolSequenceGenerator sobol = new SobolSequenceGenerator(box.dimension());
        double[][] points = new double[count][];
        for (int k = 0; k < count; k++) {
            double[] point = sobol.nextVector();
            double overhang = k % 8 == 7 ? 1 : 0.03;
            for (int i = 0; i < point.length; i++) {
                point[i] = box.along(i, Math.max(0, Math.min(1, point[i] + overhang * (2 * point[i] - 1))));
            }
            points[k] = point;
        }
        return points;
    }

    private static List<Peak> summitsOfLine(List<Peak> samples) {
        List<Peak> summits = new ArrayList<>();
        for (int i = 0; i < samples.size(); i++) {
            double height = samples.get(i).height();
            if ((i == 0 || height > samples.get(i - 1).height())
                    && (i + 1 == samples.size() || height >= samples.get(i + 1).height())) {
                summits.add(samples.get(i));
            }
        }
        return summits;
    }

    private static List<Peak> summitsOfCloud(List<Peak> samples, Box box, double spacing) {
        List<Peak> summits = new ArrayList<>();
        double reach = Math.min(0.25, 3 * spacing);
        for (Peak sample :
                samples.stream().sorted(Peak.HIGHEST_FIRST).limit(CANDIDATES).toList()) {
            if (summits.stream().noneMatch(summit -> near(summit, sample, box, reach))) {
                summits.add(sample);
            }
        }
        return summits;
    }

    private static boolean near(Peak a, Peak b, Box box, double reach) {
        for (int i = 0; i < box.dimension(); i++) {
            if (Math.abs(a.at(i) - b.at(i)) > reach * box.width(i)) {
                return false;
            }
        }
        return true;
    }
}
