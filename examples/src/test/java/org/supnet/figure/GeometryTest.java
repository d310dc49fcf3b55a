package org.supnet.figure;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.awt.BasicStroke;
import java.awt.Shape;
import java.awt.geom.PathIterator;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.supnet.figure.Scale.Tick;

class GeometryTest {
    @Property(seed = "1", tries = 300)
    void aTickStandsAtTheValueThatItNames(@ForAll long seed, @ForAll @IntRange(min = -200, max = 200) int exponent) {
        Random random = new Random(seed);
        double low = random.nextGaussian() * Math.pow(10, exponent);
        double high = low + Math.abs(low) * Math.pow(10, random.nextDouble(-6, 2));
        Scale scale = Scale.of(Axis.linear(""), DoubleStream.of(low, high), 0);
        List<Typeface.Run> label = Typeface.runs(scale.label());
        String factor = label.isEmpty() ? "" : "e" + label.get(1).text();

        List<Tick> ticks = scale.ticks(7);
        assertThat(ticks).hasSizeBetween(2, 8);
        for (Tick tick : ticks) {
            double named = Double.parseDouble((tick.label() + factor).replace('−', '-'));
            assertThat(tick.fraction()).isCloseTo((named - low) / (high - low), within(1e-6));
        }
    }

    @Example
    void aDenseLineKeepsItsSpikesAndGapsButFewOfItsPoints() {
        double[] x = Series.evenly(0, 100, 200_000);
        double[] y = new Random(1).doubles(x.length, 0, 50).toArray();
        y[777] = 80;
        y[99_999] = -30;
        y[150_001] = Double.NaN;

        Shape line = Polyline.through(x, y);
        List<Integer> steps = new ArrayList<>();
        for (PathIterator path = line.getPathIterator(null); !path.isDone(); path.next()) {
            steps.add(path.currentSegment(new double[6]));
        }
        assertThat(line.getBounds2D()).isEqualTo(new Rectangle2D.Double(0, -30, 100, 110));
        assertThat(steps)
                .hasSizeLessThan(2000)
                .filteredOn(step -> step == PathIterator.SEG_MOVETO)
                .hasSize(2);
    }

    @Property(seed = "2", tries = 30)
    void aThinnedLinePassesThroughEveryPoint(@ForAll long seed) {
        Random random = new Random(seed);
        double frequency = random.nextDouble(0.01, 1);
        double[] x = Series.evenly(0, 300, 600);
        double[] y = Arrays.stream(x)
                .map(t -> 40 * Math.sin(frequency * t) + (random.nextInt(100) == 0 ? 90 : 0))
                .toArray();
        Shape drawn = new BasicStroke(0.3f, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND)
                .createStrokedShape(Polyline.through(x, y));
        assertThat(IntStream.range(0, x.length)).allMatch(i -> drawn.contains(x[i], y[i]));
    }
}
