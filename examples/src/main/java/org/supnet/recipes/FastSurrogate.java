package org.supnet.recipes;

import java.util.Locale;
import java.util.Random;
import java.util.stream.Stream;
import org.supnet.Approximation;
import org.supnet.Approximator;
import org.supnet.function.Box;
import org.supnet.function.RealFunction;
import org.supnet.network.Activation;

/** Replaces a slow simulation, the flight of a ball through air, by a network that is good to a centimetre. */
public final class FastSurrogate {
    /** Speeds of 10 to 40 m/s, and angles of 15 to 75 degrees. */
    static final Box THROWS = Box.of(new double[] {10, 15}, new double[] {40, 75});

    private FastSurrogate() {}

    /** Returns how many metres the ball flies, by the midpoint rule in steps of a millisecond. */
    static double distance(double speed, double degrees) {
        double gravity = 9.81;
        double drag = 0.006; // per metre, about that of a baseball
        double dt = 1e-3;
        double x = 0;
        double y = 0;
        double vx = speed * Math.cos(Math.toRadians(degrees));
        double vy = speed * Math.sin(Math.toRadians(degrees));
        while (y >= 0) {
            double braking = drag * Math.sqrt(vx * vx + vy * vy);
            double midVx = vx - dt / 2 * braking * vx;
            double midVy = vy - dt / 2 * (braking * vy + gravity);
            braking = drag * Math.sqrt(midVx * midVx + midVy * midVy);
            x += dt * midVx;
            y += dt * midVy;
            vx -= dt * braking * midVx;
            vy -= dt * (braking * midVy + gravity);
        }
        return x - y * vx / vy; // back to where it met the ground
    }

    static RealFunction simulation() {
        return RealFunction.of(2, p -> distance(p[0], p[1]));
    }

    static Approximation surrogate() {
        return Approximator.of(Activation.TANH).withCallLimit(2_000).approximate(simulation(), THROWS, 0.01);
    }

    static double[][] randomThrows(int count) {
        Random random = new Random(1);
        return Stream.generate(() -> new double[] {random.nextDouble(10, 40), random.nextDouble(15, 75)})
                .limit(count)
                .toArray(double[][]::new);
    }

    /** Returns the time of one call in the fastest of some rounds, by when the JIT compiler has done its work. */
    private static double nanoseconds(RealFunction f, double[][] points) {
        double[] values = new double[points.length];
        long best = Long.MAX_VALUE;
        for (int round = 0; round < 20; round++) {
            long start = System.nanoTime();
            for (int i = 0; i < points.length; i++) {
                values[i] = f.value(points[i]);
            }
            best = Math.min(best, System.nanoTime() - start);
        }
        return (double) best / values.length;
    }

    /** Fits the network, and prints its error and how much faster it is. */
    public static void main(String[] args) {
        Approximation fit = surrogate();
        System.out.printf(
                Locale.ROOT,
                "%d neurons from %d calls; error %.4f m (sampled, not proven)%n",
                fit.network().width(),
                fit.calls(),
                fit.error());
        double slow = nanoseconds(simulation(), randomThrows(500));
        double fast = nanoseconds(fit.network(), randomThrows(100_000));
        System.out.printf(
                Locale.ROOT, "simulation %.0f ns, network %.0f ns: %.0f times as fast%n", slow, fast, slow / fast);
    }
}
