package org.supnet.network;

import static java.math.BigDecimal.ONE;
import static java.math.BigDecimal.ZERO;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Arrays;

/** Activations and networks to at least 40 digits, from textbook series that share nothing with the library. */
final class Exact {
    private static final MathContext DIGITS = new MathContext(70);
    private static final BigDecimal HALF = new BigDecimal("0.5");
    private static final BigDecimal TWO = BigDecimal.valueOf(2);
    private static final BigDecimal TWO_PI =
            new BigDecimal("6.28318530717958647692528676655900576839433879875021164194988918461563281257");
    private static final BigDecimal ROOT_TWO_PI = TWO_PI.sqrt(DIGITS);

    private Exact() {}

    static BigDecimal value(Network network, double[] point) {
        BigDecimal[] x = Arrays.stream(point).mapToObj(BigDecimal::new).toArray(BigDecimal[]::new);
        for (Layer layer : network.layers()) {
            BigDecimal[] y = new BigDecimal[layer.width()];
            for (int j = 0; j < y.length; j++) {
                BigDecimal z = new BigDecimal(layer.bias(j));
                for (int k = 0; k < x.length; k++) {
                    z = z.add(new BigDecimal(layer.weight(j, k)).multiply(x[k]));
                }
                y[j] = value(layer.activation(), z);
            }
            x = y;
        }
        return x[0];
    }

    static BigDecimal value(Activation activation, BigDecimal z) {
        double[] p = activation.parameters();
        return switch (activation.name()) {
            case "sigmoid", "logistic" -> sigmoid(z);
            case "tanh" -> tanh(z);
            case "relu" -> z.max(ZERO);
            case "gelu" -> z.multiply(normcdf(z), DIGITS);
            case "softplus" -> softplus(z);
            case "silu" -> z.multiply(sigmoid(z), DIGITS);
            case "sine" -> sine(z);
            case "gaussian" -> exp(z.multiply(z).negate());
            case "step" -> HALF.multiply(BigDecimal.valueOf(z.signum() + 1));
            case "identity" -> z;
            case "leaky_relu" -> z.signum() > 0 ? z : z.multiply(BigDecimal.valueOf(p[0]));
            case "elu" -> z.signum() > 0 ? z : expm1(z).multiply(BigDecimal.valueOf(p[0]));
            case "polynomial" -> polynomial(p, z);
            case "softsign" -> z.divide(ONE.add(z.abs()), DIGITS);
            case "mish" -> z.multiply(tanh(softplus(z)), DIGITS);
            case "branches" ->
                z.signum() < 0 ? z.multiply(new BigDecimal("0.1")) : z.pow(3).add(z);
            case "ramp" -> z.signum() == 0 ? ONE : z.max(ZERO).add(bose(z.abs()), DIGITS);
            case "multiquadric" -> ONE.add(z.multiply(z)).sqrt(DIGITS);
            default -> throw new AssertionError(activation);
        };
    }

    static double distance(double computed, BigDecimal exact) {
        return new BigDecimal(computed).subtract(exact).abs().doubleValue();
    }

    private static BigDecimal polynomial(double[] c, BigDecimal z) {
        BigDecimal sum = ZERO;
        for (int k = 0; k < c.length; k++) {
            sum = sum.add(BigDecimal.valueOf(c[k]).multiply(z.pow(k)));
        }
        return sum;
    }

    /** For z ≤ 0. Below −3000 it stays at e^−3000, which is as invisible beside any double. */
    private static BigDecimal exp(BigDecimal z) {
        BigDecimal x = z.max(BigDecimal.valueOf(-3000));
        int halvings = Math.max(0, Math.getExponent(x.doubleValue()) + 8);
        return ONE.add(expm1Series(x.multiply(HALF.pow(halvings), DIGITS))).pow(1 << halvings, DIGITS);
    }

    private static BigDecimal expm1(BigDecimal z) {
        return z.doubleValue() > -0.01 ? expm1Series(z.round(DIGITS)) : exp(z).subtract(ONE, DIGITS);
    }

    private static BigDecimal expm1Series(BigDecimal x) {
        BigDecimal sum = ZERO;
        for (int k = 22; k >= 1; k--) {
            sum = ONE.add(sum, DIGITS).multiply(x).divide(BigDecimal.valueOf(k), DIGITS);
        }
        return sum;
    }

    /** x/(eˣ − 1) for x above 0. */
    private static BigDecimal bose(BigDecimal x) {
        return x.multiply(exp(x.negate())).divide(expm1(x.negate()).negate(), DIGITS);
    }

    private static BigDecimal sigmoid(BigDecimal z) {
        BigDecimal e = exp(z.abs().negate());
        return (z.signum() < 0 ? e : ONE).divide(ONE.add(e, DIGITS), DIGITS);
    }

    private static BigDecimal tanh(BigDecimal z) {
        BigDecimal e = expm1(z.abs().multiply(TWO).negate());
        return e.divide(e.add(TWO, DIGITS), DIGITS).multiply(BigDecimal.valueOf(-z.signum()));
    }

    /** ln(1 + e) = 2 atanh(e/(2 + e)). */
    private static BigDecimal softplus(BigDecimal z) {
        BigDecimal e = exp(z.abs().negate());
        BigDecimal q = e.divide(TWO.add(e, DIGITS), DIGITS);
        BigDecimal square = q.multiply(q, DIGITS);
        BigDecimal sum = ZERO;
        for (int k = 91; k >= 1; k -= 2) {
            sum = sum.multiply(square, DIGITS).add(ONE.divide(BigDecimal.valueOf(k), DIGITS), DIGITS);
        }
        return z.max(ZERO).add(TWO.multiply(q).multiply(sum), DIGITS);
    }

    /** For |z| below 10²⁵. */
    private static BigDecimal sine(BigDecimal z) {
        BigDecimal x = z.remainder(TWO_PI).round(DIGITS);
        BigDecimal square = x.multiply(x, DIGITS);
        BigDecimal sum = ONE;
        for (long k = 80; k >= 2; k -= 2) {
            sum = ONE.subtract(sum.multiply(square).divide(BigDecimal.valueOf(k * (k + 1)), DIGITS), DIGITS);
        }
        return x.multiply(sum, DIGITS);
    }

    /** ½ + φ(z)(z + z³/3 + z⁵/15 + …) near zero, and Laplace's continued fraction for the tails. */
    private static BigDecimal normcdf(BigDecimal z) {
        BigDecimal square = z.multiply(z, DIGITS);
        BigDecimal density = exp(square.multiply(HALF).negate()).divide(ROOT_TWO_PI, DIGITS);
        if (square.doubleValue() < 49) {
            BigDecimal sum = ONE;
            for (int k = 61 + 2 * (int) (20 * Math.abs(z.doubleValue())); k >= 3; k -= 2) {
                sum = ONE.add(sum.multiply(square).divide(BigDecimal.valueOf(k), DIGITS), DIGITS);
            }
            return HALF.add(density.multiply(z).multiply(sum), DIGITS);
        }
        BigDecimal fraction = z.abs();
        for (int k = 90; k >= 1; k--) {
            fraction = z.abs().add(BigDecimal.valueOf(k).divide(fraction, DIGITS), DIGITS);
        }
        BigDecimal tail = density.divide(fraction, DIGITS);
        return z.signum() < 0 ? tail : ONE.subtract(tail, DIGITS);
    }
}
